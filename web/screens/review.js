/** The review's panel. */

/** @import { Overview } from "../python/protocol.js" */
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
  const summary = html("div", { class: "summary" });
  const steps = stepper();
  const graphPlace = html("div");
  const outlook = html("p", { class: "outlook" });
  const actions = actionRow();
  const list = moveList(jump);
  /** @type {ReturnType<typeof makeGraph> | undefined} */
  let graph;
  return {
    element: panel(t("review.title"), summary, steps, actions, graphPlace, outlook, list.element),
    draw(view) {
      if (view.graph && !graph) fill(graphPlace, (graph = makeGraph(view.graph, jump)).element);
      fill(summary, ...(view.summary ? overview(view.summary, send) : []));
      // The summary and the moves share one place, and each is read from its top.
      if (steps.hidden !== Boolean(view.summary)) summary.parentElement?.scrollTo(0, 0);
      steps.hidden = list.element.hidden = Boolean(view.summary);
      graph?.pointAt(view.list.current);
      outlook.textContent = say(view.outlook);
      drawActions(actions, view.actions, send);
      list.draw(view.list);
    },
  };
}

/**
 * @param {Overview} summary
 * @param {(event: any) => void} send
 */
function overview({ sides, title, moments }, send) {
  const columns = sides.map(({ name, accuracy, errors, kinds }) =>
    html(
      "section",
      {},
      html("h3", {}, say(name)),
      accuracy !== null &&
        html("p", {}, html("b", {}, t("review.percent", { accuracy })), " ", t("review.accuracy")),
      html("p", {}, t(errors ? "review.errors" : "review.noErrors", { count: errors })),
      html("ul", {}, ...kinds.map((kind) => html("li", {}, say(kind)))),
    ),
  );
  const buttons = actionRow();
  drawActions(buttons, moments, send);
  return [
    html("div", { class: "sides" }, ...columns),
    moments.length > 0 && html("h3", {}, say(title)),
    buttons,
  ];
}
