// The JSON of a Letter Jam game, as docs/letterjam.md has it, and what is being tapped.

/** @typedef {{card: string, name: string, letter: string | null}} Stand */
/** @typedef {Stand & {number: number | null, length: number, red: number, result: string | number | null}} Player */
/** @typedef {{letter: string, probability: number, words: string[]}} Odds */
/** @typedef {{number: number | null, current: boolean, clues: string[], letter: string | null, odds: Odds[], safe: boolean, verdict: string | null}} MyCard */
/** @typedef {{word: string, tokens: string[], chances: Record<string, number>, announcement: string, line: string}} Advised */
/** @typedef {{word: string, points: number, chance: number, cards: string[]}} FinalWord */
/** @typedef {{players: {name: string | null, word: string | null, points: number}[]}} Score */
/**
 * @typedef {object} Facts
 * @property {string} awaits
 * @property {string[]} awaited
 * @property {Player[]} players
 * @property {(Stand & {left: number})[]} neutral
 * @property {string[]} bonus
 * @property {{red: number, green: number, locked: number}} tokens
 * @property {{word: string, tokens: string[]} | null} last_clue
 * @property {MyCard[]} cards
 * @property {{clues: Advised[], notes: string[]} | null} advice
 * @property {FinalWord[] | null} final_words
 * @property {Score | null} score
 */
/**
 * @typedef {object} Draft
 * @property {string} action the id of the action whose letters are being tapped
 * @property {string} typed
 * @property {string[]} tokens the cards of the clue, in order
 * @property {string} joker the letter that it stands for in my own clue
 * @property {number} advised which clue is shown
 */
/** @typedef {import("../../core/play.js").Play<import("../../core/play.js").View & Facts, Draft>} Table */

export const ME = "P1";
export const JOKER = "*";
