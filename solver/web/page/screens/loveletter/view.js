// The engine's answer in a game of Love Letter, and the names of its players and cards.

import { _ } from "../../core/i18n.js";

/** @typedef {import("../../core/play.js").View & import("../../types/loveletter").GameFacts} View */
/** @typedef {import("../../types/loveletter").Seat} Seat */
/** @typedef {import("../../core/play.js").Fact["card"]} Card */
/** Its draft holds the player whose card is being tapped. @typedef {import("../../core/play.js").Play<View, {player: string}>} Table */

export const ROUTE = "loveletter/follow";
export const ME = "me";

/** @param {string} player */
export const called = (player) => (player === ME ? _("Me") : player);

/** @param {View} view @param {Card} card */
export function cardOf(view, card) {
  /** @type {Record<string, import("../../types/loveletter").CardFace>} */
  const cards = view.cards;
  return cards[String(card)];
}

/** @param {View} view @param {Card[]} cards */
export const namesOf = (view, cards) => cards.map((card) => cardOf(view, card).name).join(", ");

/** The cards that he may hold, the likeliest first. @param {Seat} seat */
export const oddsOf = ({ chances }) =>
  Object.entries(chances ?? {})
    .filter(([, chance]) => chance > 0)
    .sort((a, b) => b[1] - a[1]);
