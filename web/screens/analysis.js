/** The analysis board's panel. */

/** @import { Mount } from "../shell/stage.js" */
import { html } from "../dom.js";
import { actionRow, drawActions } from "../parts/actions.js";
import { moveList } from "../parts/move-list.js";
import { panel, stepper } from "../shell/panel.js";
import { say, t } from "../texts/texts.js";

export const texts = ["panel", "analysis"];

/** @type {Mount<"analysis">} */
export function mount(send) {
  const outlook = html("p", { class: "outlook" });
  const list = moveList((index) => send({ type: "jump", index }));
  const actions = actionRow();
  const tools = html("div", { class: "tools" }, actions);
  const intro = html("p", { class: "aside" }, t("analysis.intro"));
  return {
    element: panel(t("analysis.title"), stepper(), list.element, outlook, tools, intro),
    draw(view) {
      outlook.textContent = say(view.outlook);
      list.draw(view.list);
      drawActions(actions, view.actions, send);
    },
  };
}
