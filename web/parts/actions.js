/** Rows of buttons that change with the situation. */

/** @import { Action } from "../python/protocol.js" */
import { button, byId, fill, html } from "../dom.js";
import { say } from "../texts/texts.js";

/** @typedef {{ label: string, run: () => void, primary?: boolean, repeats?: boolean }} Button */

/** @type {WeakMap<Element, Button[]>} */
const shown = new WeakMap();

export const actionRow = () => html("div", { class: "actions" });

/**
 * @param {HTMLElement} row
 * @param {Action[]} actions
 * @param {(event: any) => void} send Gets an event that Python wrote itself.
 */
export function drawActions(row, actions, send) {
  drawButtons(
    row,
    actions.map(({ label, event, ...looks }) => ({
      label: say(label),
      run: () => send(event),
      ...looks,
    })),
  );
}

/**
 * Buttons are only replaced when they look different, so a redraw takes neither the focus nor a
 * click that is under way.
 * @param {HTMLElement} row
 * @param {Button[]} buttons
 */
export function drawButtons(row, buttons) {
  const before = shown.get(row) ?? [];
  shown.set(row, buttons);
  if (JSON.stringify(before) === JSON.stringify(buttons)) return;
  const focused = row.contains(document.activeElement) && document.activeElement?.textContent;
  const elements = buttons.map(({ label, primary, repeats }, index) =>
    button(label, () => shown.get(row)?.[index].run(), {
      class: primary && "primary",
      "data-repeats": repeats,
    }),
  );
  fill(row, ...elements);
  if (!focused) return;
  // Under the board, the next key is meant for the game. In a dialog there is no board to go to.
  const dialog = row.closest("dialog");
  const heir =
    dialog &&
    (elements.find((each) => each.textContent === focused) ??
      elements[0] ??
      dialog.querySelector("h2"));
  (heir ?? byId("board")).focus({ preventScroll: true });
}
