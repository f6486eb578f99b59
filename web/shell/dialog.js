/** The one dialog element, whose content the dialogs' renderers take in turn. */

/** @import { Child } from "../dom.js" */
/** @import { DialogName, Events, Panels, Place } from "../python/protocol.js" */
import { button, fill, html } from "../dom.js";
import { language, loadTexts, t } from "../texts/texts.js";

/** These need no Python, and so answer while it loads. */
const PLAIN = /** @type {const} */ (["help", "keys", "opponent", "settings"]);

/**
 * @typedef {(typeof PLAIN)[number]} PlainName
 * @typedef {Place | { route: PlainName }} AnyPlace
 */
/**
 * A dialog's renderer. Its content shows from the first `draw` on, or at once if it `isEager`.
 * @template {DialogName} Name
 * @typedef {(send: (event: Events[Name], details?: { topic: string }) => void, closed: AbortSignal) =>
 *   { title: string, content: Child[], draw?: (panel: Panels[Name]) => void, isEager?: boolean }} MountDialog
 */
/** @typedef {Record<DialogName | PlainName, () => Promise<{ mount: MountDialog<any>, texts: string[] }>>} DialogRenderers */

/** @type {DialogRenderers} */
let renderers;
let showing = new AbortController();
/** @type {{ draw: (panel: unknown) => void, mount: () => void, language: string } | null} */
let mounted = null;
/** Python may answer before the renderer has arrived. @type {{ panel: unknown } | null} */
let latest = null;
let close = () => {};
let hasPressedBackdrop = false;

/** @type {HTMLDialogElement} */
const element = html("dialog", {
  "aria-labelledby": "dialog-title",
  // Android's Back closes the element, and leaves the history alone.
  close: () => element.open || !mounted || close(),
  pointerdown: ({ target }) => (hasPressedBackdrop = target === element),
  click: ({ target }) => target === element && hasPressedBackdrop && close(),
});
document.body.append(element);

/** @param {DialogRenderers} all */
export const setDialogRenderers = (all) => void (renderers = all);

/**
 * @param {AnyPlace} place
 * @returns {place is Place}
 */
export const isInPython = (place) => !PLAIN.some((name) => name === place.route);

/** @param {string} name */
export async function loadDialog(name) {
  const renderer = await renderers[/** @type {DialogName} */ (name)]();
  await loadTexts(...renderer.texts);
  return renderer;
}

/**
 * @param {string | undefined} name Nothing closes it.
 * @param {(event: any, details?: any) => void} send
 * @param {() => void} onClose
 */
export async function showDialog(name, send, onClose) {
  showing.abort();
  const { signal } = (showing = new AbortController());
  [mounted, latest, close] = [null, null, onClose];
  // The last content may stay for a moment, but its buttons mean nothing any more.
  element.inert = true;
  if (!name) return element.close();
  const renderer = await loadDialog(name);
  if (signal.aborted) return;

  const mount = () => {
    const { title, content, draw, isEager = !draw } = renderer.mount(send, signal);
    const heading = html("h2", { id: "dialog-title", tabindex: -1 }, title);
    const cross = button("×", () => close(), { class: "cross", "aria-label": t("play.close") });
    const body = html(
      "div",
      { class: "content" },
      html("p", { role: "status" }, t("play.loading")),
    );
    let isFilled = isEager;
    if (isEager) fill(body, ...content);
    const focused = element.contains(document.activeElement) && document.activeElement?.id;
    fill(element, html("header", {}, heading, cross), body).inert = false;
    if (!element.open) element.showModal();
    element.scrollTop = 0;
    ((focused && document.getElementById(focused)) || heading).focus();
    mounted = {
      mount,
      language: language(),
      draw(panel) {
        if (!isFilled) fill(body, ...content);
        isFilled = true;
        draw?.(panel);
      },
    };
    if (latest) mounted.draw(latest.panel);
  };
  mount();
}

/** @param {unknown} panel */
export function drawDialog(panel) {
  latest = { panel };
  mounted?.draw(panel);
}

export function followLanguage() {
  if (mounted && mounted.language !== language()) mounted.mount();
}
