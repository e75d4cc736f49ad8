// Entering letters by thumb: the alphabet as a rack, or the few tiles at hand.

import { spelt } from "../core/diction.js";
import { button, h, row } from "../core/dom.js";
import { change } from "../core/frame.js";
import { _ } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { load, save } from "../core/store.js";
import { choiceField } from "./form.js";
import { tile } from "./tiles.js";

/** @typedef {import("../core/dom.js").Child} Child */

const KEYPADS = { abc: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", azerty: "AZERTYUIOPQSDFGHJKLMWXCVBN" };

const keypad = () =>
  load("keypad", /** @type {string} */ ("abc")) === "azerty" ? "azerty" : "abc";

/** The order of the letters, in every game. */
export const keypadPicker = () =>
  choiceField(
    _("Keypad"),
    [
      ["abc", "ABC"],
      ["azerty", "AZERTY"],
    ],
    keypad(),
    (chosen) => change(() => save("keypad", chosen)),
  );

/** @param {string} letter @param {() => unknown} onclick @param {import("../core/dom.js").Attributes} more */
export const key = (letter, onclick, kind = "", more = {}) =>
  button(tile(letter, kind), onclick, "key", { "data-key": letter, "data-repeats": true, ...more });

/** @param {() => unknown} onclick @param {boolean} disabled */
export const eraseKey = (onclick, disabled) =>
  button(icon("erase"), onclick, "key.tool", {
    "aria-label": _("Erase"),
    "data-key": "Backspace",
    "data-repeats": true,
    disabled,
  });

/** @param {() => unknown} onclick @param {boolean} disabled */
export const doneKey = (onclick, disabled) =>
  button(icon("done"), onclick, "key.tool.main", {
    "aria-label": _("Done"),
    "data-key": "Enter",
    disabled,
  });

/** The question, and beside it the letters tapped so far. @param {Child} question @param {string} typed */
export function asking(question, typed = "", slots = 0) {
  const empty = Array.from({ length: slots - typed.length }, () => tile("", "slot"));
  const letters = [...[...typed].map((letter) => tile(letter)), ...empty];
  const name = typed ? { role: "img", "aria-label": spelt(typed) } : {};
  const shown =
    letters.length > 0 && h("span.word.typed", { "--letters": letters.length, ...name }, letters);
  return h("div.asking", {}, h("p.ask", {}, question), shown);
}

/**
 * The alphabet. With `count`, the last letter ends the entry by itself.
 * @param {object} entry
 * @param {string} entry.typed
 * @param {(typed: string) => unknown} entry.set
 * @param {(typed: string) => unknown} entry.done
 * @param {number} [entry.count]
 * @param {number} [entry.least]
 * @param {number} [entry.most]
 * @param {(letter: string) => boolean} [entry.has] whether a letter can still come
 * @param {Record<string, string>} [entry.signs] more keys, such as ?, with their names
 * @param {Child} [entry.beside] buttons in the same row as the signs
 */
export function rack({
  typed,
  set,
  done,
  count,
  least = count ?? 1,
  most = count ?? 20,
  has,
  signs = {},
  beside,
}) {
  /** @param {string} letter */
  const add = (letter) =>
    typed.length + 1 === count ? done(typed + letter) : change(() => set(typed + letter));
  const isFull = typed.length >= most;
  const more = Object.entries(signs).map(([sign, name]) =>
    button([tile(sign.replace(".", "•"), "added"), name], () => add(sign), "sign", {
      "data-key": sign,
      "data-repeats": true,
      disabled: isFull,
    }),
  );
  return [
    row(beside, more),
    h(
      `div.rack.${keypad()}`,
      { role: "group", "aria-label": _("Keypad") },
      [...KEYPADS[keypad()]].map((letter) =>
        key(letter, () => add(letter), "", { disabled: isFull || has?.(letter) === false }),
      ),
      eraseKey(() => change(() => set(typed.slice(0, -1))), !typed),
      doneKey(() => done(typed), typed.length < least),
    ),
  ];
}

/**
 * The alphabet, for the letters that a game's draft holds as `typed`.
 * @param {{typed?: string}} draft @param {Omit<Parameters<typeof rack>[0], "typed" | "set">} entry
 */
export const draftRack = (draft, entry) =>
  rack({ ...entry, typed: draft.typed ?? "", set: (typed) => (draft.typed = typed) });
