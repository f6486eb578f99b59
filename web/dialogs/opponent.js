/** Chooses whom the next games are against. */

import { button, html } from "../dom.js";
import { closeDialog, send } from "../shell/loop.js";
import { t } from "../texts/texts.js";

export const texts = ["menu"];

export function mount() {
  /** @type {(label: string, opponent: "computer" | "even" | "person") => HTMLElement} */
  const choice = (label, opponent) =>
    button(label, () => {
      closeDialog();
      send({ type: "change_opponent", opponent });
    });
  const choices = html(
    "div",
    { class: "entries single" },
    choice(t("menu.playComputer"), "computer"),
    choice(t("menu.evenGame"), "even"),
    choice(t("menu.twoPlayers"), "person"),
  );
  return {
    title: t("menu.opponent"),
    content: [choices, html("p", { class: "aside" }, t("menu.opponentNote"))],
  };
}
