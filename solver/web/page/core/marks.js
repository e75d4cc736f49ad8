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

/** @param {Marks[string]} kind */
const nameOf = (kind) => (kind === "rare" ? _("rare") : _("probable"));

/** The style sheet writes its text, so that it is no part of the word or the sentence. @param {Marks[string]} kind */
const mark = (kind) => h(`span.mark.${kind}`, { "data-name": nameOf(kind), "aria-hidden": true });

/** @param {string} word */
export const wordMark = (word) => Object.hasOwn(marks, word) && mark(marks[word]);

/** For a word that comes with its own labels, as in a list. @param {{rarity: string, standing: string}} labels */
export function labelsMark({ rarity, standing }) {
  if (standing === "probable") return mark("probable");
  return rarity === "rare" && mark("rare");
}
