/** Messages above the board that stay until they are closed. */

/** @import { Words } from "../texts/texts.js" */
import { button, byId, fill, html } from "../dom.js";
import { Refusal } from "../python/client.js";
import { storageEvents } from "../storage/store.js";
import { loadTextsOf, say, t } from "../texts/texts.js";

/**
 * @typedef {object} Offer A button in a notice.
 * @property {string} label A text's key.
 * @property {() => void} run
 */

/** The notice on this topic cannot be closed: it stays for as long as it is true. */
const UNSAVED = "unsaved";

/** @type {Map<string, { words: Words, offer?: Offer }>} */
const notices = new Map();

export function drawNotices() {
  const rows = [...notices].map(([topic, { words, offer }]) => {
    const close = () => {
      dismiss(topic);
      byId("board").focus();
    };
    const cross = button("×", close, { class: "cross", "aria-label": t("play.close") });
    return html(
      "div",
      { class: topic === UNSAVED ? "notice lasting" : "notice" },
      html("p", {}, say(words)),
      offer && button(t(offer.label), offer.run, { class: "offer" }),
      topic !== UNSAVED && cross,
    );
  });
  const lasting = rows.find((row) => row.matches(".lasting"));
  const passing = rows.filter((row) => row !== lasting);
  fill(
    byId("notices"),
    lasting,
    passing.length > 0 && html("div", { class: "passing" }, ...passing),
  );
}

/**
 * @param {string} topic A notice replaces the last on its topic.
 * @param {Words} words
 * @param {Offer} [offer]
 */
export function notify(topic, words, offer) {
  notices.set(topic, { words, offer });
  drawNotices();
}

/** @param {string} topic */
export function dismiss(topic) {
  if (notices.delete(topic)) drawNotices();
}

/**
 * @param {unknown} error Why something that was asked for came to nothing.
 * @returns {Promise<boolean>} Whether it failed. Being cancelled is no failure.
 */
export async function reportFailure(error) {
  if (error instanceof DOMException && error.name === "AbortError") return false;
  if (error instanceof Refusal) {
    const { text, message } = error.problem;
    notify(
      "request",
      await loadTextsOf(text).then(
        () => text,
        () => message,
      ),
    );
  } else {
    // Browsers give an import that does not arrive no error of its own kind.
    notify("loading", { key: "play.notLoaded", values: {} });
    if (!/module/i.test(String(error))) reportError(error);
  }
  return true;
}

/**
 * Say what is wrong with the storage: unreadable data once a visit, unsaved data while it is.
 * @param {() => void} exportAll
 */
export function reportStorageFaults(exportAll) {
  storageEvents.addEventListener("saved", () => dismiss(UNSAVED));
  storageEvents.addEventListener("unsaved", () => {
    const offer = { label: "play.storage.rescue", run: exportAll };
    if (!notices.has(UNSAVED)) notify(UNSAVED, { key: "play.storage.unsaved", values: {} }, offer);
  });
  for (const fault of ["damaged", "newer"]) {
    const report = () => notify(fault, { key: `play.storage.${fault}`, values: {} });
    storageEvents.addEventListener(fault, report, { once: true });
  }
}
