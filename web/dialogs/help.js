/** The help: rules with pictures, controls, Powers and keys. */

/** @import { RulePicture } from "../texts/rule-pictures.js" */
import { html, svg } from "../dom.js";
import { CHOICES } from "../storage/settings.js";
import rulePictures from "../texts/rule-pictures.js";
import { language, say, t } from "../texts/texts.js";

export const texts = ["help", "menu"];

const CONTROLS = ["pits", "store", "power", "beginner", "newGame", "help"];
const KEYS = ["digits", "space", "hint", "undo", "arrows", "tab", "escape", "read", "keys"];

export function mount() {
  const rules = Object.entries(rulePictures).map(([rule, pictures]) =>
    section(
      t(`help.rules.${rule}.title`),
      html("p", {}, t(`help.rules.${rule}.text`)),
      html("div", { class: "pictures" }, ...pictures.map(figure)),
    ),
  );
  const sheet = html("a", { href: `rules-${language()}.html`, target: "_blank" }, t("help.sheet"));
  const powers = CHOICES.power.map((power) => html("li", {}, t(`help.powers.${power}`)));
  const content = [
    html("p", {}, t("help.intro")),
    ...rules,
    html("p", {}, sheet),
    section(t("help.controlsTitle"), glossary(CONTROLS.map((name) => `help.controls.${name}`))),
    section("Power", html("ol", {}, ...powers)),
    section(t("help.keysTitle"), listOfKeys()),
    html("p", { class: "thanks" }, t("help.thanks")),
  ];
  return { title: t("menu.help"), content };
}

export const listOfKeys = () => glossary(KEYS.map((name) => `help.keys.${name}`));

/**
 * @param {string} title
 * @param {...HTMLElement} content
 */
function section(title, ...content) {
  return html("section", {}, html("h3", {}, title), ...content);
}

/** @param {string[]} entries The keys of their texts. */
function glossary(entries) {
  const lines = entries.flatMap((key) => [
    html("dt", {}, t(`${key}.title`)),
    html("dd", {}, t(`${key}.text`)),
  ]);
  return html("dl", { class: "glossary" }, ...lines);
}

/** @param {RulePicture} picture */
function figure({ caption, label, viewBox, shapes }) {
  const parts = shapes.map((shape) => svg(...shape));
  const board = svg("svg", { viewBox, role: "img", "aria-label": say(label) }, ...parts);
  return html("figure", {}, board, html("figcaption", {}, say(caption)));
}
