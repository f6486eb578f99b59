/**
 * The page's one loop. An event goes to Python, and the answer is stored, entered in the history,
 * animated and drawn. A screen and the dialog over it are two layers, which it treats alike.
 */

/** @import { Change, Effects, Events, Hole, Place, ScreenView, Update, View } from "../python/protocol.js" */
/** @import { AnyPlace } from "./dialog.js" */
/** @import { Entry } from "./history.js" */
/** @import { Turn } from "./turns.js" */
import { saveFile } from "../dom.js";
import { python } from "../python/client.js";
import { adoptGame } from "../storage/current.js";
import { takeSettings } from "../storage/settings.js";
import { hasUnsaved } from "../storage/store.js";
import { loadTextsOf } from "../texts/texts.js";
import { drawDialog, isInPython, showDialog } from "./dialog.js";
import { isGameLink, leaveScreen, listenToHistory, moveTo, presentEntry } from "./history.js";
import { keepJob } from "./job.js";
import { dismiss, notify, reportFailure } from "./notices.js";
import * as stage from "./stage.js";
import { draw, enqueue, isOutdated, isOvertaken } from "./turns.js";

/**
 * @typedef {Events[keyof Events]} FlowEvent
 * @typedef {{ view?: View }} Layer One visit to a place. It has no view until Python has opened it.
 */

/** @type {Place} */
const GAME = { route: "play" };

/** @type {Layer} */
let screen = {};
let screenKey = presentEntry().key;
/** The layer whose view is on the board. The player's events are for it, and for no later one. */
let shownScreen = screen;
/** @type {Layer | null} */
let dialog = null;

const isOpen = (/** @type {Layer} */ layer) => layer === screen || layer === dialog;
export const hasDialog = () => dialog !== null;

export function startLoop() {
  listenToHistory({ arrive, lost: () => go(GAME, "replace"), settled: draw });
  openScreen(presentEntry());
  enterDialog();
}

/**
 * @param {FlowEvent} event
 * @param {Partial<Turn>} details
 */
export function send(event, details = {}) {
  const [layer, { renderer }] = [shownScreen, stage.shownView()];
  // What is drawn while Python loads may not be the screen that the address opens.
  const isMeant = () => layer.view?.renderer === renderer;
  enqueue(async (turn) => (isMeant() ? update(layer, event, turn) : undefined), details);
}

/** @type {typeof send} */
export function sendToDialog(event, details = {}) {
  const layer = dialog;
  if (!layer) return;
  // What has been typed is stored, even if the dialog closes before its turn has come.
  const take = (/** @type {Turn} */ turn) => update(layer, event, turn, Boolean(details.topic));
  enqueue((turn) => take(turn).catch((error) => failInDialog(layer, error)), details);
}

/**
 * The dialog closes, since it would hide the notice.
 * @param {Layer | null} layer
 * @param {unknown} error
 */
async function failInDialog(layer, error) {
  if ((await reportFailure(error)) && layer === dialog) closeDialog();
}

/** Tell both layers that the settings or the storage have changed. */
export function refresh() {
  /** @type {FlowEvent} */
  const event = { type: "refresh" };
  const take = async (/** @type {Turn} */ turn) => {
    await update(screen, event, turn);
    if (dialog) await update(dialog, event, turn);
  };
  enqueue(take, { cause: "background", topic: "refresh" });
}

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

/**
 * Open a screen.
 * @param {Place} place
 * @param {"push" | "replace"} how
 */
export function go(place, how = "push") {
  const layer = screen;
  enqueue((turn) => open(layer, place, how, turn));
}

/**
 * It opens at once, also while Python loads. One that is chosen in the menu takes its place.
 * @param {AnyPlace} place
 */
export function openDialog(place) {
  const top = presentEntry().dialogs.at(-1)?.route;
  if (top === place.route) return;
  addDialog(place, top === "menu" ? "replace" : "push");
  enterDialog();
}

/** Back, Escape and × all come to this. */
export function closeDialog() {
  if (!dialog) return;
  const { depth, dialogs } = presentEntry();
  moveTo({ ...presentEntry(), depth: depth - 1, dialogs: dialogs.slice(0, -1) });
  enterDialog();
}

/** @param {Entry} entry One that Back or Forward has led to. */
function arrive(entry) {
  if (entry.key === screenKey) noteScreen();
  else {
    [screen, screenKey] = [{}, entry.key];
    keepJob("screen");
    openScreen(entry);
  }
  enterDialog();
}

/** @param {Entry} entry */
function openScreen({ screen: place, address }) {
  const layer = screen;
  enqueue(async (turn) => {
    try {
      await open(layer, place ?? address, "stay", turn);
    } catch (error) {
      await reportFailure(error);
      await open(layer, GAME, "stay", turn);
    }
  });
}

/**
 * @param {AnyPlace} place
 * @param {Change["history"]} how
 */
function addDialog(place, how) {
  const { depth, dialogs } = presentEntry();
  const below = how === "push" ? dialogs : dialogs.slice(0, -1);
  moveTo({ ...presentEntry(), depth: depth + Number(how === "push"), dialogs: [...below, place] });
}

/**
 * Show the present entry's dialog, or none.
 * @param {View} [view] If Python has opened it already.
 */
function enterDialog(view) {
  const place = presentEntry().dialogs.at(-1);
  const layer = (dialog = place ? { view } : null);
  keepJob("dialog");
  const giveUp = (/** @type {unknown} */ error) => failInDialog(layer, error);
  showDialog(place?.route, sendToDialog, closeDialog).catch(giveUp);
  if (!layer || !place || view || !isInPython(place)) return;
  const cause = place.route === "menu" ? "background" : "player";
  enqueue((turn) => open(layer, place, "stay", turn).catch(giveUp), { cause });
}

/** Enter the screen's place, which its events change, in the present entry. */
function noteScreen() {
  const view = /** @type {ScreenView | undefined} */ (screen.view);
  const entry = presentEntry();
  if (!view || entry.key !== screenKey) return;
  // A reload must find the moves made since, not the link; without storage the link is all there is.
  const keepsLink = isGameLink(entry.address) && hasUnsaved() && !view.address;
  const address = keepsLink ? entry.address : view.address;
  moveTo({ ...entry, address, screen: /** @type {Place} */ (view.place) });
}

/**
 * @param {Layer} layer
 * @param {Place | string} place
 * @param {Change["history"]} history
 * @param {Turn} turn
 */
async function open(layer, place, history, turn) {
  if (!isOpen(layer)) return;
  if (layer === screen && place !== GAME) dismiss("request");
  await apply(layer, await python.ask("open", { place, history }, optionsOf(turn)), turn);
}

/**
 * @param {Layer} layer
 * @param {FlowEvent} event
 * @param {Turn} turn
 * @param {boolean} evenIfClosed
 */
async function update(layer, event, turn, evenIfClosed = false) {
  if (!layer.view || !(isOpen(layer) || evenIfClosed)) return;
  const { place, cache } = layer.view;
  await apply(layer, await python.ask("update", { place, cache, event }, optionsOf(turn)), turn);
}

/** @param {Turn} turn */
function optionsOf(turn) {
  turn.stop = new AbortController();
  const onDownload = () => {
    turn.doing = "downloading";
    draw();
  };
  return { settings: turn.settings, signal: turn.stop.signal, onDownload };
}

/**
 * @param {Layer} layer
 * @param {Update} answer
 * @param {Turn} turn
 */
async function apply(layer, answer, turn) {
  const { changes, effects, has_written } = answer;
  takeEffects(effects, turn);
  turn.doing = undefined;
  const screens = changes.flatMap((change) => change.screen ?? []);
  const resume = () => send({ type: "resume" }, { cause: "consequence", topic: "resume" });
  if (has_written && !screens.length) resume();
  await Promise.all([loadTextsOf(answer), ...screens.map(stage.prepare)]);
  // A dialog that was closed meanwhile leads nowhere, but it may have chosen another game.
  if (!isOpen(layer)) return effects.game ? resume() : undefined;

  for (const change of changes) {
    if (change.screen) changeScreen(change.screen, change.history);
    else if (change.dialog) changeDialog(change.dialog, change.history);
    else if (layer === dialog) closeDialog();
    else leaveScreen();
  }
  stage.speak(effects);
  for (const notice of effects.notices) notify("request", notice);
  if (!effects.steps) return;
  turn.doing = "sowing";
  draw();
  await stage.perform(effects.steps, isOvertaken()).finally(() => (turn.doing = undefined));
}

/**
 * Those that hold wherever the player has gone meanwhile.
 * @param {Effects} effects
 * @param {Turn} [turn]
 */
function takeEffects({ game, settings, downloads = [] }, turn) {
  if (game) adoptGame(game);
  takeSettings(Object.entries(settings).filter(([name]) => !(turn && isOutdated(turn, name))));
  for (const { name, text } of downloads) saveFile(name, text);
}

/**
 * @param {ScreenView} view
 * @param {Change["history"]} how
 */
function changeScreen(view, how) {
  if (how !== "stay") {
    const entry = presentEntry();
    const left = { ...entry, depth: entry.depth - entry.dialogs.length, dialogs: [] };
    // The player's game has no need of an entry above itself.
    const isSame = view.place.route === GAME.route && entry.screen?.route === GAME.route;
    const isAdded = how === "push" && !isSame;
    if (isAdded) moveTo(left);
    if (!isSame) dismiss("request");
    [screen, screenKey] = [{}, isSame ? screenKey : Math.random()];
    const place = { address: view.address, screen: /** @type {Place} */ (view.place) };
    moveTo({ ...left, ...place, key: screenKey, depth: left.depth + Number(isAdded) });
    enterDialog();
  }
  screen.view = view;
  noteScreen();
  stage.setView(view, screen !== shownScreen);
  shownScreen = screen;
  startJob("screen", screen);
}

/**
 * @param {View} view
 * @param {Change["history"]} how
 */
function changeDialog(view, how) {
  addDialog(/** @type {Place} */ (view.place), how);
  if (how !== "stay") enterDialog(view);
  if (!dialog) return;
  dialog.view = view;
  drawDialog(view.panel);
  startJob("dialog", dialog);
}

/**
 * @param {"screen" | "dialog"} name
 * @param {Layer} layer
 */
function startJob(name, layer) {
  keepJob(name, layer, {
    report(event, isWanted) {
      const take = async (/** @type {Turn} */ turn) =>
        isWanted() ? update(layer, event, turn) : undefined;
      enqueue(take, { cause: "background", topic: `job of the ${name}` });
    },
    finished: takeEffects,
    failed: draw,
  });
}
