/** Clicks and touches on the board, turned into what they mean. */

/** @import { Hole } from "../python/protocol.js" */
import { byId } from "../dom.js";
import { skipAnimation } from "./animation.js";
import { holeElement } from "./board.js";
import { HOLES, PITS } from "./layout.js";

/**
 * @typedef {object} BoardListener
 * @property {(hole: Hole) => void} press
 * @property {(hole: Hole) => void} skip A press that has cut an animation short.
 * @property {(pit: number | null) => boolean} point Tells whether it showed a preview.
 */

const HOLD_MS = 450;

/** @param {BoardListener} listener */
export function listenToBoard(listener) {
  const wasHeld = listenToPointing(listener);
  byId("board").addEventListener("click", (event) => {
    const target = /** @type {Node} */ (event.target);
    const hole = HOLES.find((each) => holeElement(each).contains(target));
    if (event.detail === 1 && wasHeld()) return;
    const hasSkipped = skipAnimation();
    if (hole) listener[hasSkipped ? "skip" : "press"](hole);
  });
}

/**
 * @param {BoardListener} listener
 * @returns {() => boolean} Whether the last touch was held for a preview, and so is no move.
 */
function listenToPointing(listener) {
  let timer = 0;
  let held = false;
  let touching = false;
  const stopPointing = () => {
    clearTimeout(timer);
    touching = false;
    listener.point(null);
  };
  byId("board").addEventListener("pointerdown", () => (held = false));
  for (const pit of PITS) {
    const element = holeElement(pit);
    element.addEventListener("pointerenter", (event) => {
      touching = event.pointerType === "touch";
      if (touching) timer = setTimeout(() => (held = listener.point(pit)), HOLD_MS);
      else listener.point(pit);
    });
    element.addEventListener(
      "focus",
      () => element.matches(":focus-visible") && listener.point(pit),
    );
    element.addEventListener("contextmenu", (event) => touching && event.preventDefault());
    element.addEventListener("pointerleave", stopPointing);
    element.addEventListener("blur", () => touching || listener.point(null));
  }
  return () => held;
}
