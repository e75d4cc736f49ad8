// What this phone keeps, as JSON under names. The server keeps nothing.

import { PREFIX } from "../place.js";
import { _ } from "./i18n.js";
import { notice } from "./notices.js";

/** What the browser refused to store: the page works on, until it is closed. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * A value of another type than `otherwise` counts as absent, so that it cannot break a screen.
 * @template T @param {string} name @param {T} otherwise @returns {T}
 */
export function load(name, otherwise, prefix = PREFIX) {
  try {
    const value = JSON.parse(unsaved.get(prefix + name) ?? localStorage[prefix + name]);
    const fits = otherwise === undefined || otherwise === null || typeof value === typeof otherwise;
    return fits ? (value ?? otherwise) : otherwise;
  } catch {
    return otherwise;
  }
}

/** Whether it can be worked out again. @param {string} name */
export const isSpare = (name) => name.startsWith("cache.");

/** Whether the browser has taken all that matters. */
export const isAllSaved = () =>
  [...unsaved.keys()].every((key) => isSpare(key.slice(PREFIX.length)));

/** With null, forgets it. @param {string} name @param {unknown} value */
export function save(name, value) {
  unsaved.set(PREFIX + name, JSON.stringify(value));
  for (const [key, text] of unsaved) {
    try {
      if (text === "null") localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      unsaved.delete(key);
    } catch {
      // It is tried again with the next change.
    }
  }
  const said = () =>
    _(
      "This browser's storage is full or switched off: export your games before you close the page.",
    );
  notice("storage", isAllSaved() ? undefined : said);
}

/** The stored names that start like this. */
export function names(start = "", prefix = PREFIX) {
  const keys = [...unsaved.keys()];
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    // Storage is switched off.
  }
  const ours = keys.filter((key) => key.startsWith(prefix + start) && unsaved.get(key) !== "null");
  return [...new Set(ours)].map((key) => key.slice(prefix.length));
}
