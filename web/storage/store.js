/** The browser's storage, made safe: our own keys, and a copy in memory of what cannot be saved. */

/** All Pages sites of one owner share an origin, and so its storage. */
const PREFIX = "bohnenspiel:";
const RETRY_MS = 3000;

/**
 * @typedef {"damaged" | "newer"} Fault
 * @typedef {Map<string, string | null>} Batch Texts that are saved all together or not at all.
 */

/**
 * Fires `saved` or `unsaved` after each try to save, `damaged` or `newer` when such data is found,
 * and `change` when another tab has written.
 */
export const storageEvents = new EventTarget();

/** The keys that were found to hold something unreadable. @type {Map<string, Fault>} */
export const faults = new Map();

/** What the browser has refused so far. No key is in two batches. @type {Batch[]} */
let unsaved = [];
let nextTry = 0;
/** For each unsaved single value, the text that it is to replace. @type {Map<string, string | null>} */
const replaces = new Map();
/** @type {Set<string> | null} */
let changedKeys = null;

export const hasUnsaved = () => unsaved.length > 0;

document.addEventListener("visibilitychange", saveUnsaved);
addEventListener("pagehide", saveUnsaved);
addEventListener("storage", ({ key }) => {
  if (key === null) changedKeys = null;
  else if (key.startsWith(PREFIX)) changedKeys?.add(key.slice(PREFIX.length));
  else return;
  storageEvents.dispatchEvent(new Event("change"));
});
// A page that the browser has kept for Back has heard of no change meanwhile.
addEventListener("pageshow", () => (changedKeys = null));

/** @returns {string[] | null} Those written since the last call, or null if any may have been. */
export function takeChangedKeys() {
  const keys = changedKeys && [...changedKeys];
  changedKeys = new Set();
  return keys;
}

/** @param {string} key */
export function readText(key) {
  const batch = unsaved.find((each) => each.has(key));
  try {
    return batch ? (batch.get(key) ?? null) : localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function allKeys() {
  const keys = new Set(unsaved.flatMap((batch) => [...batch.keys()]));
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Blocked storage leaves the copies in memory.
  }
  return [...keys];
}

/**
 * @param {string} key
 * @param {Fault} fault
 */
export function reportFault(key, fault) {
  faults.set(key, fault);
  storageEvents.dispatchEvent(new Event(fault));
}

/**
 * Save all of these texts or, while the browser refuses one, keep them all in memory.
 * @param {Record<string, string | null>} texts Null removes a key.
 * @param {boolean} mergesTwins Whether the reader of a single value merges `name~` into `name`.
 */
export function writeTexts(texts, mergesTwins = false) {
  const batch = new Map(Object.entries(texts));
  if (!batch.size) return;
  for (const key of batch.keys()) {
    if (mergesTwins && !key.includes(":") && !replaces.has(key)) replaces.set(key, readText(key));
    changedKeys?.add(key);
    faults.delete(key);
    for (const earlier of unsaved) earlier.delete(key);
  }
  // First, since it may be a deletion that makes room for the others.
  unsaved.unshift(batch);
  saveUnsaved();
}

function saveUnsaved() {
  if (!unsaved.length) return;
  unsaved = unsaved.filter((batch) => !save(batch));
  clearTimeout(nextTry);
  // No event says that another site's data, or the disk, has made room.
  if (unsaved.length) nextTry = setTimeout(saveUnsaved, RETRY_MS);
  storageEvents.dispatchEvent(new Event(unsaved.length ? "unsaved" : "saved"));
}

/** @param {Batch} batch */
function save(batch) {
  /** @type {[string, string | null][]} */
  const replaced = [];
  try {
    for (const [wanted, text] of batch) {
      const key = isOvertaken(wanted) ? freeKeyAfter(wanted) : wanted;
      const before = localStorage.getItem(PREFIX + key);
      put(key, text);
      replaced.unshift([key, before]);
    }
    for (const [key] of replaced) changedKeys?.add(key);
    for (const key of batch.keys()) if (replaces.delete(key)) changedKeys?.add(key);
    return true;
  } catch {
    for (const [key, before] of replaced) put(key, before);
    return false;
  }
}

/** @param {string} key Whether another tab has saved its own version while ours waited for room. */
const isOvertaken = (key) =>
  replaces.has(key) && replaces.get(key) !== localStorage.getItem(PREFIX + key);

/** @type {(key: string) => string} */
const freeKeyAfter = (key) =>
  localStorage.getItem(`${PREFIX}${key}~`) === null ? `${key}~` : freeKeyAfter(`${key}~`);

/**
 * @param {string} key
 * @param {string | null} text
 */
function put(key, text) {
  if (text === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, text);
}

/** What this tab alone remembers over a reload. */
export const tabMemory = {
  /** @param {string} key */
  get(key) {
    try {
      return sessionStorage.getItem(`${PREFIX}v1:${key}`);
    } catch {
      return null;
    }
  },
  /**
   * @param {string} key
   * @param {string} text
   */
  set(key, text) {
    try {
      sessionStorage.setItem(`${PREFIX}v1:${key}`, text);
    } catch {
      // A reload then starts as a new tab does.
    }
  },
};
