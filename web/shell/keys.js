/** The keys. They work wherever the focus is, outside text fields and dialogs. */

import { skipAnimation } from "../board/animation.js";
import { byId } from "../dom.js";
import { python } from "../python/client.js";
import { closeDialog, hasDialog, openDialog, press, send } from "./loop.js";
import { readOut, shownView } from "./stage.js";
import { dropWaitingPress } from "./turns.js";

/** Further than any game is long. */
export const FAR = 1e6;
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -FAR, End: FAR };

/** The button that a pointer has pressed last. Its focus is no wish to press it again. @type {Element | null} */
let clicked = null;
let hasUsedSpace = false;

export function listenToKeys() {
  addEventListener("pointerdown", ({ target }) => {
    clicked = target instanceof Element ? target.closest("button") : null;
  });
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (key === "Tab") clicked = null;
    // A list keeps the focus after a choice, but has no use for the digits of the pits.
    const fields = /^[1-6]$/.test(key) ? "input, textarea" : "input, textarea, select";
    const isTyping = target instanceof Element && target.matches(fields);
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (event.defaultPrevented || event.isComposing || isChord) return;
    if (key === "Escape") {
      event.preventDefault();
      if (hasDialog()) closeDialog();
      else send({ type: "escape" });
    } else if (hasDialog()) return;
    else if (key === "?" && !isTyping) openDialog({ route: "keys" });
    else if (!isTyping && use(event)) event.preventDefault();
  });
  // Firefox clicks the focused button when Space is released, whatever became of the press.
  addEventListener("keyup", (event) => event.key === " " && hasUsedSpace && event.preventDefault());
}

/** Undo first takes back a press that still waits. */
export const undo = () => dropWaitingPress() || send({ type: "undo" });

/** @param {KeyboardEvent} event */
function use({ key, code, repeat, target }) {
  const control =
    target instanceof Element && target.closest("button:not(.hole), a, summary, select");
  const plies = STEPS[key];
  // By the key's place too, for keyboards whose digits need Shift.
  const digit = /^[1-6]$/.exec(key)?.[0] ?? /^Digit([1-6])$/.exec(code)?.[1];
  const command = { h: () => send({ type: "hint" }), u: undo, r: readOut }[key.toLowerCase()];
  if (key === " ") hasUsedSpace = !control || control === clicked;

  if (plies) send({ type: "step", plies });
  else if (repeat) return key === " " || key === "Enter";
  else if (digit) playRow(Number(digit));
  else if (key === " " && hasUsedSpace) goOn();
  else if (command) command();
  else return false;
  // The next Space is meant for the game too.
  if (control && digit) byId("board").focus({ preventScroll: true });
  return true;
}

/** @param {number} place The mover's first to sixth pit. */
function playRow(place) {
  if (!skipAnimation()) press(shownView().scene.board.turn === "south" ? place : place + 6);
}

function goOn() {
  const { turn } = shownView().scene.board;
  if (python.status !== "ready") {
    if (shownView().scene.inviting.includes(turn)) press(turn);
  } else if (skipAnimation()) send({ type: "skip", hole: turn });
  else send({ type: "space" });
}
