// The dictionary: a verdict, anagrams, patterns, and the words that this table allows or bans.

import { ask, circumstances } from "../core/client.js";
import { h } from "../core/dom.js";
import { attempt, change } from "../core/frame.js";
import { _ } from "../core/i18n.js";
import { icon, iconButton } from "../core/icons.js";
import { houseWords } from "../core/preferences.js";
import { load, save } from "../core/store.js";
import { segments } from "../parts/form.js";
import { wordButton } from "../parts/tiles.js";
import { chosenRules, ruleOn, rulesPicker, verdictCards } from "./verdict.js";

/** @typedef {{word: string, rarity: string, standing: string, offensive: boolean}} Found */

/** Each search's route, with the field that takes what is typed. @type {Record<string, string>} */
const FIELDS = { check: "word", words: "rack", match: "pattern" };

/** @param {Found} found */
const marks = ({ rarity, standing, offensive }) =>
  (standing === "probable" ? "‡" : rarity === "rare" ? "†" : "") + (offensive ? "⚠" : "");

/** @param {{words: Found[], total: number}} answer */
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
  return [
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
  const said = _(
    "Look a word up to allow it or ban it. House words stay on this phone, and hold in every search and game.",
  );
  return [h("p.note", {}, said), h("ul", {}, entries.map(line))];
}

/** @param {string} word to look up at once @returns {import("../core/frame.js").Screen} */
export function dictionaryScreen(word) {
  let route = "check";
  let typed = word || load("word", "");
  let asked = "";
  /** @type {any} */
  let answer;

  function search() {
    const question = JSON.stringify([route, typed, chosenRules(), circumstances()]);
    if (question === asked && answer) return;
    answer = undefined;
    if (!typed.trim() || !FIELDS[route]) return;
    attempt(async () => {
      answer = await ask(route, { [FIELDS[route]]: typed, rules: chosenRules() });
      asked = question;
      save("word", route === "check" ? typed : null);
    });
  }

  /** @param {() => unknown} work */
  const searchAfter = (work) => change(() => [work(), search()]);

  function field() {
    const label = {
      check: _("Is that a word?"),
      words: _("Letters, with ? for a blank"),
      match: _("A pattern: M?IS?N, *ZZ*"),
    }[route];
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) => (typed = target.value);
    const plain = {
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      enterkeyhint: "search",
    };
    const input = h("input", {
      type: "search",
      name: "typed",
      value: typed,
      placeholder: label,
      "aria-label": label,
      oninput,
      ...plain,
    });
    /** @param {Event} event */
    function onsubmit(event) {
      event.preventDefault();
      if (matchMedia("(pointer: coarse)").matches) input.blur(); // puts the keyboard away
      searchAfter(() => null);
    }
    return h(
      "form.search",
      { onsubmit },
      input,
      h("button.main", { "aria-label": _("Look it up") }, icon("done")),
    );
  }

  /** @type {() => [string, string][]} */
  const tabs = () => [
    ["check", _("Word")],
    ["words", _("Anagrams")],
    ["match", _("Pattern")],
    ["house", _("House")],
  ];
  const results = () =>
    answer && (route === "check" ? verdictCards(answer, search) : wordList(answer));
  return {
    open: search,
    picture: () => ({
      title: _("Dictionary"),
      back: "",
      table: FIELDS[route]
        ? [
            field(),
            rulesPicker(chosenRules(), (rules) => searchAfter(() => save("rules", rules))),
            results(),
          ]
        : houseList(),
      dock: segments(_("Dictionary"), tabs(), route, (chosen) =>
        searchAfter(() => (route = chosen)),
      ),
    }),
  };
}
