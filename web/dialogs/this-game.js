/** The game on the board: its players' names, its moves, and ending it. */

/** @import { MountDialog } from "../shell/dialog.js" */
import { SIDES } from "../board/layout.js";
import { button, html } from "../dom.js";
import { drawActions } from "../parts/actions.js";
import { textField } from "../parts/text-field.js";
import { closeDialog } from "../shell/loop.js";
import { readOut } from "../shell/stage.js";
import { say, t } from "../texts/texts.js";

export const texts = ["menu", "panel"];

/** @type {MountDialog<"this_game">} */
export function mount(send) {
  const fields = SIDES.map((side) =>
    textField((typed) => send({ type: "rename", side, typed }, { topic: side })),
  );
  const names = html("div", { class: "player-names" }, ...fields.map(({ element }) => element));
  const actions = html("div", { class: "entries single" });
  const read = button(t("panel.readOut"), () => {
    closeDialog();
    readOut();
  });
  return {
    title: t("menu.thisGame"),
    content: [names, actions, html("div", { class: "entries single" }, read)],
    draw(panel) {
      names.hidden = !panel.names.length;
      panel.names.forEach(({ label, name }, at) =>
        fields[at].draw(say(label), name, panel.longest_name),
      );
      drawActions(actions, panel.actions, send);
    },
  };
}
