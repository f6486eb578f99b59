/** The position editor: a field on every hole, and its panel. */

/** @import { Mount } from "../shell/stage.js" */
import { holeElement } from "../board/board.js";
import { HOLES, SIDES } from "../board/layout.js";
import { html } from "../dom.js";
import { actionRow, drawActions } from "../parts/actions.js";
import { chooser, panel } from "../shell/panel.js";
import { t } from "../texts/texts.js";

export const texts = ["panel", "editor"];

/** @type {Mount<"editor">} */
export function mount(send, signal) {
  const counts = countFields(send, signal);
  const position = html("input", { spellcheck: "false", autocapitalize: "off" });
  position.addEventListener("change", () => send({ type: "read", typed: position.value }));
  const turn = chooser(t("editor.toMove"), (index) =>
    send({ type: "set_turn", turn: SIDES[index] }),
  );
  const [actions, tools] = [actionRow(), actionRow()];
  tools.classList.add("presets");
  const written = html("label", { class: "field" }, t("editor.asText"), position);
  const fields = html("div", { class: "fields" }, turn.element, written);
  return {
    element: panel(t("editor.title"), tools, fields, actions),
    draw(view) {
      counts.draw(view.counts);
      position.value = view.position;
      turn.draw([t("play.names.south"), t("play.names.north")], SIDES.indexOf(view.turn));
      drawActions(actions, view.actions, send);
      drawActions(tools, view.tools, send);
    },
  };
}

/** @param {Parameters<Mount<"editor">>} mounting */
function countFields(...[send, signal]) {
  /** Python's answers lag behind the keys, so they leave this one alone. @type {Element | null} */
  let typedIn = null;
  /** @type {HTMLInputElement[]} */
  const fields = HOLES.map((hole, index) => {
    const button = holeElement(hole);
    const label =
      typeof hole === "number"
        ? t("editor.beansInPit", { pit: hole })
        : t("editor.beansInStore", { name: t(`play.names.${hole}`) });
    const field = html("input", {
      class: "count",
      inputmode: "numeric",
      enterkeyhint: "next",
      autocomplete: "off",
      "aria-label": label,
      focus: () => field.select(),
      input: () => take(index),
      click: () => field.select(),
      keydown: (event) => goOn(event, index),
      blur: () => {
        typedIn = null;
        field.value = field.defaultValue;
      },
    });
    const entry = html("div", { class: `${button.className} entry` }, field);
    button.after(entry);
    button.tabIndex = -1;
    button.addEventListener("click", () => field.focus(), { signal });
    signal.addEventListener("abort", () => {
      entry.remove();
      button.removeAttribute("tabindex");
    });
    return field;
  });

  /** @param {number} index */
  const enter = (index) => fields[index % fields.length].focus();

  /**
   * On the board South's store follows pit 6, but here it follows pit 12, as in a position's text.
   * @param {KeyboardEvent} event
   * @param {number} index
   */
  function goOn(event, index) {
    const next = index + (event.shiftKey ? -1 : 1);
    if (event.key === "Enter") enter(index + 1);
    else if (event.key === "Tab" && fields[next]) {
      event.preventDefault();
      enter(next);
    }
  }

  /** A space or a comma goes on to the next field. @param {number} index */
  function take(index) {
    const field = fields[index];
    const numbers = [...(field.value.match(/\d+/g) ?? [])];
    const goesOn = /\d\D+$/.test(field.value);
    if (numbers.length >= 12) {
      send({ type: "read", typed: field.value });
      return field.blur();
    }
    if (!field.value) numbers.push("0");
    numbers.slice(0, fields.length - index).forEach((digits, offset) => {
      const beans = Number(digits.slice(-2));
      fields[index + offset].defaultValue = String(beans);
      send({ type: "set", hole: HOLES[index + offset], beans });
    });
    typedIn = field;
    if (field.value) field.value = field.defaultValue;
    if (goesOn || numbers.length > 1) enter(index + numbers.length);
    else if (!numbers.length) field.select();
  }

  // Outside a field, a digit begins the first count.
  document.addEventListener(
    "keydown",
    (event) => {
      const isTaken = document.activeElement?.closest("input, dialog");
      if (!/^\d$/.test(event.key) || isTaken) return;
      event.stopPropagation();
      enter(0);
    },
    { signal },
  );

  return {
    /** @param {number[]} counts */
    draw(counts) {
      fields.forEach((field, index) => {
        if (field === typedIn) return;
        field.value = field.defaultValue = String(counts[index]);
        if (field === document.activeElement) field.select();
      });
    },
  };
}
