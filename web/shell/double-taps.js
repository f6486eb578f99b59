/**
 * The one rule for double taps: the second press is dropped, unless it is on the same control as
 * the first and that control is meant to repeat, as those with `data-repeats` are.
 */

/** Not every phone counts its taps. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 32;

/** @type {Element | null | undefined} */
let repeatable = null;

/** @param {Element} control The last press on it has only cut an animation short. */
export const allowRepeat = (control) => void (repeatable = control);

export function dropSecondTaps() {
  /** @type {MouseEvent | undefined} */
  let last;
  let isTouch = false;
  /** A label passes its click on to this field. @type {Element | null | undefined} */
  let labelled = null;

  /** @param {MouseEvent} press */
  function dropIfSecond(press) {
    const isNear = last && Math.hypot(press.x - last.x, press.y - last.y) < DOUBLE_TAP_PIXELS;
    const isQuick = last && isTouch && press.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
    const repeats = repeatable?.contains(/** @type {Element} */ (press.target));
    if (!isNear || !(press.detail > 1 || isQuick) || repeats) return false;
    press.preventDefault();
    press.stopPropagation();
    return true;
  }

  /** @param {MouseEvent} click Those of keys and scripts have no `detail`. */
  function onClick(click) {
    const target = /** @type {Element} */ (click.target);
    const isPassedOn = target === labelled;
    labelled = null;
    if (!click.detail || isPassedOn || dropIfSecond(click)) return;
    [last, repeatable] = [click, target.closest("[data-repeats]")];
    const field = target.closest("label")?.control;
    if (field !== target) labelled = field;
  }

  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"));
  // A list opens before its click.
  addEventListener(
    "mousedown",
    (press) => press.target instanceof HTMLSelectElement && dropIfSecond(press),
  );
  addEventListener("click", onClick, { capture: true });
}
