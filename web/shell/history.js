/**
 * The browser's history, whose entries hold places and nothing else.
 *
 * The page moves at once, and the browser follows: going back takes it a moment, and Safari refuses
 * to write after a hundred changes in a row, as when an arrow key is held down.
 */

/** @import { AnyPlace } from "./dialog.js" */
/** @import { Place } from "../python/protocol.js" */

/**
 * @typedef {object} Entry
 * @property {string} release Another release's places may mean something else.
 * @property {number} depth How many of our entries lie before it.
 * @property {number} key Names a visit to a screen. The dialogs over it have the same.
 * @property {string} address
 * @property {Place | null} screen Null until the address has been opened.
 * @property {AnyPlace[]} dialogs Each has an entry of its own, and the last one is shown.
 */

export const RELEASE = import.meta.url;
/** Browsers keep some fifty entries, and going back beyond them does nothing. */
const TRAVEL_LIMIT_MS = 1500;
const RETRY_MS = 500;

/** The entry at which the browser stands. */
let actual = read(0);
// A link stays in the address while its game cannot be saved, and so must be opened again.
if (isGameLink(actual.address)) actual.screen = null;
/** What the browser has yet to be told, by rising depth. */
let due = [actual];
/**
 * While the browser is on its way back, perhaps to an entry that the page knows already.
 * @type {{ depth: number, isKnown: boolean, timer: number } | null}
 */
let travel = null;
let retry = 0;
/** @type {{ arrive: (entry: Entry) => void, lost: () => void, settled: () => void }} */
let listener;

export const presentEntry = () => due.at(-1) ?? actual;
export const isTravelling = () => travel !== null;

/** @param {string} address */
export function isGameLink(address) {
  return /=|%3d/i.test(address);
}

/**
 * @param {typeof listener} told `arrive` of each entry that Back or Forward has led to, `lost` if
 *   there was none to go back to, and `settled` when the browser has caught up.
 */
export function listenToHistory(told) {
  listener = told;
  addEventListener("popstate", () => {
    actual = read(actual.depth + 1);
    const isExpected = travel?.isKnown && actual.depth === travel.depth;
    endTravel();
    if (!isExpected) {
      due = [actual];
      listener.arrive(actual);
    }
    catchUp();
  });
  catchUp();
}

/** @param {Entry} entry One deeper than the present is added, and any other takes its depth's place. */
export function moveTo(entry) {
  due = [...due.filter(({ depth }) => depth < entry.depth), entry];
  catchUp();
}

/** Go back from a screen, to an entry that only the browser may know. */
export function leaveScreen() {
  const depth = presentEntry().depth - presentEntry().dialogs.length - 1;
  const known = [actual, ...due].findLast((entry) => entry.depth === depth);
  if (travel && !travel.isKnown) return;
  if (depth < 0) listener.lost();
  else if (known) {
    moveTo(known);
    listener.arrive(known);
  } else if (travel) setTimeout(leaveScreen);
  else goBackTo(depth, false);
}

/**
 * @param {number} depth That of an entry which is new to us.
 * @returns {Entry}
 */
function read(depth) {
  const { state } = history;
  const address = location.hash;
  if (state?.release === RELEASE && state.address === address) return state;
  const place = { address, screen: null, dialogs: [] };
  return { release: RELEASE, depth: state?.depth ?? depth, key: Math.random(), ...place };
}

function catchUp() {
  clearTimeout(retry);
  while (due.length && !travel) {
    const { depth } = due[0];
    if (depth < actual.depth) goBackTo(depth, true);
    else if (write(due[0])) actual = /** @type {Entry} */ (due.shift());
    else return void (retry = setTimeout(catchUp, RETRY_MS));
  }
  listener.settled();
}

/** @param {Entry} entry */
function write(entry) {
  const isWritten = () => JSON.stringify(history.state) === JSON.stringify(entry);
  const url = location.pathname + location.search + entry.address;
  try {
    if (!isWritten())
      history[entry.depth > actual.depth ? "pushState" : "replaceState"](entry, "", url);
  } catch {
    // Safari throws at its limit, where others do nothing.
  }
  return isWritten();
}

/**
 * @param {number} depth
 * @param {boolean} isKnown
 */
function goBackTo(depth, isKnown) {
  const giveUp = () => {
    endTravel();
    if (isKnown) actual = { ...actual, depth };
    else listener.lost();
    catchUp();
  };
  travel = { depth, isKnown, timer: setTimeout(giveUp, TRAVEL_LIMIT_MS) };
  history.go(depth - actual.depth);
}

function endTravel() {
  clearTimeout(travel?.timer);
  travel = null;
}
