// A form's controls. Each writes into a plain object, which is sent as a route's fields.

import { known } from "../core/client.js";
import { button, h } from "../core/dom.js";
import { change } from "../core/frame.js";
import { _ } from "../core/i18n.js";

/** @typedef {import("../core/dom.js").Child} Child */
/** @typedef {Record<string, any>} Values */

const LONGEST_NAME = 20;

/**
 * One of a few, side by side.
 * @template T @param {string} title @param {[T, Child][]} choices @param {T} chosen @param {(value: T) => unknown} choose
 */
export function segments(title, choices, chosen, choose) {
  const buttons = choices.map(([value, label]) =>
    button(label, () => choose(value), "", { "aria-pressed": value === chosen }),
  );
  return h("div.segments", { role: "group", "aria-label": title }, buttons);
}

/** @param {string} title @param {Child} control */
export const titled = (title, control, note = "") =>
  h("div.field", {}, h("span.title", {}, title), control, note && h("p.note", {}, note));

/**
 * Segments under their title.
 * @template T @param {string} title @param {[T, Child][]} choices @param {T} chosen @param {(value: T) => unknown} choose
 */
export const choiceField = (title, choices, chosen, choose, note = "") =>
  titled(title, segments(title, choices, chosen, choose), note);

/** Choices that are their own labels. @template {string | number} T @param {T[]} values @returns {[T, T][]} */
export const plainChoices = (values) => values.map((value) => [value, value]);

/** The choices from 0 to `most`. @param {number} most */
export const countsUpTo = (most) => plainChoices([...Array(most + 1).keys()]);

/** @param {string} label @param {string} note @param {boolean} checked @param {(on: boolean) => unknown} set */
export function toggle(label, note, checked, set) {
  const box = h("input", {
    type: "checkbox",
    name: label,
    checked,
    onchange: (/** @type {{target: HTMLInputElement}} */ { target }) =>
      change(() => set(target.checked)),
  });
  return h(
    "label.toggle",
    { "data-id": label },
    h("span", {}, label, note && h("small", {}, note)),
    box,
  );
}

/** A name as a line holds it: in quotes, it may be any text. @param {string} name */
export const quoted = (name) => JSON.stringify(name.trim().replace(/\s+/g, " "));

/** For the system's keyboard. @param {string} label @param {string} value @param {(text: string) => unknown} set */
export function textField(label, value, set, more = {}) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => set(target.value);
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  return h(
    "label.field",
    { "data-id": label },
    h("span.title", {}, label),
    h("input", { type: "text", name: label, value, oninput, ...plain, ...more }),
  );
}

/** For a player's name. @param {string} label @param {string} name @param {(text: string) => unknown} set */
export const nameField = (label, name, set, more = {}) =>
  textField(label, name, set, { maxlength: LONGEST_NAME, ...more });

/** What a route's options are when nothing is chosen. @param {string} route @returns {Values} */
export const defaults = (route) =>
  Object.fromEntries((known.options[route] ?? []).map((option) => [option.name, option.default]));

/**
 * The control of an option that the engine declares; only the words are the page's.
 * @param {string} route @param {Values} values @param {string} name @param {string} title
 * @param {string | Record<string, string[]>} words a switch's note, or a label and a note for each choice to offer
 */
export function option(route, values, name, title, words) {
  const declared = known.options[route]?.find((found) => found.name === name);
  if (!declared) return null;
  const value = values[name] ?? declared.default;
  /** @param {unknown} chosen */
  const set = (chosen) => Object.assign(values, { [name]: chosen });
  if (typeof words === "string") return toggle(title, words, value, set);
  const isFreeText = !declared.choices.length;
  const offered = Object.keys(words).filter(
    (choice) => isFreeText || declared.choices.includes(choice) || choice === value,
  );
  /** @type {[string, string][]} */
  const choices = offered.map((choice) => [choice, words[choice][0]]);
  return choiceField(
    title,
    choices,
    value,
    (chosen) => change(() => set(chosen)),
    words[value]?.[1],
  );
}

/**
 * A name for each seat, with buttons for one more and one fewer.
 * @param {string[]} names @param {(seat: number) => string} labelOf @param {number} least @param {number} most
 */
export const seats = (names, labelOf, least, most) => [
  names.map((name, at) => nameField(labelOf(at), name, (text) => (names[at] = text))),
  h(
    "div.row",
    {},
    button(_("One more"), () => change(() => names.push("")), "", {
      disabled: names.length >= most,
      "data-repeats": true,
    }),
    button(_("One fewer"), () => change(() => names.pop()), "", {
      disabled: names.length <= least,
      "data-repeats": true,
    }),
  ),
];
