/** A reason on the board: an arrow from a pit, and a ring in each of its targets. */

/** @import { ArrowView } from "../python/protocol.js" */
/** @import { Layout, Oval, Point } from "./layout.js" */
import { svg } from "../dom.js";

const HEAD = { length: 20, width: 12 };

/**
 * @param {ArrowView} arrow
 * @param {Layout} layout
 */
export function drawArrow({ source, targets, is_capture }, { holes, width, height }) {
  const ovalOf = (/** @type {number} */ pit) => /** @type {Oval} */ (holes.get(pit));
  const rings = targets
    .map(ovalOf)
    .map(({ x, y, rx, ry }) =>
      outlined(`M${x - rx + 5} ${y}a${rx - 5} ${ry - 5} 0 1 0 0 -0.1z`, is_capture ? "" : "sown"),
    );
  // A lap can end in the pit where it began.
  const end = targets.filter((pit) => pit !== source).at(is_capture ? -1 : 0);
  const middle = { x: width / 2, y: height / 2 };
  return end ? [...rings, outlined(shaft(ovalOf(source), ovalOf(end), middle))] : rings;
}

/**
 * It bends away from the board's middle, where the counts lie.
 * @param {Point} from
 * @param {Point} to
 * @param {Point} middle
 */
function shaft(from, to, middle) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const half = moved(from, to, length / 2);
  const [x, y] = [(to.y - from.y) / length, (from.x - to.x) / length];
  const bend = (x * (half.x - middle.x) + y * (half.y - middle.y) < 0 ? -1 : 1) * 44;
  const bow = { x: half.x + x * bend, y: half.y + y * bend };
  const [start, tip] = [moved(from, bow, 14), moved(to, bow, 18)];
  const neck = moved(tip, bow, HEAD.length);
  const [dx, dy] = [tip.y - neck.y, neck.x - tip.x].map((d) => (d * HEAD.width) / HEAD.length);
  const head = `M${neck.x + dx} ${neck.y + dy}L${tip.x} ${tip.y}L${neck.x - dx} ${neck.y - dy}`;
  return `M${start.x} ${start.y}Q${bow.x} ${bow.y} ${tip.x} ${tip.y}${head}`;
}

/** @type {(from: Point, towards: Point, distance: number) => Point} */
function moved(from, { x, y }, distance) {
  const share = distance / Math.hypot(x - from.x, y - from.y);
  return { x: from.x + (x - from.x) * share, y: from.y + (y - from.y) * share };
}

/** @type {(d: string, kind?: string) => SVGElement} */
const outlined = (d, kind) => svg("g", { class: kind }, svg("path", { d }), svg("path", { d }));
