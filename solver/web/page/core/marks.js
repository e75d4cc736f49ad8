// The small label on a rare or probable word. The engine says which words have one.

import { h } from "./dom.js";
import { _ } from "./i18n.js";

/** @typedef {Record<string, "rare" | "probable">} Marks */

/** @type {Marks} */
let marks = {};

/** A screen says this before it draws, and it holds until the next drawing. @param {Marks} [given] */
export function markWords(given = {}) {
  marks = given;
}

/** What is said of a word that has a mark. @param {string} word */
export function markName(word) {
  if (!Object.hasOwn(marks, word)) return undefined;
  return marks[word] === "rare" ? _("rare") : _("probable");
}

/** The style sheet writes its text, so that it is no part of the word or the sentence. @param {string} word */
export function wordMark(word) {
  const name = markName(word);
  return name && h(`span.mark.${marks[word]}`, { "data-name": name, "aria-hidden": true });
}
