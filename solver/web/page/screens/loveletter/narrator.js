// Love Letter by ear. My cards are secret, and so are the odds and the advice, which rest on them.

import { secret } from "../../core/announcer.js";
import { phrase } from "../../core/diction.js";
import { _, percent } from "../../core/i18n.js";
import { played, standing } from "./seats.js";
import { called, cardOf, namesOf, oddsOf } from "./view.js";

/** @typedef {import("./view.js").View} View */

/** Of each player's likely cards, so many are said. */
const ODDS_TOLD = 3;

/** @param {View} view @param {import("./view.js").Seat} player */
function likelyCards(view, player) {
  const odds = oddsOf(player).slice(0, ODDS_TOLD);
  const cards = odds
    .map(([card, chance]) => `${cardOf(view, card).name} ${percent(chance)}`)
    .join(", ");
  return cards && _("{name} may hold: {cards}", { name: called(player.name), cards });
}

/** @param {View} view */
function advice(view) {
  const { plays, effects, announcements, question } = view;
  const [best] = question ? [] : plays;
  const advised =
    best && phrase(cardOf(view, best.card).name, best.target && called(best.target), effects[0]);
  return [...announcements, advised && secret(_("Your best play: {play}", { play: advised }))];
}

/** @param {View} view */
function wholeTable(view) {
  const { players, hand, round, deck, prompt } = view;
  return [
    _("Round {round}. Cards in the deck: {count}.", { round, count: deck.length }),
    ...players.map((player) =>
      [standing(view, player), played(view, player)].filter(Boolean).join(". "),
    ),
    prompt,
    hand.length > 0 && secret(_("Your hand: {cards}.", { cards: namesOf(view, hand) })),
    ...players.map((player) => likelyCards(view, player)).map((text) => text && secret(text)),
  ];
}

/** @param {import("./view.js").Table} play @returns {import("../narration.js").Narrator} */
export const narratorOf = (play) => ({
  hasSecrets: true,
  event: ({ about, sentence }) =>
    ["hand", "draw", "sight"].includes(about.kind)
      ? secret(sentence, _("Card noted."))
      : { text: sentence },
  advice: () => advice(play.view),
  table: () => wholeTable(play.view),
});
