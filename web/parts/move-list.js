/** A game's moves as buttons. The list is one stop for the Tab key; arrows move within it. */

/** @import { MoveList } from "../python/protocol.js" */
import { byId, fill, html, set, shownAndSpoken } from "../dom.js";
import { say, t } from "../texts/texts.js";

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -2, ArrowDown: 2 };

/** @param {(index: number) => void} choose */
export function moveList(choose) {
  const element = html("div", {
    class: "move-list",
    role: "group",
    "aria-label": t("panel.moves"),
  });
  /** @type {HTMLElement[]} */
  let buttons = [];
  let listed = "";

  element.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const target = buttons[buttons.indexOf(/** @type {HTMLElement} */ (event.target)) + step];
    target?.focus();
    target?.click();
  });

  /** @param {MoveList} view */
  function list({ moves, first }) {
    buttons = moves.map(({ side, pit, won, sign, spoken }, index) => {
      const shown = [`${pit}`, won > 0 && html("small", {}, ` +${won}`), html("b", {}, sign)];
      const content = shownAndSpoken(spoken.map(say).join(", "), ...shown);
      return html("button", { class: side, click: () => choose(first + index) }, ...content);
    });
    fill(element, !moves.length && html("p", {}, t("panel.noMoves")));
    let run = element;
    moves.forEach(({ number, side, begins_run: depth }, index) => {
      if (depth === 0) run = element;
      else if (depth) {
        run = element.appendChild(html("div", { class: "variation" }));
        run.style.setProperty("--depth", `${depth}`);
      }
      if (depth !== undefined || number !== moves[index - 1]?.number) {
        const dots = depth && side === "north" ? "…" : ".";
        run.append(html("i", { "aria-hidden": "true" }, `${number}${dots}`));
      }
      run.append(buttons[index]);
    });
  }

  /** @param {MoveList} view */
  function draw(view) {
    const current = view.current - view.first;
    const hadFocus = element.contains(document.activeElement);
    if (listed !== (listed = JSON.stringify(view.moves))) list(view);
    const nearest = buttons.at(Math.max(0, Math.min(current, buttons.length - 1)));
    buttons.forEach((each, index) =>
      set(each, {
        tabindex: each === nearest ? 0 : -1,
        "aria-current": index === current && "step",
      }),
    );
    // New buttons have taken the place of the one that had it.
    if (hadFocus && !element.contains(document.activeElement)) {
      (nearest ?? byId("board")).focus({ preventScroll: true });
    }
    if (nearest)
      element.scrollTop = nearest.offsetTop - (element.clientHeight - nearest.offsetHeight) / 2;
  }

  return { element, draw };
}
