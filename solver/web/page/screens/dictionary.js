// The dictionary: a verdict, anagrams, patterns, and the words that this table allows or bans.

import { button, h, row } from "../core/dom.js";
import { change, redraw } from "../core/frame.js";
import { _ } from "../core/i18n.js";
import { icon, iconButton } from "../core/icons.js";
import { Lookup, outcome } from "../core/lookup.js";
import { houseWords } from "../core/preferences.js";
import { load, save } from "../core/store.js";
import { segments } from "../parts/form.js";
import { wordButton } from "../parts/tiles.js";
import { chosenRules, ruleOn, rulesPicker, verdictCards } from "./verdict.js";

/** @typedef {import("../types/routes").Answers["words"]} WordList */
/** @typedef {WordList["words"][number]} Found */

/** @typedef {"check" | "words" | "match" | "house"} Tab */

const WORDS_TOLD = 5;

/** @param {Found} found */
function marks({ rarity, standing, offensive }) {
  const warning = offensive ? "⚠" : "";
  if (standing === "probable") return `‡${warning}`;
  return rarity === "rare" ? `†${warning}` : warning;
}

/** What the chosen rules leave out, and the way to see it. @param {WordList} answer @param {() => unknown} showAll */
function leftOut({ left_out: count }, showAll) {
  if (!count) return null;
  const why =
    chosenRules() === "jarnac"
      ? _("Jarnac’s rules are on: 3 to 9 letters, and no interjection.")
      : _("Competition rules are on: 3 to 9 letters, and no interjection or conjugated verb.");
  const label =
    count === 1
      ? _("Show the word they leave out")
      : _("Show the {count} words they leave out", { count });
  return [h("p.note", {}, why), row(button(label, showAll, "quiet"))];
}

/** @param {WordList} answer */
function wordList({ words, total }) {
  if (!words.length) return h("p.empty.ask", {}, _("No word."));
  const groups = [...new Set(words.map(({ word }) => word.length))].map((length) => [
    h("h2.title", {}, _("{count} letters", { count: length })),
    h(
      "div.found",
      {},
      words
        .filter(({ word }) => word.length === length)
        .map((found) => wordButton(found.word, found.word + marks(found), found.rarity)),
    ),
  ]);
  const more =
    total > words.length &&
    h("p.note", {}, _("And {count} more.", { count: total - words.length }));
  const first = words.slice(0, WORDS_TOLD).map(({ word }) => word);
  const told = _("Words found: {total}. The first: {words}.", { total, words: first.join(", ") });
  return [
    h("p", { hidden: true, "data-told": told }),
    groups,
    more,
    words.some(marks) && h("p.note", {}, _("† rare · ‡ only probable · ⚠ offensive")),
  ];
}

function houseList() {
  const entries = Object.entries(houseWords()).sort();
  /** @param {[string, boolean]} entry */
  const line = ([word, isAllowed]) =>
    h(
      "li.under",
      {},
      wordButton(word, word, "quiet"),
      isAllowed ? _("allowed") : _("banned"),
      iconButton("bin", _("Forget {word}", { word }), () => change(() => ruleOn(word))),
    );
  const advice = _(
    "Look a word up to allow it or ban it. House words stay on this phone, and hold in every search and game.",
  );
  return [h("p.note", {}, advice), h("ul", {}, entries.map(line))];
}

/** @type {() => [Tab, string][]} */
const tabs = () => [
  ["check", _("Word")],
  ["words", _("Anagrams")],
  ["match", _("Pattern")],
  ["house", _("House")],
];

/**
 * @param {string} label @param {string} value
 * @param {(text: string) => unknown} edit @param {() => unknown} submit
 */
function searchField(label, value, edit, submit) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => edit(target.value);
  /** @param {Event & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    const hasScreenKeyboard = matchMedia("(pointer: coarse)").matches;
    if (hasScreenKeyboard) event.target.querySelector("input")?.blur();
    submit();
  }
  const input = h("input", {
    type: "search",
    name: "typed",
    value,
    placeholder: label,
    "aria-label": label,
    oninput,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "search",
  });
  const look = h(
    "button.main",
    { "aria-label": _("Look it up"), "data-repeats": true },
    icon("done"),
  );
  return h("form.search", { onsubmit }, input, look);
}

/** @param {string} word to look up at once @returns {import("../core/frame.js").Screen} */
export function dictionaryScreen(word) {
  /** @type {Tab} */
  let tab = "check";
  let typed = word || load("word", "");
  /** An answer is shown only while the field still holds its question. */
  let submitted = typed;
  /** @type {Lookup<"check">} */
  const verdict = new Lookup();
  /** @type {Lookup<"words" | "match">} */
  const list = new Lookup();

  function results() {
    if (!typed.trim() || typed !== submitted) return null;
    const rules = chosenRules();
    if (tab === "check")
      return outcome(verdict.of("check", { word: typed, rules, forms: true }), verdictCards);
    const found =
      tab === "words"
        ? list.of("words", { rack: typed, rules })
        : list.of("match", { pattern: typed, rules });
    return outcome(found, (answer) => [
      wordList(answer),
      leftOut(answer, () => chooseRules("any")),
    ]);
  }

  function submit() {
    submitted = typed;
    save("word", tab === "check" ? typed : null);
    verdict.retry();
    list.retry();
  }

  /** @param {string} text */
  function edit(text) {
    typed = text;
    redraw();
  }

  /** @param {string} rules */
  function chooseRules(rules) {
    save("rules", rules);
    change(submit);
  }

  /** @param {string} label */
  const search = (label) => [
    searchField(label, typed, edit, () => change(submit)),
    rulesPicker(chosenRules(), chooseRules),
    results(),
  ];
  const tables = {
    check: () => search(_("Is that a word?")),
    words: () => search(_("Letters, with ? for a blank")),
    match: () => search(_("A pattern: M?IS?N, *ZZ*")),
    house: houseList,
  };

  /** @param {Tab} chosen */
  function choose(chosen) {
    tab = chosen;
    change(submit);
  }

  save("word", typed);
  return {
    picture: () => ({
      title: _("Dictionary"),
      back: "",
      table: tables[tab](),
      dock: segments(_("Dictionary"), tabs(), tab, choose),
    }),
  };
}
