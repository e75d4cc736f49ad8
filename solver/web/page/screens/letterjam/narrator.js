// Letter Jam by ear. No player may hear his own letter, so whatever names a letter is secret.

import { secret } from "../../core/announcer.js";
import { phrase } from "../../core/diction.js";
import { _, percent } from "../../core/i18n.js";
import { cardName, finalWordName } from "./mine.js";
import { clueBegun, progressName, standName, tokensLeft } from "./stands.js";
import { currentCard } from "./view.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {Table["view"]} View */

/** The kinds of events that the whole table sees. */
const OPEN = ["players", "next", "right", "wrong", "spell", "miss", "end", "take", "bonus"];
const OF_TOKENS = ["used up", "unlocked", "last token", "knows", "unsure", "reached"];

/** @param {View} view @param {import("../../types/session").Event} event */
function eventLine({ stands }, { about, sentence }) {
  if ([...OPEN, ...OF_TOKENS].includes(about.kind)) return { text: sentence };
  if (about.kind !== "clue") return secret(sentence, _("Noted."));
  const giver = stands.find(({ card }) => card === about.player);
  if (giver?.kind === "mine") return secret(sentence, _("Your clue is noted."));
  return secret(sentence, _("{name} has given a clue.", { name: giver?.name }));
}

/** @param {string[]} names of the cards, in the order of the tokens */
const tokensOn = (names) =>
  names.map((name, at) => _("Token {number}: {name}.", { number: at + 1, name })).join(" ");

/** @param {View} view @param {import("../../types/letterjam").SeatAdvice} advice */
function advisedClue({ stands }, { clues, notes }, chosen = 0) {
  const clue = clues.at(chosen);
  if (!clue) return notes;
  /** @param {string} card */
  const nameOf = (card) => stands.find((stand) => stand.card === card)?.name ?? "";
  const chances = Object.entries(clue.chances).map(
    ([card, chance]) => `${nameOf(card)} ${percent(chance)}`,
  );
  return [
    _("Your clue: {word}.", clue),
    tokensOn(clue.tokens.map(nameOf)),
    chances.length > 0 && _("Chances of reading it: {list}.", { list: chances.join(", ") }),
    ...clue.remarks,
    ...notes,
  ];
}

/** @param {Table} play */
function advice(play) {
  const { view, draft } = play;
  const verdict = currentCard(view)?.verdict;
  const [finalWord] = view.final_words ?? [];
  const texts = [
    view.laying.length > 0 && tokensOn(view.laying.map(({ name }) => name)),
    verdict,
    finalWord && _("Your best final word: {word}.", { word: finalWordName(view, finalWord, 0) }),
  ];
  const clue = view.advice && !clueBegun(play) ? advisedClue(view, view.advice, draft.advised) : [];
  return [...texts, ...clue].map((text) => text && secret(text));
}

/** @param {Table} play */
function wholeTable(play) {
  const { view } = play;
  if (view.score) {
    const lines = view.score.players.map(({ word, points }, at) =>
      phrase(view.stands[at].name, word ?? _("A wrong word"), _("{points} points", { points })),
    );
    return [...lines, view.prompt];
  }
  const seen = view.stands.filter(({ kind, letter }) => letter && kind !== "mine");
  return [
    ...view.stands.map((stand) => {
      const progress = progressName(view, stand);
      return progress && phrase(stand.name, progress);
    }),
    tokensLeft(view),
    view.prompt,
    ...seen.map((stand) => stand.kind !== "joker" && secret(standName(stand))),
    ...view.cards.map((card) => (card.letter || card.clues.length > 0) && secret(cardName(card))),
  ];
}

/** @param {Table} play @returns {import("../narration.js").Narrator} */
export const narratorOf = (play) => ({
  hasSecrets: true,
  event: (event) => eventLine(play.view, event),
  remark: (message) => secret(message, _("Lettrier has a remark for you.")),
  advice: () => advice(play),
  table: () => wholeTable(play),
});
