// The verdict on a word, large enough to read across the table.

import { button, h, row } from "../core/dom.js";
import { change, refresh } from "../core/frame.js";
import { _ } from "../core/i18n.js";
import { Lookup, outcome } from "../core/lookup.js";
import { houseWords } from "../core/preferences.js";
import { openSheet } from "../core/sheet.js";
import { load, save } from "../core/store.js";
import { segments } from "../parts/form.js";
import { sentence, tiles, wordButton } from "../parts/tiles.js";

/** @typedef {import("../types/routes").Answers["check"]} Answer */
/** @typedef {Answer["words"][number]} Verdict */
/** @typedef {NonNullable<Verdict["definitions"]>[number]} Definition */

const SENSES = 3;
/** Its name would tell a player nothing. */
const OUR_LEXICON = "fr";

export const chosenRules = () => load("rules", "jarnac");

/** @param {string} rules @param {(rules: string) => unknown} choose */
export const rulesPicker = (rules, choose) =>
  segments(
    _("Rules"),
    [
      ["any", _("Any word")],
      ["jarnac", "Jarnac"],
      ["competition", _("Competition")],
    ],
    rules,
    choose,
  );

/** With no ruling, the lexicon decides again. @param {string} word @param {boolean} [isAllowed] */
export const ruleOn = (word, isAllowed) => save("house", { ...houseWords(), [word]: isAllowed });

/** @param {number} count */
const withholding = (count) =>
  count === 1
    ? _("Family mode hides one sense.")
    : _("Family mode hides {count} senses.", { count });

/** @param {Definition} definition */
function senses({ lemma, senses: all, url, withheld }) {
  const items = all.map((sense) => h("li", {}, sense));
  const rest = items.splice(SENSES);
  return h(
    "div.card.senses",
    {},
    h("h2", { lang: "fr" }, lemma),
    items.length > 0 && h("ol", { lang: "fr" }, items),
    rest.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, _("More senses")),
        h("ol", { lang: "fr", start: SENSES + 1 }, rest),
      ),
    // The Wiktionnaire's page would show what is withheld.
    withheld > 0
      ? h("p.note", {}, withholding(withheld))
      : h(
          "a",
          { href: url, target: "_blank", rel: "noreferrer" },
          _("Read it on the Wiktionnaire"),
        ),
  );
}

/** @param {string[]} forms */
const otherForms = (forms) =>
  h(
    "details.card",
    {},
    h("summary", {}, _("Its other forms")),
    h(
      "div.found",
      {},
      forms.map((form) => wordButton(form, form, "")),
    ),
  );

/** @param {Verdict} verdict */
function houseButton({ word, valid, reason }) {
  /** @param {string} label @param {boolean} [isAllowed] */
  const ruling = (label, isAllowed) =>
    button(label, () => change(() => ruleOn(word, isAllowed)), "quiet");
  if (reason === "compound") return false;
  if (word in houseWords()) return ruling(_("Forget our house rule"));
  if (valid) return ruling(_("Ban it at our table"), false);
  return (
    !["too_short", "too_long"].includes(reason ?? "") && ruling(_("Allow it at our table"), true)
  );
}

/** @param {Answer} answer */
export function verdictCards({ words: [verdict], said }) {
  const { valid, standing, rarity, offensive, suggestions, definitions, forms } = verdict;
  /** @type {Record<string, string>} */
  const standings = {
    sure: _("A sure word"),
    probable: _("A probable word"),
    attested: _("Only attested"),
  };
  const remarks = [
    valid && rarity === "rare" && _("a rare word"),
    offensive && standing && _("an offensive word"),
    verdict.lexicon !== OUR_LEXICON && _("lexicon: {value}", { value: verdict.lexicon }),
  ];
  return [
    h(
      valid ? "div.card.verdict.valid" : "div.card.verdict",
      { "data-told": true },
      tiles(said.spelling),
      h("strong.ask", {}, valid ? _("✓ Valid") : _("✗ Refused")),
      standing &&
        (valid || (standing === "attested" && !said.is_disputed)) &&
        h(`p.standing.${standing}`, {}, standings[standing]),
      sentence(said.why, "why", said.words),
      said.note && h("p", {}, said.note),
      h("p.note", { "data-untold": true }, remarks.filter(Boolean).join(" · ")),
    ),
    suggestions.length > 0 &&
      h(
        "div.found",
        {},
        suggestions.map((other) => wordButton(other, other, "")),
      ),
    row(houseButton(verdict)),
    definitions?.map(senses),
    forms && forms.length > 0 && otherForms(forms),
    said.credit && h("p.note", {}, said.credit),
  ];
}

/** Over any screen. It does not wait for the game, nor hold it up. @param {string} word @param {string} rules */
export function verdictSheet(word, rules = chosenRules()) {
  /** @type {Lookup<"check">} */
  const verdict = new Lookup();
  const house = JSON.stringify(houseWords());
  let under = rules;
  const sheet = openSheet(_("Dictionary"), () => [
    rulesPicker(under, (chosen) => change(() => (under = chosen))),
    outcome(verdict.of("check", { word, rules: under, forms: true }), verdictCards),
  ]);
  sheet.addEventListener("close", () => {
    if (house !== JSON.stringify(houseWords())) refresh();
  });
}
