/** The game's moves, and the comment on the one that is shown. */

/** @import { Mount } from "../shell/stage.js" */
import { html } from "../dom.js";
import { moveList } from "../parts/move-list.js";
import { panel, stepper } from "../shell/panel.js";
import { t } from "../texts/texts.js";

export const texts = ["panel"];

/** @type {Mount<"moves">} */
export function mount(send) {
  const list = moveList((index) => send({ type: "jump", ply: index + 1 }));
  const comment = html("p", { class: "comment", "aria-live": "polite" });
  return {
    element: panel(t("panel.moves"), stepper(), list.element, comment),
    draw(view) {
      list.draw(view.list);
      comment.textContent = view.comment;
    },
  };
}
