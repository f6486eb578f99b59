/** The player's progress. It takes the board's place. */

/** @import { Action, ReportSection } from "../python/protocol.js" */
/** @import { Mount } from "../shell/stage.js" */
import { fill, html, svg } from "../dom.js";
import { actionRow, drawActions } from "../parts/actions.js";
import { scoreTable } from "../parts/score.js";
import { panel } from "../shell/panel.js";
import { say, t } from "../texts/texts.js";

export const texts = ["panel", "menu", "progress"];

const [WIDTH, HEIGHT, LEFT, EDGE] = [300, 110, 16, 8];

/** @type {Mount<"progress">} */
export function mount(send) {
  const report = html("div", { class: "report" });

  /** @param {Action[]} actions */
  function buttons(actions) {
    const row = actionRow();
    drawActions(row, actions, send);
    return row;
  }

  /** @param {ReportSection} topic */
  const section = ({ title, figure, words, actions }) =>
    html(
      "section",
      {},
      html("h3", {}, say(title)),
      figure && html("b", {}, say(figure)),
      ...words.map((each) => html("p", {}, say(each))),
      actions.length > 0 && buttons(actions),
    );

  return {
    element: panel(t("progress.title"), report),
    draw({ suggestion, level, curve, score, topics }) {
      const levelSection = section(level);
      if (curve.length) levelSection.append(levelCurve(curve));
      const scoreSection = score.length > 0 && html("section", {}, scoreTable(score));
      fill(report, section(suggestion), levelSection, ...topics.map(section), scoreSection);
    },
  };
}

/** @param {number[]} levels */
function levelCurve(levels) {
  const low = Math.floor(Math.min(...levels));
  const high = Math.max(low + 1, Math.ceil(Math.max(...levels)));
  const x = (/** @type {number} */ index) =>
    LEFT + (index / (levels.length - 1)) * (WIDTH - LEFT - EDGE);
  const y = (/** @type {number} */ level) =>
    EDGE + ((high - level) / (high - low)) * (HEIGHT - 2 * EDGE);
  const powers = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  const [first, last] = [levels[0], levels[levels.length - 1]];
  return svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": t("progress.curve", { first, last }),
    },
    svg("path", { d: powers.map((power) => `M${LEFT} ${y(power)}H${WIDTH}`).join("") }),
    ...powers.map((power) => svg("text", { x: 2, y: y(power) + 3.5 }, `${power}`)),
    svg("polyline", { points: levels.map((level, index) => `${x(index)},${y(level)}`).join(" ") }),
    svg("circle", { cx: x(levels.length - 1), cy: y(last), r: 4 }),
  );
}
