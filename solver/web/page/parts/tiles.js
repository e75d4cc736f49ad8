// Letters as wooden tiles, and words that open their verdict.

import { button, h } from "../core/dom.js";

/** @typedef {import("../core/dom.js").Child} Child */

/** @param {string} letter */
export const tile = (letter, kind = "") => h(`span.tile.${kind}`, {}, letter);

/**
 * A word in tiles, which a screen reader says once. The last of each added letter stands out.
 * @param {string} word
 */
export function tiles(word, added = "") {
  const letters = [...word];
  const fresh = new Set();
  for (const letter of added)
    fresh.add(letters.findLastIndex((l, at) => l === letter && !fresh.has(at)));
  const drawn = letters.map((letter, at) => tile(letter, fresh.has(at) ? "added" : ""));
  return h("span.word", { role: "img", "aria-label": word, "--letters": letters.length }, drawn);
}

/** @param {string} word */
export const openVerdict = (word) => dispatchEvent(new CustomEvent("verdict", { detail: word }));

/** @param {string} word @param {Child} label */
export const wordButton = (word, label = word, kind = "bare") =>
  button(label, () => openVerdict(word), kind, { "data-word": word });

/**
 * A sentence, in which the `words` that the engine names can be tapped.
 * @param {string} text @param {string} kind @param {string[]} words
 */
export function sentence(text, kind = "", words = []) {
  /** A stop stays on its word's line. @param {string} piece */
  function linked(piece) {
    const word = piece.replace(/[.,]$/, "");
    if (!words.includes(word)) return piece;
    return h("span.unbroken", {}, wordButton(word, word, "inline"), piece.slice(word.length));
  }
  return h(`p.${kind}`, {}, words.length ? text.split(/([\p{L}\d?*]+[.,]?)/u).map(linked) : text);
}

/** @param {string[]} texts @param {string} kind @param {string[]} words */
export const sentences = (texts, kind = "", words = []) =>
  texts.map((text) => sentence(text, kind, words));

/** The letters that remain of the first, once those of the second are taken. @param {string} all @param {string} taken */
export const without = (all, taken) =>
  [...taken].reduce((left, letter) => left.replace(letter, ""), all);
