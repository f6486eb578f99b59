/** The list of puzzles. */

/** @import { ListedPuzzle, PuzzleGroup } from "../python/protocol.js" */
/** @import { Mount } from "../shell/stage.js" */
import { button, fill, html } from "../dom.js";
import { panel } from "../shell/panel.js";
import { say, t } from "../texts/texts.js";

export const texts = ["panel", "puzzles"];

/** @type {Mount<"puzzles">} */
export function mount(send) {
  const advice = html("p");
  const list = html("div", { class: "puzzle-list" });
  const element = panel("", advice, list, html("p", { class: "aside" }, t("puzzles.modelRated")));
  let drawn = "";

  /** @type {(puzzle: ListedPuzzle, index: number) => HTMLElement} */
  const puzzleButton = ({ id, state }, index) =>
    button(`${index + 1}`, () => send({ type: "choose", puzzle: id }), {
      class: state,
      "data-row": id,
      "aria-label": t(`puzzles.listed.${state}`, { number: index + 1 }),
    });

  /** @param {PuzzleGroup} group */
  function groupRows({ id, label, solved, count, event, puzzles }) {
    const row = button("", () => send(/** @type {any} */ (event)), {
      "data-row": id,
      "aria-expanded": puzzles ? `${puzzles.length > 0}` : false,
    });
    const tally = html("small", {}, t("puzzles.tally", { solved, count }));
    fill(row, html("span", {}, say(label)), " ", tally);
    return puzzles?.length ? [row, html("div", {}, ...puzzles.map(puzzleButton))] : [row];
  }

  /** @param {string | undefined} id */
  const rowOf = (id) => [...list.querySelectorAll("button")].find((row) => row.dataset.row === id);

  return {
    element,
    draw(view) {
      // Drawing the same again would take a click that is under way.
      if (drawn === (drawn = JSON.stringify(view))) return;
      const focused = list.querySelector(":focus")?.getAttribute("data-row");
      element.querySelector("h2")?.replaceChildren(say(view.title));
      advice.textContent = say(view.advice ?? "");
      fill(list, ...view.groups.flatMap(groupRows));
      if (focused) rowOf(focused)?.focus({ preventScroll: true });
      const row = rowOf(view.row);
      // A grade that unfolds goes to the top, so that its puzzles show.
      row?.scrollIntoView({ block: row.hasAttribute("aria-expanded") ? "start" : "center" });
    },
  };
}
