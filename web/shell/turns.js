/** The queue in which all that needs Python takes turns, and from which the page's state follows. */

/** @import { Hole } from "../python/protocol.js" */
/** @import { Settings } from "../storage/settings.js" */
import { skipAnimation } from "../board/animation.js";
import { python } from "../python/client.js";
import { settings } from "../storage/settings.js";
import { isTravelling } from "./history.js";
import { hasJobFailed, restartFailedJobs } from "./job.js";
import { reportFailure } from "./notices.js";
import * as stage from "./stage.js";

/**
 * @typedef {object} Turn
 * @property {(turn: Turn) => Promise<void>} take
 * @property {"player" | "consequence" | "background"} cause Only the player's own action ends an
 *   animation and a passing word, and only the background leaves the page ready. A consequence of
 *   the running turn comes next, so that those which wait do not act on what it has outdated.
 * @property {Settings} settings As they were when it was asked for.
 * @property {AbortController} stop
 * @property {Hole} [press] The one press that waits while Python loads.
 * @property {string} [topic] Of the turns on one topic, only the latest waits.
 * @property {"downloading" | "sowing"} [doing]
 */

/** @type {Turn[]} */
let waiting = [];
/** @type {Turn | null} */
let running = null;

export function draw() {
  const { scene, status } = stage.shownView();
  const isBusy =
    [running, ...waiting].some((turn) => turn && (turn.cause !== "background" || turn.doing)) ||
    (status.waiting && !hasJobFailed()) ||
    isTravelling();
  const own = isBusy ? "busy" : scene.board.over ? "over" : "ready";
  const phase = python.status === "ready" ? own : python.status;
  stage.draw({ phase, doing: running?.doing, press: waiting.find((turn) => turn.press)?.press });
}

/**
 * @param {Turn["take"]} take
 * @param {Partial<Turn>} details
 */
export function enqueue(take, { cause = "player", topic, press } = {}) {
  if (cause === "player") {
    skipAnimation();
    stage.setWord(null);
    restartFailedJobs();
    // A wait for a download may take long. All else is quick.
    if (running?.doing === "downloading") running.stop.abort();
  }
  waiting = waiting.filter((turn) => !topic || turn.topic !== topic);
  const stop = new AbortController();
  const turn = { take, cause, topic, press, stop, settings: { ...settings } };
  if (cause === "consequence") waiting.unshift(turn);
  else waiting.push(turn);
  takeTurns();
}

/** Call it whenever Python's status has changed. */
export function takeTurns() {
  if (!running && waiting.length && python.status === "ready") {
    const turn = (running = /** @type {Turn} */ (waiting.shift()));
    void turn
      .take(turn)
      .catch(reportFailure)
      .then(() => {
        running = null;
        takeTurns();
      });
  }
  draw();
}

export const isOvertaken = () => waiting.some((turn) => turn.cause === "player");

/**
 * Whether the player has changed a setting since this turn was asked for.
 * @param {Turn} turn
 * @param {string} name
 */
export function isOutdated(turn, name) {
  const of = (/** @type {Turn} */ each) =>
    /** @type {Record<string, unknown>} */ (each.settings)[name];
  return waiting.some((next) => of(next) !== of(turn));
}

export const hasWaitingPress = () => waiting.some((turn) => turn.press);

/** Drop the press that waits while Python loads, and tell whether there was one. */
export function dropWaitingPress() {
  const hadOne = hasWaitingPress();
  waiting = waiting.filter((turn) => !turn.press);
  draw();
  return hadOne;
}
