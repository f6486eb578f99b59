/** What the status line says while Python loads. */

/** @import { ScreenView, Status } from "../python/protocol.js" */
import { python } from "../python/client.js";
import firstViews from "../python/first-views.js";
import { settings } from "../storage/settings.js";
import { t } from "../texts/texts.js";

/** A line is slow if it has brought less than this share after this time. */
const SLOW = { share: 0.5, ms: 1000 };

let isSlow = false;
let wantsLessons = false;

/** The only button under a board that waits leads to the lessons. */
export const noteButton = () => void (wantsLessons = python.status === "loading");

/**
 * Words that go again before they can be read would only flash, so the rule waits for a slow line.
 * @param {() => void} draw
 */
export function watchTheLine(draw) {
  setTimeout(() => {
    isSlow = python.status === "loading" && python.loaded < SLOW.share;
    if (isSlow) draw();
  }, SLOW.ms);
}

/** @param {ScreenView} view */
export function ruleWhileWaiting({ renderer }) {
  const isWanted = isSlow && settings.newcomer && renderer === "play";
  return isWanted ? ["sow", "capture", "chain"].map((line) => t(`play.rule.${line}`)) : [];
}

/**
 * @param {ScreenView} view
 * @param {boolean} hasPressed
 * @returns {Status}
 */
export function waitingStatus({ renderer, scene }, hasPressed) {
  const canChoose = scene.inviting.some((hole) => typeof hole === "number");
  const key = wantsLessons ? "Lessons" : hasPressed ? "Queued" : canChoose ? "Choose" : "";
  const isOffered = settings.newcomer && renderer === "play" && scene.inviting.length > 0;
  const actions = isOffered ? firstViews.south.status.actions : [];
  return { next: [t(`play.loading${key}`)], actions, progress: python.loaded };
}
