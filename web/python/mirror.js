/**
 * What a request brings of the storage, which a worker cannot read. Until Python needs more, that
 * is the player's game. Then the worker gets a copy of everything, and from there on the changes.
 */

/** @import { Request } from "./protocol.js" */
import { ownGameKey } from "../storage/current.js";
import { allKeys, readText, takeChangedKeys } from "../storage/store.js";

/** The worker's copy. @type {Map<string, string | null> | null} */
let copy = null;

/** For a new worker. */
export const forgetCopy = () => void (copy = null);

/**
 * @param {boolean} isAllNeeded
 * @param {boolean} isThorough Compare every key, and not only those known to have changed.
 * @returns {Pick<Request, "stored" | "covers">}
 */
export function storageToSend(isAllNeeded, isThorough) {
  const [own, changed] = [ownGameKey(), takeChangedKeys()];
  if (!copy && !isAllNeeded) return { covers: "game", stored: { [own]: readText(own) } };
  const covers = copy ? "changes" : "all";
  const known = (copy ??= new Map());
  const keys =
    changed && covers === "changes" && !isThorough ? changed : [...known.keys(), ...allKeys()];
  /** @type {Request["stored"]} */
  const stored = {};
  for (const key of new Set([own, ...keys])) {
    const text = readText(key);
    if (text !== (known.get(key) ?? null)) known.set(key, (stored[key] = text));
  }
  return { covers, stored };
}
