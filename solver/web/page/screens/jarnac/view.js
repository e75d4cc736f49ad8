// The JSON of a Jarnac game, as docs/jarnac-game.md has it, and what is being tapped.

/** @typedef {{name: string, board: string[], reserve: string, score: number}} Side */
/** @typedef {{word: string, from: string | null, added: string, line: number | null, withheld?: boolean}} Laid */
/** @typedef {{told: "whether" | "where" | "all", jarnac: boolean, lines?: number[], new_words?: number, coup?: {plays: Laid[]}}} Told */
/**
 * @typedef {object} Facts
 * @property {Side[]} sides
 * @property {number} turn
 * @property {number | null} winner
 * @property {"start" | "draw" | "play" | "last_call" | "over"} expects
 * @property {number} owed
 * @property {number} bag
 * @property {Record<string, number>} tiles_left
 * @property {string} rules
 * @property {string[]} variants
 * @property {{side: number, number: number} | null} computer
 * @property {number | null} [even_level]
 * @property {Told | null} jarnac
 * @property {{plan: Laid[], reasons: string[]} | null} advice
 * @property {import("./review.js").Review | null} review
 * @property {import("./corrections.js").Past[]} correctable
 * @property {{loot: string, given: number, exchanged: number}} said
 */
/**
 * @typedef {object} Draft
 * @property {"exchange" | "steal" | "challenge" | "correct"} mode
 * @property {string} typed
 * @property {number} line the line that the word extends, from 1
 * @property {import("./composer.js").Word["offer"]} offer the words that the typed letters make
 * @property {string} given back to the bag
 * @property {string[]} verdicts
 * @property {{side: number, line: number}} place being corrected: a line from 1, or 0 for the reserve
 * @property {import("./corrections.js").Past} past the earlier move being corrected
 */
/** @typedef {import("../../core/play.js").Play<import("../../core/play.js").View & Facts, Draft>} Table */

export {};
