// The JSON of a JackMot game, as docs/jackmot.md has it, and what is being tapped.

/** @typedef {{row: number, column: number}} Cell */
/** @typedef {{letters: string, fruit: string | null}} Face */
/** @typedef {Cell & Face & {card: number, face: string, word: string, rows: {direction: string}[], outcome: string, line: string, remarks: string[], cautions: string[]}} Placement */
/** @typedef {Cell & {direction: string, cards: number, letters: string, owner: string | null, marker: string | null}} Row */
/** @typedef {{card: number, green: Face | null, pink: Face | null, text: string}} Card */
/**
 * @typedef {object} Facts
 * @property {string} colour
 * @property {string} turn
 * @property {string} mode
 * @property {string} crossing
 * @property {string} spelling
 * @property {string} expects
 * @property {{cells: (Cell & Face)[], rows: Row[], score: Record<string, number>, markers_left: Record<string, number>}} table
 * @property {Cell | null} last
 * @property {Cell[]} free
 * @property {(Row & {cells: Cell[]})[]} suites
 * @property {Card[]} hand
 * @property {{fruit: string, label: string}[]} fruits
 * @property {Placement[]} placements
 * @property {{card: number}[]} discard
 * @property {(Cell & {text: string})[]} threats
 * @property {string[]} notes
 * @property {{sizes: Record<string, number[]>}} said
 */
/**
 * @typedef {object} Draft
 * @property {string} action the id of the action whose card is being tapped
 * @property {Cell} cell
 * @property {string[]} faces the letters of those that are finished
 * @property {string} typed
 * @property {number} card the one of my hand whose cells are lit
 * @property {Placement} placement
 * @property {number[]} discards
 * @property {boolean} isHandSkipped
 */
/** @typedef {import("../../core/play.js").Play<import("../../core/play.js").View & Facts, Draft>} Table */

/** As a line names it. @param {Cell} cell */
export const at = ({ row, column }) => `${row},${column}`;
