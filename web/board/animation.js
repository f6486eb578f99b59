/** Plays the steps that Python supplies: sowing bean by bean, captures, and the last beans. */

/** @import { Hole, PlyView, Side, Steps } from "../python/protocol.js" */
import { settings } from "../storage/settings.js";
import { beans, holeElement, markMove, showBeans, showCount } from "./board.js";
import { playBeanSound } from "./sound.js";

/** Milliseconds from one bean to the next. */
const BEATS = { slow: 420, normal: 230, fast: 100, instant: 0 };
/** A game that is played out shows many moves, so it shows them this much faster. */
const HURRIED = 0.25;

/** @type {Run | null} */
let running = null;

/** One run of steps. Skipping plays the rest at a beat of zero, so every bean ends as it would. */
class Run {
  #wake = () => {};

  /** @param {number} beat */
  constructor(beat) {
    this.beat = beat;
  }

  skip() {
    this.beat = 0;
    beans.land();
    this.#wake();
  }

  /** @param {PlyView} ply */
  async play(ply) {
    markMove(ply.from);
    const hand = beans.takeAll(ply.from);
    showCount(ply.from);
    beans.hover(hand, ply.from, this.beat);
    await this.pause(1);
    for (const pit of ply.sown) {
      for (const bean of hand.splice(-1)) beans.drop(bean, pit, this.beat);
      if (this.beat) beans.hover(hand, pit, this.beat);
      await this.pause(1);
      this.#arrive(pit);
    }
    for (const pit of ply.captures) {
      holeElement(pit).dataset.last = "won";
      await this.pause(1.2);
      await this.collect(pit, ply.side);
    }
  }

  /**
   * @param {number} pit
   * @param {Side} store
   */
  async collect(pit, store) {
    for (const bean of beans.takeAll(pit)) beans.drop(bean, store, this.beat * 2);
    showCount(pit);
    await this.pause(2);
    this.#arrive(store);
  }

  /** @param {number} beats */
  async pause(beats) {
    if (!this.beat) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, beats * this.beat);
    });
  }

  /** @param {Hole} hole */
  #arrive(hole) {
    showCount(hole);
    if (this.beat) playBeanSound(hole);
  }
}

/**
 * @param {Steps} steps
 * @param {boolean} atOnce
 */
export async function animate({ before, plies, leftovers, hurried }, atOnce) {
  const beat = atOnce || document.hidden ? 0 : BEATS[settings.speed];
  const run = new Run(hurried ? beat * HURRIED : beat);
  running = run;
  showBeans(before);
  // Without an animation a move is still heard, as one bean.
  if (!beat && plies.length) playBeanSound(plies[0].from);
  for (const ply of plies) await run.play(ply);
  for (const { pit } of leftovers) holeElement(pit).dataset.last = "won";
  if (leftovers.length) await run.pause(3);
  for (const { pit, side } of leftovers) await run.collect(pit, side);
  running = null;
}

/** Skip the rest of the animation, and tell whether there was one. */
export function skipAnimation() {
  running?.skip();
  return running !== null;
}

// A hidden tab's timers crawl or stop, and nobody is watching.
document.addEventListener("visibilitychange", skipAnimation);
