// What the engine says of a Jarnac game, and what is being tapped.

/** @typedef {import("../../core/play.js").View & import("../../types/jarnac").GameFacts} View */
/**
 * @typedef {object} Draft
 * @property {"draw" | "exchange" | "steal" | "challenge"} mode
 * @property {string} typed
 * @property {number} line the line that the word extends, from 1
 * @property {string} given back to the bag
 * @property {string[]} verdicts
 * @property {{side: number, line: number}} place being set: a line from 1, or 0 for the reserve
 * @property {import("../photo/reading.js").Spot} spot the tile of a photograph that is being changed
 * @property {import("../../types/jarnac").PastEntry} slip what is being corrected in an earlier move
 */
/** @typedef {import("../../core/play.js").Play<View, Draft>} Table */

export const SIDES = [1, 2];

/** @param {number} side */
export const otherSide = (side) => (side === 1 ? 2 : 1);
