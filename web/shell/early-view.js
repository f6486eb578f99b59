/** What is drawn while Python loads. */

/** @import { Panels, ScreenView } from "../python/protocol.js" */
import firstViews from "../python/first-views.js";
import { ownGameId, storedFirstView } from "../storage/current.js";
import { settings } from "../storage/settings.js";
import { tabMemory } from "../storage/store.js";
import { presentEntry, RELEASE } from "./history.js";
import { shownView } from "./stage.js";

/** A reload on a side trip shows its picture again. It may be lost, or out of date. */
addEventListener("pagehide", () => {
  const { key, address } = presentEntry();
  const view = address && { ...shownView(), cache: {} };
  tabMemory.set("picture", JSON.stringify({ release: RELEASE, key, view }));
});

/** @returns {ScreenView} The picture from before a reload, else the stored game, else a new one. */
export function earlyView() {
  const { key, address } = presentEntry();
  const picture = JSON.parse(tabMemory.get("picture") ?? "{}");
  const stored = storedFirstView();
  const first = firstViews[settings.beginner];
  const panel = { .../** @type {Panels["play"]} */ (first.panel), ...stored?.controls };
  const game = stored ? { ...first, scene: stored.scene, panel } : first;
  const view = (picture.release === RELEASE && picture.key === key && picture.view) || game;
  // A press would be lost on a board that another is about to replace.
  const isReplaced = /^#(\/.|.*[=%])/.test(address) || (ownGameId() && !stored);
  return isReplaced ? { ...view, scene: { ...view.scene, inviting: [] } } : view;
}

/**
 * A new game's view follows Change Beginner at once.
 * @param {ScreenView} view
 */
export function withBeginner(view) {
  const parts = (/** @type {ScreenView} */ { scene }) =>
    JSON.stringify([scene.board, scene.inviting]);
  const isNew = Object.values(firstViews).some((first) => parts(first) === parts(view));
  return isNew && view.renderer === "play" && view.scene.me ? firstViews[settings.beginner] : view;
}
