/** The player's settings. */

import { slot } from "./slot.js";

export const CHOICES = /** @type {const} */ ({
  power: [1, 2, 3, 4, 5, 6, 7, 8],
  even: [false, true],
  beginner: ["south", "north"],
  theme: ["auto", "light", "dark"],
  speed: ["slow", "normal", "fast", "instant"],
  autoMove: [false, true],
  autoMoveOffered: [false, true],
  preview: [false, true],
  sound: [false, true],
  newcomer: [false, true],
});

/** @typedef {{ -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] }
  & { language: string }} Settings A language that the page lacks counts as "auto". */

/** @type {Settings} */
const DEFAULTS = {
  power: 2,
  even: false,
  beginner: "south",
  language: "auto",
  theme: "auto",
  speed: matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "normal",
  autoMove: false,
  autoMoveOffered: false,
  preview: true,
  sound: false,
  newcomer: true,
};

/** @param {any} value */
const isSound = (value) =>
  typeof (value.language ?? "") === "string" &&
  Object.entries(CHOICES).every(
    ([name, choices]) => !(name in value) || choices.some((choice) => choice === value[name]),
  );

/** Only what the player has chosen is stored, so the rest follows the defaults. */
const stored = slot("settings", isSound);

export const settings = { ...DEFAULTS };

/** Fires `change`. */
export const settingsEvents = new EventTarget();

export function loadSettings() {
  Object.assign(settings, stored.load());
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  stored.update(changes);
  settingsEvents.dispatchEvent(new Event("change"));
}

/** @param {[string, unknown][]} changes Python's, perhaps from a backup. What is unknown is left out. */
export function takeSettings(changes) {
  const known = changes.filter(
    ([name, value]) => Object.hasOwn(DEFAULTS, name) && isSound({ [name]: value }),
  );
  if (known.length) changeSettings(Object.fromEntries(known));
}
