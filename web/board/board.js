/** The board: wood and beans in SVG, with a real button on every hole. It knows no rules. */

/** @import { ArrowView, Beans as Counts, Hole, PlyView, Scene, Side } from "../python/protocol.js" */
/** @import { Layout, ShapeName } from "./layout.js" */
import { byId, fill, html, set, shownAndSpoken, svg } from "../dom.js";
import { say, t } from "../texts/texts.js";
import { drawArrow } from "./arrow.js";
import { Beans } from "./beans.js";
import { HOLES, otherSide, PITS, placeHoles, rowOf, SIDES } from "./layout.js";
import { drawWood } from "./wood.js";

const GOAL = 37;

const root = byId("board");
const place = byId("board-place");
const wood = svg("svg", { "aria-hidden": "true" });
const beanLayer = svg("svg", { class: "beans", "aria-hidden": "true" });
const reasonLayer = svg("svg", { class: "reason", "aria-hidden": "true" });
const parts = new Map(HOLES.map((hole) => [hole, makeHole(hole)]));

/** The side whose row is nearest to the player. @type {Side} */
let near = "south";
/** @type {Layout} */
let layout;
/** @type {ArrowView | null | undefined} */
let shownArrow;

export const beans = new Beans(beanLayer);

/** @param {Hole} hole */
function makeHole(hole) {
  const count = html("span", { class: "count" });
  const tag = html("span", { class: "tag" });
  const isPit = typeof hole === "number";
  const label = isPit
    ? html("span", { class: "number" }, `${hole}`)
    : html("span", { "data-name": hole });
  const face = html("span", { class: !isPit && "plate" }, label, isPit ? count : race(count));
  const kind = isPit
    ? { class: `hole pit ${rowOf(hole)}`, "data-pit": hole }
    : { class: "hole store", "data-store": hole };
  const [shown, spoken] = shownAndSpoken("", face, tag);
  const element = html("button", kind, shown, spoken);
  // The cell holds the hole's place, for the button and whatever a screen lays over it.
  return { cell: html("div", {}, element), element, label, count, tag, spoken };
}

/**
 * A store's count on its way to the number that wins.
 * @param {HTMLElement} count
 */
function race(count) {
  return html("span", { class: "race", "data-goal": GOAL }, count);
}

/** @param {Hole} hole */
function partsOf(hole) {
  return /** @type {ReturnType<typeof makeHole>} */ (parts.get(hole));
}

/** @param {Hole} hole */
export const holeElement = (hole) => partsOf(hole).element;

/** Put the board on the page, and keep it as large as its place allows. */
export function mountBoard() {
  // In sowing order, which is also the order of the Tab key.
  const order = /** @type {Hole[]} */ ([...PITS.slice(0, 6), "south", ...PITS.slice(6), "north"]);
  fill(root, wood, beanLayer, reasonLayer, ...order.map((hole) => partsOf(hole).cell));
  fitBoard();
  new ResizeObserver(fitBoard).observe(place);
}

export function fitBoard() {
  // The style sheet chooses the shape by the window, so the rows lie alike on every screen.
  const shape = /** @type {ShapeName} */ (
    getComputedStyle(place).getPropertyValue("--shape").trim() || "wide"
  );
  layout = placeHoles(shape, near, place.clientWidth || 1, place.clientHeight || 1);
  root.style.setProperty("--unit", `${layout.scale}px`);
  const viewBox = `0 0 ${layout.width} ${layout.height}`;
  if (wood.getAttribute("viewBox") === viewBox && root.dataset.near === near) return;
  root.dataset.near = near;
  root.dataset.shape = layout.shape;
  setLengths(root, { width: layout.width, height: layout.height });
  fill(set(wood, { viewBox }), ...drawWood(layout));
  set(beanLayer, { viewBox });
  for (const [hole, oval] of layout.holes) setLengths(partsOf(hole).cell, oval);
  beans.arrange(layout);
  set(reasonLayer, { viewBox });
  showArrow(shownArrow);
}

/** @param {typeof shownArrow} arrow */
function showArrow(arrow) {
  shownArrow = arrow;
  fill(reasonLayer, ...(arrow ? drawArrow(arrow, layout) : []));
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
function setLengths(element, lengths) {
  for (const [name, length] of Object.entries(lengths)) {
    element.style.setProperty(`--${name}`, String(length));
  }
}

/** @param {Counts} counts */
export function showBeans({ pits, stores }) {
  beans.match((hole) => (typeof hole === "number" ? pits[hole - 1] : stores[hole]));
  HOLES.forEach(showCount);
}

/**
 * Turn the board round, if need be, so that this side's row is at the bottom.
 * @param {Scene} scene
 */
export function turnBoard({ me }) {
  if (near === (me ?? "south")) return;
  near = otherSide(near);
  beans.land();
  fitBoard();
}

/** @param {Scene} scene */
export function drawBoard({ board, names, me, inviting, marks, arrow }) {
  const last = board.last[otherSide(board.turn)];
  set(root, { "aria-label": t("play.board"), "data-own": me ?? (!board.over && board.turn) });
  showBeans(board);
  showArrow(arrow);
  for (const [hole, { element, tag, spoken }] of parts) {
    const mark = marks?.findLast((each) => each.hole === hole);
    const count = beans.count(hole);
    const isPit = typeof hole === "number";
    const name = isPit
      ? t("play.pit", { pit: hole, count })
      : t("play.store", { name: names[hole], count });
    const toMove = hole === board.turn && !board.over;
    const aim = isPit && arrow?.targets.includes(hole) && say(arrow.spoken);
    spoken.textContent = [name, toMove && t("play.toMove"), mark && say(mark.spoken), aim]
      .filter(Boolean)
      .join(", ");
    set(element, {
      "data-mark": mark?.kind,
      "data-inviting": inviting.includes(hole),
      "data-to-move": toMove,
      "data-last": last?.from === hole ? "from" : isPit && last?.captures.includes(hole) && "won",
    });
    const swept = !isPit && board.swept?.[hole];
    tag.textContent = swept ? `+${swept}` : say(mark?.tag ?? "");
  }
  for (const side of SIDES) partsOf(side).label.textContent = say(names[side]);
}

/** @param {Hole} hole */
export function showCount(hole) {
  const { element, count } = partsOf(hole);
  element.dataset.beans = count.textContent = String(beans.count(hole));
  if (typeof hole === "number") return;
  element.style.setProperty("--share", `${Math.min(1, beans.count(hole) / GOAL)}`);
  element.toggleAttribute("data-at-goal", beans.count(hole) >= GOAL);
}

/**
 * Take the marks of the position before off the board, as a move starts.
 * @param {number} from
 */
export function markMove(from) {
  showPreview(null);
  showArrow(null);
  for (const [hole, { element, tag }] of parts) {
    set(element, {
      "data-mark": false,
      "data-inviting": false,
      "data-last": hole === from && "from",
    });
    tag.textContent = "";
  }
}

/**
 * Show where a move's last bean would land and what it would win.
 * @param {PlyView | null} ply
 */
export function showPreview(ply) {
  for (const pit of PITS) {
    const lands = ply?.sown.at(-1) === pit;
    set(holeElement(pit), {
      "data-preview": ply?.captures.includes(pit) ? "wins" : lands && "lands",
      "data-gain": lands && ply.won > 0 && `+${ply.won}`,
      "aria-description":
        ply?.from === pit && t("play.preview", { pit: ply.sown[ply.held - 1], count: ply.won }),
    });
  }
}
