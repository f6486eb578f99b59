/** The review's panel. */

/** @import { Mount } from "../shell/stage.js" */
import { fill, html } from "../dom.js";
import { actionRow, drawActions } from "../parts/actions.js";
import { makeGraph } from "../parts/graph.js";
import { moveList } from "../parts/move-list.js";
import { panel, stepper } from "../shell/panel.js";
import { say, t } from "../texts/texts.js";

export const texts = ["panel", "review"];

/** @type {Mount<"review">} */
export function mount(send) {
  const jump = (/** @type {number} */ ply) => send({ type: "jump", ply });
  const [moments, praise, actions] = [actionRow(), actionRow(), actionRow()];
  praise.classList.add("praise");
  const summary = html("div", { class: "summary" }, moments, praise);
  const steps = stepper();
  const graphPlace = html("div");
  const outlook = html("p", { class: "outlook" });
  const list = moveList(jump);
  /** @type {ReturnType<typeof makeGraph> | undefined} */
  let graph;
  let graphed = "";
  return {
    element: panel(t("review.title"), summary, steps, actions, graphPlace, outlook, list.element),
    draw(view) {
      if (view.graph && graphed !== (graphed = JSON.stringify(view.graph))) {
        fill(graphPlace, (graph = makeGraph(view.graph, jump)).element);
      }
      // The summary and the moves share one place, and each is read from its top.
      if (summary.hidden === Boolean(view.summary)) summary.parentElement?.scrollTo(0, 0);
      drawActions(moments, view.summary?.moments ?? [], send);
      drawActions(praise, view.summary?.praise ?? [], send);
      summary.hidden = !view.summary;
      steps.hidden = list.element.hidden = !view.list;
      graph?.pointAt(view.ply);
      outlook.textContent = say(view.outlook);
      drawActions(actions, view.actions, send);
      if (view.list) list.draw(view.list);
    },
  };
}
