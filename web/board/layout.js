/** Where the holes lie. Lengths are board units: one pit's cell is 100 along its row. */

/** @import { Hole, Side } from "../python/protocol.js" */

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { rx: number, ry: number }} Oval
 * @typedef {keyof typeof SHAPES} ShapeName
 * @typedef {object} Layout
 * @property {ShapeName} shape
 * @property {number} width
 * @property {number} height
 * @property {number} scale Pixels a unit.
 * @property {Map<Hole, Oval>} holes
 */

export const PITS = Array.from({ length: 12 }, (_, index) => index + 1);
/** @type {Side[]} */
export const SIDES = ["south", "north"];
/** @type {Hole[]} */
export const HOLES = [...PITS, ...SIDES];

const CELL = 100;
const PIT_RADIUS = 44;
const SHAPES = { wide, upright, folded, flat };

/** @param {number} pit */
export const rowOf = (pit) => /** @type {Side} */ (pit <= 6 ? "south" : "north");
/** @param {Side} side */
export const otherSide = (side) => /** @type {Side} */ (side === "south" ? "north" : "south");

/**
 * Place the holes in the space there is.
 * @param {ShapeName} shape Lying; standing; folded, with the stores above and below the rows; or
 *   the same but flat, with their names beside them.
 * @param {Side} near The side whose row is at the bottom, or on the left of a standing board.
 * @param {number} width In pixels.
 * @param {number} height In pixels.
 * @returns {Layout}
 */
export function placeHoles(shape, near, width, height) {
  const layout = SHAPES[shape](width / height);
  const scale = Math.min(width / layout.width, height / layout.height);
  const places = [...layout.holes];
  const holes = new Map(
    near === "south" ? places : places.map(([hole, oval]) => [counterpart(hole), oval]),
  );
  return { ...layout, shape, scale, holes };
}

/** @type {(hole: Hole) => Hole} */
const counterpart = (hole) => (typeof hole === "number" ? ((hole + 5) % 12) + 1 : otherSide(hole));

/** @typedef {(aspect: number) => Omit<Layout, "scale" | "shape">} Shape */

/** @type {Shape} */
function wide(aspect) {
  const [width, height] = [920, clamp(920 / aspect, 340, 450)];
  const ry = PIT_RADIUS + (height - 340) / 9;
  const store = { y: height / 2 - 32, rx: 60, ry: height / 2 - 60 };
  const holes = rows((along, across) => ({
    x: width / 2 + along,
    y: height / 2 + across * (height / 4),
    rx: PIT_RADIUS,
    ry,
  }));
  holes.set("north", { x: 84, ...store }).set("south", { x: width - 84, ...store });
  return { width, height, holes };
}

/** @type {Shape} */
function upright(aspect) {
  const [width, height] = [clamp(880 * aspect, 400, 740), 880];
  const rx = PIT_RADIUS + (width - 400) / 9;
  const holes = rows((along, across) => ({
    x: width / 2 - across * (width / 4 - 4),
    y: height / 2 + along,
    rx,
    ry: PIT_RADIUS,
  }));
  const store = { x: width / 2, rx: width / 3, ry: 47 };
  holes.set("north", { y: 60, ...store }).set("south", { y: height - 90, ...store });
  return { width, height, holes };
}

/** @type {Shape} */
function folded(aspect) {
  const [width, height] = [624, clamp(624 / aspect, 590, 720)];
  const ry = PIT_RADIUS + (height - 590) / 10;
  const holes = rows((along, across) => ({
    x: width / 2 + along,
    y: height / 2 + across * (ry + 40 + (height - 590) / 12),
    rx: PIT_RADIUS,
    ry,
  }));
  const store = { rx: 170, ry: 38 + (height - 590) / 16 };
  holes.set("north", { x: 196, y: store.ry + 12, ...store });
  holes.set("south", { x: width - 196, y: height - store.ry - 42, ...store });
  return { width, height, holes };
}

/** @type {Shape} */
function flat(aspect) {
  const [width, height] = [624, clamp(624 / aspect, 470, 560)];
  const ry = PIT_RADIUS + (height - 470) / 12;
  const holes = rows((along, across) => ({
    x: width / 2 + along,
    y: height / 2 + across * (ry + 41 + (height - 470) / 12),
    rx: PIT_RADIUS,
    ry,
  }));
  const store = { rx: 110, ry: 29 + (height - 470) / 10 };
  holes.set("north", { x: 134, y: store.ry + 10, ...store });
  holes.set("south", { x: width - 134, y: height - store.ry - 10, ...store });
  return { width, height, holes };
}

/**
 * @param {(along: number, across: number) => Oval} place `along` counts from the rows' middle in
 *   South's direction; `across` is 1 for South's row and -1 for North's.
 * @returns {Map<Hole, Oval>}
 */
function rows(place) {
  return new Map(
    PITS.map((pit) => {
      const across = rowOf(pit) === "south" ? 1 : -1;
      return [pit, place((((pit - 1) % 6) - 2.5) * CELL * across, across)];
    }),
  );
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.round(Math.min(most, Math.max(least, value)));
}
