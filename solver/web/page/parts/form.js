// A form's controls. Each writes into a plain object, which is sent as a route's fields.

import { known } from "../core/client.js";
import { button, h } from "../core/dom.js";
import { change } from "../core/frame.js";

/** @typedef {import("../core/dom.js").Child} Child */
/** @typedef {Record<string, any>} Values */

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

/** What a route's options are when nothing is chosen. @param {string} route @returns {Values} */
export const defaults = (route) =>
  Object.fromEntries((known.options[route] ?? []).map((o) => [o.name, o.default]));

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
  return titled(
    title,
    segments(title, choices, value, (chosen) => change(() => set(chosen))),
    words[value]?.[1],
  );
}

/**
 * A name for each seat, with buttons for one more and one fewer.
 * @param {string[]} names @param {(seat: number) => string} labelOf @param {number} least @param {number} most
 * @param {[string, string]} labels of those two buttons
 */
export const seats = (names, labelOf, least, most, [more, fewer]) => [
  names.map((name, at) =>
    textField(labelOf(at), name, (text) => names.splice(at, 1, text), { maxlength: 20 }),
  ),
  h(
    "div.row",
    {},
    button(more, () => change(() => names.push("")), "", {
      disabled: names.length >= most,
      "data-repeats": true,
    }),
    button(fewer, () => change(() => names.pop()), "", {
      disabled: names.length <= least,
      "data-repeats": true,
    }),
  ),
];
