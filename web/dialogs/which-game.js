/** Asks which game a link answers. */

/** @import { MountDialog } from "../shell/dialog.js" */
import { html } from "../dom.js";
import { drawActions } from "../parts/actions.js";
import { t } from "../texts/texts.js";

export const texts = ["links", "friend"];

/** @type {MountDialog<"which_game">} */
export function mount(send) {
  const choices = html("div", { class: "entries single" });
  return {
    title: t("links.whichGame"),
    content: [html("p", {}, t("friend.whichGame")), choices],
    draw: (actions) => drawActions(choices, actions, send),
  };
}
