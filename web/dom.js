/** Small builders for elements. Text is always added as text, never as markup. */

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes
 */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes A function listens to the event of that name; false removes.
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * Replace an element's children.
 * @template {Element} T
 * @param {T} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => void} click
 * @param {Attributes} attributes
 */
export function button(label, click, attributes = {}) {
  return html("button", { type: "button", click, ...attributes }, label);
}

/**
 * A control's content for the eye, and the fuller words that a screen reader says for it.
 * @param {string} spoken
 * @param {...Child} shown
 */
export function shownAndSpoken(spoken, ...shown) {
  return [
    html("span", { "aria-hidden": "true" }, ...shown),
    html("span", { class: "unseen" }, spoken),
  ];
}

const DOWNLOAD_LIFE_MS = 60_000;

/**
 * Hand a file to the browser to save.
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  // Given a text type, some phones add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/**
 * An element of `index.html`.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Grey a button out, but keep it focusable: `disabled` would drop the keyboard's place.
 * @param {HTMLElement} element
 * @param {boolean} available
 */
export function setAvailable(element, available) {
  return set(element, { "aria-disabled": !available && "true" });
}
