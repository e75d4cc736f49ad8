// Letters as wooden tiles, and words that open their verdict.

import { asWord, isWord, spelt } from "../core/diction.js";
import { button, h } from "../core/dom.js";
import { wordMark } from "../core/marks.js";

/** @typedef {import("../core/dom.js").Child} Child */

/** A gap in a clue, as in T?BLE, after which a browser would gladly break the line. */
const GAP = /\?[A-Z?*]/;

/** @param {string} letter */
export const tile = (letter, kind = "") => h(`span.tile.${kind}`, {}, letter);

/**
 * Letters in tiles, under one name. The last of each added letter stands out.
 * @param {string} word @param {string} added @param {import("../core/dom.js").Attributes} name
 */
function inTiles(word, added, name) {
  const letters = [...word];
  const fresh = new Set();
  for (const letter of added)
    fresh.add(letters.findLastIndex((l, at) => l === letter && !fresh.has(at)));
  const drawn = letters.map((letter, at) => tile(letter, fresh.has(at) ? "added" : ""));
  return h("span.word", { role: "img", "--letters": letters.length, ...name }, drawn);
}

/** Letters that make no word, and are read one by one. @param {string} letters */
export const looseTiles = (letters) => inTiles(letters, "", { "aria-label": spelt(letters) });

/** A clue with a gap in it is spelt too. @param {string} word */
const nameOf = (word) => ({ "aria-label": asWord(word), lang: isWord(word) ? "fr" : null });

/** @param {HTMLElement} drawing @param {string} word */
function marked(drawing, word) {
  const mark = wordMark(word);
  if (!mark) return drawing;
  drawing.title = mark.dataset.name ?? "";
  if (!drawing.querySelector(".mark")) drawing.append(mark);
  return drawing;
}

/** A word in tiles, with its mark if it is rare or probable. @param {string} word */
export const tiles = (word, added = "") => marked(inTiles(word, added, nameOf(word)), word);

/** @param {string} word */
export const openVerdict = (word) => dispatchEvent(new CustomEvent("verdict", { detail: word }));

/** @param {string} word @param {Child} label */
export const wordButton = (word, label = word, kind = "bare") =>
  marked(
    button(label, () => openVerdict(word), kind, {
      "data-word": word,
      ...(label === word && nameOf(word)),
    }),
    word,
  );

/**
 * A sentence, in which the `words` that the engine names can be tapped.
 * @param {string} text @param {string} kind @param {string[]} words
 */
export function sentence(text, kind = "", words = []) {
  /** A stop stays on its word's line. @param {string} piece */
  function linked(piece) {
    const word = piece.replace(/[.,]$/, "");
    if (!words.includes(word)) return GAP.test(word) ? h("span.unbroken", {}, piece) : piece;
    return h("span.unbroken", {}, wordButton(word, word, "inline"), piece.slice(word.length));
  }
  const isPlain = !words.length && !GAP.test(text);
  return h(`p.${kind}`, {}, isPlain ? text : text.split(/([\p{L}\d?*•]+[.,]?)/u).map(linked));
}

/** @param {string[]} texts @param {string} kind @param {string[]} words */
export const sentences = (texts, kind = "", words = []) =>
  texts.map((text) => sentence(text, kind, words));

/** The letters that remain of the first, once those of the second are taken. @param {string} all @param {string} taken */
export const without = (all, taken) =>
  [...taken].reduce((left, letter) => left.replace(letter, ""), all);
