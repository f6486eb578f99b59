/** Draws a view: the one board, the status line, and the screen's panel through its renderer. */

/** @import { Effects, Events, Hole, Panels, ScreenName, Steps, ScreenView, Text } from "../python/protocol.js" */
/** @import { FlowEvent } from "./loop.js" */
import { animate } from "../board/animation.js";
import { drawBoard, showPreview, turnBoard } from "../board/board.js";
import { PITS, rowOf, SIDES } from "../board/layout.js";
import { byId, fill, set } from "../dom.js";
import { settings } from "../storage/settings.js";
import { language, loadTexts, loadTextsOf, say, t } from "../texts/texts.js";
import { drawLastMoves } from "./last-moves.js";
import { announce, drawStatus } from "./status.js";

/**
 * @typedef {object} Activity What the loop is doing.
 * @property {"loading" | "ready" | "busy" | "over" | "error"} phase
 * @property {"downloading" | "sowing"} [doing]
 * @property {Hole} [press] One that waits while Python loads.
 */
/**
 * A screen's renderer. Its element takes the place of the game's buttons.
 * @template {ScreenName} Name
 * @typedef {(send: (event: Events[Name]) => void, unmounted: AbortSignal) =>
 *   { element?: HTMLElement, draw: (panel: Panels[Name]) => void }} Mount
 */
/**
 * @template {ScreenName} Name
 * @typedef {{ mount: Mount<Name>, texts: string[] }} Renderer `texts` are the files that it uses.
 */
/** @typedef {{ [Name in ScreenName]: () => Promise<Renderer<Name>> }} Renderers */

/** @type {Renderers} */
let renderers;
/** @type {(event: FlowEvent) => void} */
let send;
/** @type {Record<string, Mount<any>>} */
const mounts = {};
/** @type {ScreenView} */
let view;
/** @type {ReturnType<Mount<any>> & { language: string } | null} */
let mounted = null;
let mounting = new AbortController();
/** What the board and the panel were last drawn from. @type {unknown[]} */
let drawn = [];
/** @type {Text | null} */
let word = null;
/** @type {number | null} */
let pointedPit = null;

export const shownView = () => view;

/**
 * @param {Renderers} all
 * @param {typeof send} sendEvent
 */
export function setRenderers(all, sendEvent) {
  [renderers, send] = [all, sendEvent];
}

/**
 * Fetch the code and the words that it takes to draw this.
 * @param {ScreenView} next
 */
export async function prepare(next) {
  const name = /** @type {ScreenName} */ (next.renderer);
  const code = renderers[name]().then(async ({ mount, texts }) => {
    await loadTexts(...texts);
    mounts[name] = mount;
  });
  await Promise.all([code, loadTextsOf([next.scene, next.status, next.panel])]);
}

/**
 * @param {ScreenView} next It has been prepared.
 * @param {boolean} isEntered Whether it belongs to another visit than the last.
 */
export function setView(next, isEntered = false) {
  const isNewScreen = view && (isEntered || next.renderer !== view.renderer);
  view = next;
  if (isNewScreen) {
    const { element } = mount();
    if (element) announce(byId("panel-title").textContent ?? "");
    if (!document.querySelector("dialog[open]")) byId("board").focus({ preventScroll: true });
  }
}

/** @param {Effects} effects */
export function speak({ word, spoken }) {
  if (word) setWord(word);
  if (spoken) announce(say(spoken));
}

/** @param {Text | null} next It stands in the status line, in place of its news. */
export function setWord(next) {
  // The same words again change nothing in the line, and so would not be read out.
  if (next && byId("status-text").textContent?.startsWith(say(next))) announce(say(next));
  word = next;
}

function mount() {
  mounting.abort();
  mounting = new AbortController();
  const renderer = mounts[view.renderer](send, mounting.signal);
  fill(byId("panel"), renderer.element).hidden = !renderer.element;
  byId("controls").hidden = byId("last-moves").hidden = Boolean(renderer.element);
  document.body.dataset.screen = view.renderer;
  return (mounted = { ...renderer, language: language() });
}

/** @param {Activity} activity */
export function draw(activity) {
  // A broken page shows the fallback's message in place of the table.
  if (byId("table").hidden) return;
  const { phase, doing, press } = activity;
  const renderer = mounted?.language === language() ? mounted : mount();
  turnBoard(view.scene);
  const sources = [view, press, renderer];
  // The game's buttons show settings too, and so follow at once.
  if (!renderer.element) renderer.draw(view.panel);
  if (doing !== "sowing" && sources.some((source, index) => source !== drawn[index])) {
    drawn = sources;
    const { scene } = view;
    const chosen = press && {
      hole: press,
      kind: /** @type {const} */ ("chosen"),
      spoken: t("play.chosen"),
    };
    drawBoard(chosen ? { ...scene, marks: [chosen] } : scene);
    drawLastMoves(scene);
    set(document.body, { "data-turn": scene.board.turn, "data-me": scene.me ?? false });
    if (renderer.element) renderer.draw(view.panel);
  }
  document.body.dataset.state = phase;
  point(pointedPit);
  drawStatus(view, activity, word, send);
}

/**
 * @param {Steps} steps
 * @param {boolean} atOnce
 */
export async function perform(steps, atOnce) {
  const { names } = view.scene;
  pointedPit = null;
  drawn = [];
  await animate(steps, atOnce);
  const moves = steps.plies.map(({ side, held, from, won }) =>
    t(won ? "play.move" : "play.quietMove", { name: names[side], held, pit: from, won }),
  );
  announce(moves.join(" "));
}

/**
 * @param {number | null} pit
 * @returns {boolean} Whether it shows a preview.
 */
export function point(pit) {
  pointedPit = pit;
  const isShown = settings.preview && document.body.dataset.state === "ready";
  const preview = (isShown && view.scene.previews?.find((ply) => ply.from === pit)) || null;
  showPreview(preview);
  return preview !== null;
}

/** Tell a screen reader the whole board. */
export function readOut() {
  const { board, names } = view.scene;
  const rows = SIDES.map((side) => {
    const pits = PITS.filter((pit) => rowOf(pit) === side);
    const counts = pits.map((pit) => t("play.pit", { pit, count: board.pits[pit - 1] }));
    return t("play.row", { name: names[side], pits: counts.join("; "), store: board.stores[side] });
  });
  announce([...rows, byId("status-text").textContent].join(" "));
}
