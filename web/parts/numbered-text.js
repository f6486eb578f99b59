/** A text field with line numbers, in which a faulty line and what was skipped can be marked. */

/** @import { SkippedSpan } from "../python/protocol.js" */
import { html, set } from "../dom.js";

/** Numbering more would slow typing down. */
const MOST_LINES = 2001;

/**
 * The field lies on an invisible copy of its lines, which wrap as it does and carry the numbers.
 * @param {string} id
 */
export function numberedText(id) {
  const copy = html("div", { "aria-hidden": "true" });
  const field = html("textarea", { id, spellcheck: "false", autocapitalize: "off" });
  const element = html("div", { class: "numbered" }, html("div", {}, copy, field));
  let lastFaulty = 0;

  /**
   * @param {number} first The number of the field's first line.
   * @param {number} faulty
   * @param {SkippedSpan[]} skipped
   */
  function draw(first = 1, faulty = 0, skipped = []) {
    // The reader ends a line at these characters too.
    const lines = field.value.split(/[\n\x85\u2028\u2029]/, MOST_LINES);
    const spans = lines.map(() => /** @type {SkippedSpan[]} */ ([]));
    for (const span of skipped) spans[span.line - first]?.push(span);
    copy.replaceChildren(
      ...lines.map((line, at) => {
        const kind = first + at === faulty ? "faulty" : spans[at].length > 0 && "skipped";
        return html("div", { "data-line": first + at, class: kind }, ...marked(line, spans[at]));
      }),
    );
    element.style.setProperty("--digits", String(String(first + lines.length).length));
    set(field, { "aria-invalid": faulty > 0 && "true" });
    const line = lastFaulty !== (lastFaulty = faulty) && copy.children[faulty - first];
    if (!(line instanceof HTMLElement)) return;
    const top = line.offsetTop - element.scrollTop;
    if (top < 0 || top > element.clientHeight - 20) {
      element.scrollTop = line.offsetTop - element.clientHeight / 3;
    }
  }

  return { element, field, draw };
}

/**
 * @param {string} line
 * @param {SkippedSpan[]} spans Python counts their columns in whole characters.
 */
function marked(line, spans) {
  const characters = [...line];
  const part = (/** @type {number[]} */ ...range) => characters.slice(...range).join("");
  let end = 0;
  const parts = spans.flatMap(({ column, length }) => [
    part(end, column),
    html("mark", {}, part(column, (end = column + length))),
  ]);
  return [...parts, part(end)];
}
