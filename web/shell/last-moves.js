/** The display of each side's last move. */

/** @import { Scene } from "../python/protocol.js" */
import { byId, fill, html, set } from "../dom.js";
import { say, t } from "../texts/texts.js";

const FACTS = /** @type {const} */ (["from", "held", "won"]);

const cards = /** @type {const} */ (["north", "south"]).map((side) => ({
  side,
  card: html("div", { "data-last-move": side }),
}));
const title = html("h2", { id: "last-moves-title" });
fill(
  set(byId("last-moves"), { "aria-labelledby": title.id }),
  title,
  ...cards.map(({ card }) => card),
);

/** @param {Scene} scene */
export function drawLastMoves({ board, names, me }) {
  title.textContent = t("play.lastMoves");
  const labels = { from: t("play.from"), held: t("play.held"), won: t("play.won") };
  for (const { side, card } of cards) {
    const ply = board.last[side];
    const facts = FACTS.map((name) => fact(name, labels[name], ply?.[name]));
    set(card, { "data-from": ply?.from, "data-held": ply?.held, "data-won": ply?.won });
    card.classList.toggle("own", side === me);
    card.classList.toggle("near", side === (me ?? "south"));
    fill(card, html("h3", {}, say(names[side])), html("dl", {}, ...facts));
  }
}

/** @type {(name: string, label: string, value?: number) => HTMLElement} */
const fact = (name, label, value) =>
  html("div", { class: name }, html("dt", {}, label), html("dd", {}, `${value ?? "–"}`));
