/** The few stored values that the page needs before Python runs. Python reads all others. */

import { readText, reportFault, writeTexts } from "./store.js";

const VERSION = 1;

/**
 * A single stored value. If its key holds something unreadable, that stays, and the value lives
 * under the next key: `name~`, `name~~`, …
 * @template {object} T
 * @param {string} name
 * @param {(value: any) => boolean} isSound
 */
export function slot(name, isSound) {
  /**
   * @param {string} text
   * @returns {T | "damaged" | "newer"}
   */
  function decode(text) {
    try {
      const { v, ...value } = JSON.parse(text);
      if (v > VERSION) return "newer";
      return v === VERSION && isSound(value) ? value : "damaged";
    } catch {
      return "damaged";
    }
  }

  function find() {
    for (let key = name; ; key += "~") {
      const text = readText(key);
      const value = text === null ? undefined : decode(text);
      if (typeof value !== "string") return { key, value };
      reportFault(key, value);
    }
  }

  return {
    load: () => find().value,
    /** @param {Partial<T>} changes They go onto the latest value: another tab may have written. */
    update(changes) {
      const { key, value } = find();
      writeTexts({ [key]: JSON.stringify({ v: VERSION, ...value, ...changes }) });
    },
  };
}
