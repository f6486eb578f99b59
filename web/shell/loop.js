/**
 * The page's one loop. Events and trips take turns: each goes to Python, and the answer is stored,
 * animated and drawn. All of the page's own state is here.
 */

/** @import { Dialog, Events, Hole, Outcome, ScreenName, Trip } from "../python/protocol.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Frame } from "./router.js" */
/** @import { Activity } from "./stage.js" */
import { skipAnimation } from "../board/animation.js";
import { python } from "../python/client.js";
import { adoptGame } from "../storage/games.js";
import { changeSettings, settings } from "../storage/settings.js";
import { hasUnsaved } from "../storage/store.js";
import { hasJobFailed, keepJob, restartFailedJob } from "./job.js";
import { dismiss, notify, reportFailure } from "./notices.js";
import { addFrame, currentFrame, goBack, isGameLink, keepFrame } from "./router.js";
import * as stage from "./stage.js";

/**
 * @typedef {Events[ScreenName]} ScreenEvent
 * @typedef {object} Turn
 * @property {(turn: Turn) => Promise<void>} take
 * @property {boolean} byPlayer The page is busy until it is done.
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
/** The frame whose view is on the board. Events are for it, and for no later one. */
let shownFrame = currentFrame();

/** @returns {Activity} */
function activity() {
  const { scene, status } = stage.shownView();
  const isBusy =
    [running, ...waiting].some((turn) => turn?.byPlayer || turn?.doing) ||
    (status.waiting && !hasJobFailed());
  const own = isBusy ? "busy" : scene.board.over ? "over" : "ready";
  const phase = python.status === "ready" ? own : python.status;
  return { phase, doing: running?.doing, press: waiting.find((turn) => turn.press)?.press };
}

/** @type {(dialog: Dialog) => void} */
let openDialog;

/** @param {typeof openDialog} opener For the dialogs that a screen asks for. */
export const setDialogOpener = (opener) => void (openDialog = opener);

export const draw = () => stage.draw(activity());

/**
 * @param {Turn["take"]} take
 * @param {Partial<Turn>} details
 */
function enqueue(take, { byPlayer = true, topic, press } = {}) {
  if (byPlayer) {
    skipAnimation();
    stage.setWord(null);
    restartFailedJob();
    if (running?.doing === "downloading") running.stop.abort();
  }
  waiting = waiting.filter((turn) => !topic || turn.topic !== topic);
  const stop = new AbortController();
  waiting.push({ take, byPlayer, topic, press, stop, settings: { ...settings } });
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

/**
 * @param {ScreenEvent} event
 * @param {Partial<Turn>} details
 */
export function send(event, details = {}) {
  const frame = shownFrame;
  enqueue((turn) => update(frame, event, turn), details);
}

/** Tell the screen that the settings or the storage have changed. */
export const refresh = () => send({ type: "refresh" }, { byPlayer: false, topic: "refresh" });

/** @param {Hole} hole */
export function press(hole) {
  if (python.status === "ready") send({ type: "press", hole });
  else if (stage.shownView().scene.inviting.includes(hole)) {
    send({ type: "press", hole }, { topic: "press", press: hole });
  } else {
    stage.setWord({ key: "play.noMoveNow", values: {} });
    draw();
  }
}

export const hasWaitingPress = () => waiting.some((turn) => turn.press);

/** Drop the press that waits while Python loads, and tell whether there was one. */
export function dropWaitingPress() {
  const hadOne = hasWaitingPress();
  waiting = waiting.filter((turn) => !turn.press);
  draw();
  return hadOne;
}

/**
 * @param {string} address
 * @param {Trip["seed"]} seed
 */
export function go(address, seed = {}) {
  // One game takes another's place, but a side trip leaves a way back.
  const replaces = address.startsWith("#/play") && stage.shownView().screen === "play";
  enqueue((turn) => travel({ how: replaces ? "replace" : "push", address, seed }, turn));
}

/** Settles once all that has been asked for is done. @returns {Promise<void>} */
export const afterTurns = () => new Promise((done) => enqueue(async () => done()));

/** @param {Frame} frame One that the browser has led to. */
export function arriveAt(frame) {
  document.querySelector("dialog")?.close();
  enqueue(async (turn) => {
    if (frame !== currentFrame()) return;
    const { address, left } = frame;
    const seed = isGameLink(address) ? { link: address } : {};
    try {
      if (left) await update(frame, { type: "resume" }, turn);
      else await show(frame, await open(address, seed, turn), turn);
    } catch (error) {
      await reportFailure(error);
      await show(frame, await open("", {}, turn), turn);
    }
  });
}

/**
 * @param {Frame} frame
 * @param {ScreenEvent} event
 * @param {Turn} turn
 */
async function update(frame, event, turn) {
  if (frame !== currentFrame() || !frame.left) return;
  const { state, view } = frame.left;
  const request = { screen: view.screen, state, event };
  await show(frame, await python.ask("update", request, optionsOf(turn)), turn);
}

/**
 * @param {string} address
 * @param {Trip["seed"]} seed
 * @param {Turn} turn
 */
async function open(address, seed, turn) {
  if (address) dismiss("request");
  const outcome = await python.ask("open", { address, seed }, optionsOf(turn));
  await stage.prepare(outcome);
  return outcome;
}

/**
 * @param {Trip} trip
 * @param {Turn} turn
 */
async function travel({ how, address, seed }, turn) {
  if (how === "back" && (await goBack())) return;
  const outcome = await open(address, seed, turn);
  await show(addFrame(how === "push" ? how : "replace", outcome.view.address), outcome, turn);
}

/** @param {Turn} turn */
function optionsOf(turn) {
  // The next action ends a wait for a download, which may take long. All else is quick.
  turn.stop = new AbortController();
  const onDownload = () => {
    turn.doing = "downloading";
    draw();
  };
  return { settings: turn.settings, signal: turn.stop.signal, onDownload };
}

/**
 * @param {Frame} frame
 * @param {Outcome} outcome
 * @param {Turn} turn
 */
async function show(frame, outcome, turn) {
  const { state, view, effects } = outcome;
  // A reload must find the moves made since, not the link; without storage the link is all there is.
  const keepsLink = isGameLink(frame.address) && hasUnsaved();
  keepFrame(frame, { state, view }, keepsLink ? frame.address : view.address);
  if (effects.game) adoptGame(effects.game);
  turn.doing = undefined;
  await stage.prepare(outcome);
  if (frame !== currentFrame()) return;

  stage.setView(view, frame !== shownFrame, effects);
  shownFrame = frame;
  takeSettings(effects.settings, turn);
  for (const notice of effects.notices) notify("request", notice);
  keepJob(
    frame,
    (event, isWanted) => {
      const take = async (/** @type {Turn} */ next) =>
        isWanted() ? update(frame, event, next) : undefined;
      enqueue(take, { byPlayer: false, topic: "job" });
    },
    draw,
  );
  if (effects.dialog) openDialog(effects.dialog);
  if (effects.steps) {
    turn.doing = "sowing";
    draw();
    const isOvertaken = waiting.some((next) => next.byPlayer);
    await stage.perform(effects.steps, isOvertaken).finally(() => (turn.doing = undefined));
  }
  if (effects.trip && frame === currentFrame()) await travel(effects.trip, turn);
}

/**
 * Python's word on a setting holds, unless the player has changed that setting since.
 * @param {Outcome["effects"]["settings"]} changes
 * @param {Turn} turn
 */
function takeSettings(changes, turn) {
  for (const name of /** @type {(keyof typeof changes)[]} */ (Object.keys(changes))) {
    const isOutdated = waiting.some((next) => next.settings[name] !== turn.settings[name]);
    if (!isOutdated && changes[name] !== settings[name]) changeSettings({ [name]: changes[name] });
  }
}
