// The engine's answer in a Letter Jam game, and what is being tapped.

/** @typedef {import("../../types/routes").Answers["letterjam/follow"]} View */
/**
 * @typedef {object} Draft
 * @property {string} action the id of the action whose letters are being tapped
 * @property {string} typed
 * @property {string[]} tokens the cards of the clue, in order
 * @property {string} joker the letter that it stands for in my own clue
 * @property {number} advised which clue is shown
 * @property {string} stand while the table is set: the stand that was touched,
 * @property {number} mine or the place of one of my cards, from 1,
 * @property {string} letters or the kind of letters that are being listed
 */
/** @typedef {import("../../core/play.js").Play<View, Draft>} Table */

/** The card that is on my stand. @param {View} view */
export const currentCard = ({ cards }) => cards.find(({ current }) => current);

/** Its likeliest letter, once a clue has used it. @param {View["cards"][number]} [card] */
export const likeliest = (card) => (card?.clues.length ? card.odds[0] : undefined);
