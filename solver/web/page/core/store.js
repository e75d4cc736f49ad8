// What this phone keeps, as JSON under names. The server keeps nothing.

import { _ } from "./i18n.js";
import { notice } from "./notices.js";

export const FORMAT = 2;
export const PREFIX = `lettrier.${FORMAT}.`;

/** What the browser refused to store: the page works on, until it is closed. @type {Map<string, string>} */
const unsaved = new Map();

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function load(name, otherwise, prefix = PREFIX) {
  try {
    return JSON.parse(unsaved.get(prefix + name) ?? localStorage[prefix + name]) ?? otherwise;
  } catch {
    return otherwise;
  }
}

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
  notice(
    "storage",
    [...unsaved.keys()].some((key) => !isSpare(key.slice(PREFIX.length))) ? said : undefined,
  );
}

/** Whether it can be worked out again. @param {string} name */
export const isSpare = (name) => name.startsWith("cache.");

/** The stored names that start like this. */
export function names(start = "") {
  const keys = [...unsaved.keys()];
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    // Storage is switched off.
  }
  const ours = keys.filter((key) => key.startsWith(PREFIX + start) && unsaved.get(key) !== "null");
  return [...new Set(ours)].map((key) => key.slice(PREFIX.length));
}
