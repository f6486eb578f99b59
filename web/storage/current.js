/** Which game is the player's in this tab, and its first view. */

/** @import { Controls, Scene } from "../python/protocol.js" */
import { slot } from "./slot.js";
import { readText, tabMemory } from "./store.js";

/** @type {ReturnType<typeof slot<{ id: string }>>} */
const lastPlayed = slot("current", (value) => typeof value.id === "string");
/** @type {string | undefined} */
let ownId;

/** This tab's game before a reload, else the one played last in any tab, else "". */
export const ownGameId = () => (ownId ??= tabMemory.get("current") ?? lastPlayed.load()?.id ?? "");
export const ownGameKey = () => `game:${ownGameId()}`;

/** @param {string} id */
export function adoptGame(id) {
  tabMemory.set("current", (ownId = id));
  if (lastPlayed.load()?.id !== id) lastPlayed.update({ id });
}

/**
 * What Python has stored with the game, to be drawn before Python runs.
 * @returns {{ scene: Scene, controls?: Partial<Controls> } | undefined} Nothing if it cannot be
 *   drawn. Python says what is wrong.
 */
export function storedFirstView() {
  try {
    const { scene, controls } = JSON.parse(readText(ownGameKey()) ?? "");
    const { pits, stores, turn, last } = /** @type {Scene} */ (scene).board;
    const counts = [...pits, stores.south, stores.north];
    const isDrawable =
      counts.length === 14 &&
      counts.every((count) => Number.isInteger(count) && count >= 0) &&
      counts.reduce((sum, count) => sum + count) === 72 &&
      [last.south, last.north].every((ply) => ply === null || Array.isArray(ply.captures)) &&
      scene.names[turn] &&
      Array.isArray(scene.inviting);
    return isDrawable ? { scene, controls } : undefined;
  } catch {
    return undefined;
  }
}
