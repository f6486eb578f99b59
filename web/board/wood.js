/** The carved plank. Its grain is drawn with paths: noise filters are slow to paint on phones. */

/** @import { Side } from "../python/protocol.js" */
/** @import { Layout, Oval } from "./layout.js" */
import { set, svg } from "../dom.js";
import { seededRandom } from "./random.js";

const GRAIN_LINES = 120;
const GRAIN_STEP = 10;

const [LENGTH, BREADTH] = [920, 450];

/** Made once and stretched: the board changes its size whenever a panel opens. */
const lines = svg("g", { class: "grain" }, ...grain(LENGTH, BREADTH));

/** @param {Layout} layout */
export function drawWood(layout) {
  const { shape, width, height, holes } = layout;
  const transform =
    shape === "upright"
      ? `matrix(0 ${height / LENGTH} ${width / BREADTH} 0 0 0)`
      : `scale(${width / LENGTH} ${height / BREADTH})`;
  return [
    svg("rect", { width, height, fill: "url(#plank)" }),
    set(lines, { transform }),
    markRow(layout, "south", 1),
    markRow(layout, "north", 7),
    ...[...holes].map(([hole, oval]) => carve(oval, typeof hole === "number" ? "pit" : "store")),
  ];
}

/**
 * A row's inlay, and arrows in the direction of sowing: between its numbers, and on to the other
 * row. They are drawn as for the bottom row, and turned into place.
 * @param {Layout} layout
 * @param {Side} side
 * @param {number} firstPit
 */
function markRow({ shape, width, height, holes }, side, firstPit) {
  const [first, next] = /** @type {Oval[]} */ ([holes.get(firstPit), holes.get(firstPit + 1)]);
  const angle = (Math.atan2(next.y - first.y, next.x - first.x) * 180) / Math.PI;
  // The counts and the numbers lie beside a standing board's pits, and need more room there.
  const [middle, toLabels, halfCount] =
    shape === "upright"
      ? [Math.abs(first.x - width / 2), first.rx + 32, 28]
      : [Math.abs(first.y - height / 2), first.ry + 19, 21];
  const [top, numbers] = [Math.max(0, middle - toLabels - halfCount), middle + toLabels];
  const onwards = [-200, -100, 0, 100, 200].map((x) => `M${x - 3} ${numbers - 6}l6 6-6 6`);
  const round =
    shape === "upright" ? "M281 24q22-24 0-48m1 11-1-11 11 2" : "M289 14v-28m-6 7 6-7 6 7";
  const inlay = { x: -302, y: top, width: 604, height: numbers + 15 - top, rx: 20 };
  return svg(
    "g",
    { transform: `translate(${width / 2} ${height / 2}) rotate(${angle})` },
    svg("rect", { class: `inlay ${side}`, ...inlay }),
    svg("path", { class: "arrows", d: [...onwards, round].join("") }),
  );
}

/**
 * Lines along the plank that swerve round two knots.
 * @param {number} length
 * @param {number} breadth
 */
function grain(length, breadth) {
  const random = seededRandom(7);
  const knots = [
    { x: length * 0.27, y: breadth * 0.5 },
    { x: length * 0.8, y: breadth * 0.13 },
  ];
  return Array.from({ length: GRAIN_LINES }, (_, line) => {
    const rest = ((line + random()) / GRAIN_LINES) * (breadth + 40) - 20;
    const phase = random() * 6;
    const points = [];
    for (let x = 0; x < length + GRAIN_STEP; x += GRAIN_STEP) {
      let y = rest + 7 * Math.sin(x / 170 + rest / 110) + Math.sin(x / 45 + phase);
      for (const knot of knots) {
        const away = rest - knot.y;
        y += Math.sign(away) * 11 * Math.exp(-(((x - knot.x) / 95) ** 2) - Math.abs(away) / 45);
      }
      points.push(`${x},${y.toFixed(1)}`);
    }
    const broad = random() < 0.16;
    return svg("polyline", {
      points: points.join(" "),
      "stroke-width": broad ? 4 + random() * 9 : 0.4 + random() * 1.1,
      "stroke-opacity": broad ? 0.05 : 0.05 + random() * 0.16,
    });
  });
}

/**
 * @param {Oval} oval
 * @param {"pit" | "store"} kind
 */
function carve({ x, y, rx, ry }, kind) {
  const bowl = { cx: x, cy: y, rx, ry };
  return svg(
    "g",
    {},
    svg("ellipse", { ...bowl, fill: `url(#${kind}-floor)` }),
    svg("ellipse", { ...bowl, fill: "url(#wall)" }),
    svg("ellipse", { ...bowl, fill: "none", stroke: "url(#rim)", "stroke-width": 3 }),
  );
}
