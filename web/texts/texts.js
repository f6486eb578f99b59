/**
 * Puts keys into words. A key's first name is its file in src/bohnen/texts/, which the site has as
 * a module, fetched when a screen needs it. docs/development.md describes the entries and gaps.
 */

/** @import { Text } from "../python/protocol.js" */
import { settings } from "../storage/settings.js";
import languages from "./languages.js";

/**
 * @typedef {Text | string} Words A plain string is the user's own text.
 * @typedef {Text["values"]} Values
 */

let pointer = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
// A laptop's touch screen shows only when it is used.
addEventListener(
  "pointerdown",
  ({ pointerType }) => pointerType === "touch" && (pointer = "touch"),
);
/** The files that are in use, and so are fetched anew for another language. @type {Set<string>} */
const inUse = new Set();
/** @type {Record<string, any>} */
let catalogue = {};
let spoken = "en";

/** The language that the page speaks now. */
export const language = () => spoken;

function wantedLanguage() {
  const tags = [settings.language, ...navigator.languages].map((tag) => tag.toLowerCase());
  return tags.map((tag) => tag.split("-")[0]).find((tag) => languages.includes(tag)) ?? "en";
}

/**
 * Have these files, and all earlier ones, in the language that the settings ask for.
 * @param {...string} files
 */
export async function loadTexts(...files) {
  const wanted = wantedLanguage();
  if (wanted === spoken && files.every((file) => inUse.has(file))) return;
  const loading = [...new Set([...inUse, ...files])].map(async (file) => [
    file,
    (await import(`./${wanted}/${file}.js`)).default,
  ]);
  const loaded = Object.fromEntries(await Promise.all(loading));
  for (const file of files) inUse.add(file);
  if (wanted !== wantedLanguage()) return void (await loadTexts(...files));
  catalogue = { ...catalogue, ...loaded };
  document.documentElement.lang = spoken = wanted;
  document.title = t("play.title");
}

/** @param {unknown} answer Anything from Python that may hold texts. */
export function loadTextsOf(answer) {
  const keys = JSON.stringify(answer).matchAll(/\{"key":"(\w+)\./g);
  return loadTexts(...new Set(Array.from(keys, (key) => key[1])));
}

/**
 * @param {string} key
 * @param {Values} values
 * @returns {string}
 */
export function t(key, values = {}) {
  const found = key.split(".").reduce((entry, name) => entry?.[name], catalogue);
  const entry = found?.[pointer] ?? (found?.other ? plural(found, Number(values.count)) : found);
  if (typeof entry !== "string") return key;
  return entry.replace(/\{(\w+)(?:\|(\w+))?\}/g, (_, name, form) => written(values[name], form));
}

/** @param {Words | Words[]} words */
export const say = (words) => written(words);

/**
 * @param {Values[string]} value
 * @param {string} [form]
 * @returns {string}
 */
function written(value, form) {
  if (Array.isArray(value)) {
    const items = value.map((item) => written(item));
    if (form === "and" && items.length > 1) {
      return `${items.slice(0, -1).join(", ")} ${catalogue.play.and} ${items.at(-1)}`;
    }
    return items.join(form === "line" ? "\u00a0→ " : " ");
  }
  if (typeof value === "object") return t(value.key, value.values);
  if (typeof value !== "number") return isolated(value);
  if (form === "date") {
    return new Date(value).toLocaleString(spoken, { dateStyle: "medium", timeStyle: "short" });
  }
  if (form === "signed" || form === "tenths") {
    const digits = form === "tenths" ? 1 : 0;
    const exactly = { minimumFractionDigits: digits, maximumFractionDigits: digits };
    return value
      .toLocaleString(spoken, { signDisplay: "exceptZero", ...exactly })
      .replace("-", "−");
  }
  const number = Number.isInteger(value) ? String(value) : value.toLocaleString(spoken);
  return form ? plural(catalogue.play.units[form], value).replace("#", number) : number;
}

const BIDI_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Keeps a user's right-to-left text from reordering its sentence. Other text gets no marks.
 * @param {string} text
 */
function isolated(text) {
  const plain = text.replace(BIDI_CONTROLS, "");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

/** Making the rules takes longer than drawing the board. @type {Record<string, Intl.PluralRules>} */
const pluralRules = {};

/**
 * @param {Record<string, string>} forms
 * @param {number} count
 */
function plural(forms, count) {
  return forms[(pluralRules[spoken] ??= new Intl.PluralRules(spoken)).select(count)] ?? forms.other;
}
