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
  /** @param {MouseEvent} click */
  const onClick = (click) => {
    const target = /** @type {Element} */ (click.target);
    // Keys and scripts make no double taps, and a field's click may be its label's, passed on.
    if (!click.detail || target.matches("input, textarea, select")) return;
    const isNear = last && Math.hypot(click.x - last.x, click.y - last.y) < DOUBLE_TAP_PIXELS;
    const isQuick = last && isTouch && click.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
    if (isNear && (click.detail > 1 || isQuick) && !repeatable?.contains(target)) {
      click.preventDefault();
      click.stopPropagation();
    } else [last, repeatable] = [click, target.closest("[data-repeats]")];
  };
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"));
  addEventListener("click", onClick, { capture: true });
}
