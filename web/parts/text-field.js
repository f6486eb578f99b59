/** A labelled field whose text Python keeps. */

import { html } from "../dom.js";

/**
 * Python's answers lag behind the keys, so they leave a field alone while it is typed in.
 * @param {(typed: string) => void} type
 */
export function textField(type) {
  const input = html("input", { autocomplete: "off", dir: "auto", input: () => type(input.value) });
  const caption = html("span");
  return {
    element: html("label", { class: "field" }, caption, input),
    /** @type {(label: string, value: string, longest?: number) => void} */
    draw(label, value, longest) {
      caption.textContent = label;
      if (longest) input.maxLength = longest;
      if (document.activeElement !== input) input.value = value;
    },
  };
}
