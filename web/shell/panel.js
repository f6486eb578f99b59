/** The frame of a screen's panel, and the controls that several panels have. */

/** @import { Child } from "../dom.js" */
/** @import { Words } from "../texts/texts.js" */
import { button, fill, html, svg } from "../dom.js";
import { say, t } from "../texts/texts.js";
import { FAR } from "./keys.js";
import { send } from "./loop.js";
import { readOut } from "./stage.js";

/**
 * @param {string} title
 * @param {...Child} content
 */
export function panel(title, ...content) {
  const back = t("panel.back");
  const cross = button("×", () => send({ type: "escape" }), {
    class: "cross",
    "aria-label": back,
    title: back,
  });
  return html(
    "div",
    { class: "panel" },
    html("header", {}, html("h2", { id: "panel-title" }, title), cross),
    html("div", { class: "content" }, ...content.filter((part) => !isStepper(part))),
    // At the bottom the arrows stay under the finger, however much is said above them.
    content.find(isStepper),
    // The menu, which has this entry too, is hidden while a panel shows.
    button(t("panel.readOut"), readOut, { class: "when-focused" }),
  );
}

/** @param {Child} part */
const isStepper = (part) => part instanceof Element && part.matches(".stepper");

/** The four buttons that step through a game. */
export function stepper() {
  /** @type {[number, string, string][]} */
  const steps = [
    [-FAR, t("panel.steps.start"), "M6 5v14M18 5l-8 7 8 7"],
    [-1, t("panel.steps.back"), "M16 5l-8 7 8 7"],
    [1, t("panel.steps.on"), "M8 5l8 7-8 7"],
    [FAR, t("panel.steps.end"), "M18 5v14M6 5l8 7-8 7"],
  ];
  const buttons = steps.map(([plies, label, d]) => {
    const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));
    return button(icon, () => send({ type: "step", plies }), {
      "aria-label": label,
      "data-repeats": true,
    });
  });
  return html("div", { class: "stepper" }, ...buttons);
}

/**
 * A labelled list to choose from.
 * @param {string} label
 * @param {(index: number) => void} choose
 */
export function chooser(label, choose) {
  const select = html("select", { change: () => choose(select.selectedIndex) });
  return {
    element: html("label", { class: "field" }, label, select),
    /** @type {(choices: Words[], chosen: number) => void} */
    draw(choices, chosen) {
      const labels = choices.map(say);
      if (labels.join("") !== select.textContent) {
        fill(select, ...labels.map((text) => html("option", {}, text)));
      }
      select.selectedIndex = chosen;
    },
  };
}
