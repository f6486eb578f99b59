/** The 72 beans. Each is one element for the whole game, so it stays where it fell. */

/** @import { Hole } from "../python/protocol.js" */
/** @import { Layout, Oval, Point } from "./layout.js" */
import { svg } from "../dom.js";
import { HOLES } from "./layout.js";
import { seededRandom } from "./random.js";

/** @typedef {{ element: SVGGElement, transform: string }} Bean */

const TOTAL = 72;
const KINDS = ["cream", "red", "speckled", "cream", "dark", "red", "speckled"];
const SPACING = 19;
const WALL = 14;
const TRIES = 300;

export class Beans {
  /** @type {Map<Hole, Bean[]>} */
  #heaps = new Map(HOLES.map((hole) => [hole, []]));
  /** @type {Map<Hole, Spots>} */
  #spots = new Map();
  /** Beans that are in no hole: only the position editor leaves any. */
  #spare = makeBeans();
  #layer;

  /** @param {SVGElement} layer */
  constructor(layer) {
    this.#layer = layer;
  }

  /** @param {Layout} layout */
  arrange(layout) {
    HOLES.forEach((hole, seed) => {
      const spots = new Spots(/** @type {Oval} */ (layout.holes.get(hole)), seed);
      this.#spots.set(hole, spots);
      this.#heap(hole).forEach((bean, index) => move(bean, spots.at(index), 1, 0));
    });
  }

  /** @param {Hole} hole */
  count(hole) {
    return this.#heap(hole).length;
  }

  /**
   * Give every hole its count, disturbing as few beans as possible.
   * @param {(hole: Hole) => number} countOf
   */
  match(countOf) {
    for (const hole of HOLES) this.#spare.push(...this.#heap(hole).splice(countOf(hole)));
    for (const hole of HOLES) {
      const missing = countOf(hole) - this.count(hole);
      // A draft in the editor may have more than 72.
      while (this.#spare.length < missing) this.#spare.push(...makeBeans());
      for (const bean of this.#spare.splice(0, missing)) this.drop(bean, hole, 0);
    }
    for (const bean of this.#spare) bean.element.remove();
  }

  /** @param {Hole} hole */
  takeAll(hole) {
    const taken = this.#heap(hole).splice(0);
    this.#layer.append(...taken.map((bean) => bean.element));
    return taken;
  }

  /**
   * Hold a handful above a hole.
   * @param {Bean[]} hand
   * @param {Hole} hole
   * @param {number} duration
   */
  hover(hand, hole, duration) {
    const { x, y } = this.#spotsOf(hole).oval;
    hand.forEach((bean, index) => {
      const [radius, angle] = [6 * Math.sqrt(index), index * 2.4];
      const held = { x: x + radius * Math.cos(angle), y: y - 12 + radius * Math.sin(angle) };
      this.#layer.append(bean.element);
      move(bean, held, 1.25, duration);
    });
  }

  /**
   * @param {Bean} bean
   * @param {Hole} hole
   * @param {number} duration
   */
  drop(bean, hole, duration) {
    const index = this.#heap(hole).push(bean) - 1;
    this.#layer.append(bean.element);
    move(bean, this.#spotsOf(hole).at(index), 1, duration);
  }

  /** End every flight at once. */
  land() {
    for (const flight of this.#layer.getAnimations({ subtree: true })) flight.cancel();
  }

  /** @param {Hole} hole */
  #heap(hole) {
    return /** @type {Bean[]} */ (this.#heaps.get(hole));
  }

  /** @param {Hole} hole */
  #spotsOf(hole) {
    return /** @type {Spots} */ (this.#spots.get(hole));
  }
}

/** Resting places in one hole: outwards from the middle, then a new layer on top. */
class Spots {
  /** @type {Point[]} */
  #all = [];
  /** @type {Point[]} */
  #topLayer = [];
  #random;

  /**
   * @param {Oval} oval
   * @param {number} seed
   */
  constructor(oval, seed) {
    this.oval = oval;
    this.#random = seededRandom(seed * 101);
  }

  /** @param {number} index */
  at(index) {
    while (this.#all.length <= index) this.#addSpot();
    return this.#all[index];
  }

  #addSpot() {
    const { x, y, rx, ry } = this.oval;
    for (let attempt = 1; attempt <= TRIES; attempt++) {
      const [reach, angle] = [Math.sqrt(attempt / TRIES), this.#random() * 2 * Math.PI];
      const spot = {
        x: x + (rx - WALL) * reach * Math.cos(angle),
        y: y + (ry - WALL) * reach * Math.sin(angle),
      };
      if (
        this.#topLayer.every((other) => Math.hypot(other.x - spot.x, other.y - spot.y) > SPACING)
      ) {
        this.#topLayer.push(spot);
        this.#all.push(spot);
        return;
      }
    }
    this.#topLayer = [];
  }
}

/** @returns {Bean[]} */
function makeBeans() {
  const random = seededRandom(3);
  return Array.from({ length: TOTAL }, () => {
    const pose = `rotate(${Math.round(random() * 360)}) scale(${(0.93 + random() * 0.14).toFixed(2)})`;
    const kind = KINDS[Math.floor(random() * KINDS.length)];
    const element = svg(
      "g",
      { class: "bean" },
      svg("use", {
        href: "#bean-shape",
        class: "bean-shadow",
        transform: `translate(.6 2) ${pose}`,
      }),
      svg("use", { href: `#bean-${kind}`, transform: pose }),
    );
    return { element, transform: "" };
  });
}

/**
 * @param {Bean} bean
 * @param {Point} to
 * @param {number} scale
 * @param {number} duration
 */
function move(bean, { x, y }, scale, duration) {
  const from = bean.transform;
  bean.transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) scale(${scale})`;
  bean.element.style.transform = bean.transform;
  if (duration) {
    bean.element.animate(
      { transform: [from, bean.transform] },
      { duration, easing: "ease-in-out" },
    );
  }
}
