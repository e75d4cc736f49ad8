// How what is written should sound: a word as a word, loose letters one by one, and no symbols.

import { _, language } from "./i18n.js";

/** @typedef {import("./voice.js").Piece} Piece */

/** Two capitals or more, perhaps with the signs that stand for a letter. */
export const CAPITALS = /(?<![\p{L}\d?*•])([\p{Lu}?*•]{2,})(?![\p{L}\d])/gu;
const BLOCKS = "p, li, h1, h2, h3, div, section, strong, small";
const UNREAD =
  "[aria-hidden=true], [hidden], [data-untold], details, button:not([data-word]):not(:has([role=img]))";

/** @param {string} letter */
export const letterName = (letter) =>
  ({ "?": _("my card"), "*": _("joker"), "•": _("dot"), ".": _("dot") })[letter] ?? letter;

/** @param {string} letters */
export const spelt = (letters) => [...letters].map(letterName).join(", ");

/** A clue or a face with a gap in it is none. @param {string} letters */
export const isWord = (letters) => !/[?*•]/.test(letters);

/** Voices take a word in capitals for initials. @param {string} word */
export const asWord = (word) => (isWord(word) ? word.toLowerCase() : spelt(word));

/** @param {string} text */
export const withStop = (text) => (/[.!?…:]$/.test(text) ? text : `${text}.`);

/** The parts of a name, less those that are false. @param {unknown[]} parts */
export const phrase = (...parts) => parts.filter(Boolean).join(", ");

/** The games' words are French, whatever the language of the sentence. @param {string} text @returns {Piece[]} */
export function pronounced(text) {
  const plain = text
    .replace(/(?<=\p{L}\s)✓/gu, _("Done")) // within a sentence, it names the key
    .replace(/[✓✗]\s*/g, "")
    .replace(/\.\./g, ".") // after initials
    .replace(/([A-Z]+)\s→\s([A-Z]+)/g, (_all, old, word) => _("{word} on {old}", { word, old }))
    .replace(/\s*[·→]\s*|\s=\s/g, ", ")
    .replace(/(?<=^|\s)([A-Z]{2,})\?(?=\s\p{Lu}\p{Ll}|$)/gu, "$1 ?"); // it ends a question
  const pieces = plain.split(CAPITALS).map((part, at) => {
    const isCapitals = at % 2 === 1;
    const lang = isCapitals && isWord(part) ? "fr" : language();
    return { text: isCapitals ? asWord(part) : part, lang };
  });
  /** @type {Piece[]} */
  const joined = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (last?.lang === piece.lang) last.text += piece.text;
    else joined.push(piece);
  }
  return joined;
}

/** @param {Node} node @returns {string} with a line break round each block */
function textOf(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches(".mark")) return `, ${node.getAttribute("data-name")}`;
  if (node.matches(UNREAD)) return "";
  const name = node.matches("[role=img]") && node.getAttribute("aria-label");
  const inside = name ? [...node.querySelectorAll(".mark")] : [...node.childNodes];
  const own = name && node.matches("[lang]") ? name.toUpperCase() : name || "";
  const text = own + inside.map(textOf).join("");
  return node.matches(BLOCKS) ? `\n${text}\n` : text;
}

/** What an element says, as sentences, without its controls. @param {Element} element */
export const sentencesIn = (element) =>
  textOf(element)
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .map(withStop)
    .join(" ");
