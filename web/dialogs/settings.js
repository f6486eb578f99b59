/** The settings dialog. */

import { html } from "../dom.js";
import { changeSettings, CHOICES, settings } from "../storage/settings.js";
import languages from "../texts/languages.js";
import { t } from "../texts/texts.js";

export const texts = ["menu"];

export function mount() {
  const label = (/** @type {string} */ value) => t(`menu.choices.${value}`);
  const languageName = (/** @type {string} */ tag) =>
    tag === "auto" ? label(tag) : new Intl.DisplayNames(tag, { type: "language" }).of(tag);
  const content = [
    choice("language", ["auto", ...languages], languageName),
    choice("theme", CHOICES.theme, label),
    choice("speed", CHOICES.speed, label),
    .../** @type {const} */ (["autoMove", "preview", "sound"]).map(toggle),
  ];
  return { title: t("menu.settings"), content };
}

/**
 * @param {"language" | "theme" | "speed"} name
 * @param {readonly string[]} values
 * @param {(value: string) => string | undefined} label
 */
function choice(name, values, label) {
  const id = `setting-${name}`;
  const options = values.map((value) =>
    html("option", { value, selected: value === settings[name] }, label(value)),
  );
  const select = html(
    "select",
    { id, change: () => changeSettings({ [name]: select.value }) },
    ...options,
  );
  return html(
    "div",
    { class: "setting" },
    html("label", { for: id }, t(`menu.settingNames.${name}`)),
    select,
  );
}

/** @param {"autoMove" | "preview" | "sound"} name */
function toggle(name) {
  const box = html("input", { type: "checkbox", checked: settings[name] });
  box.addEventListener("change", () => changeSettings({ [name]: box.checked }));
  return html("label", { class: "setting" }, t(`menu.settingNames.${name}`), box);
}
