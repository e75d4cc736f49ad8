// The engine's answer for a JackMot game, and what is being tapped.

import { _ } from "../../core/i18n.js";

/** @typedef {import("../../types/routes").Answers["jackmot/follow"]} View */
/** @typedef {import("../../types/jackmot").Position} Cell */
/** @typedef {import("../../types/jackmot").Face} Face */
/** @typedef {import("../../types/jackmot").ReadyPlacement} Placement */
/** @typedef {import("../../types/jackmot").HandCard} Card */
/**
 * @typedef {object} Draft
 * @property {string} action the id of the action whose card is being tapped
 * @property {Cell} cell
 * @property {string[]} faces the letters of those that are finished
 * @property {string[]} fruits those of the faces, if each has its own
 * @property {string} typed
 * @property {boolean} isDown where the next card of a table that is being copied goes
 * @property {number} card the one of my hand whose cells are lit
 * @property {Placement} placement
 * @property {number[]} discards
 * @property {boolean} isHandSkipped
 * @property {boolean} isPrompted the page asks for the next card: the player has begun nothing
 */
/** @typedef {import("../../core/play.js").Play<View, Draft>} Table */

export const ROUTE = "jackmot/follow";

/** @returns {Record<string, string>} */
export const colourNames = () => ({ white: _("White"), black: _("Black") });

/** Letters as a card shows them: a dot must not pass for a full stop. @param {string} letters */
export const dotted = (letters) => letters.replaceAll(".", "•");

/** As a line names it. @param {Cell} cell */
export const at = ({ row, column }) => `${row},${column}`;

/** @param {Cell} cell @returns {(other: Cell) => boolean} */
export const sameAs = (cell) => (other) => other.row === cell.row && other.column === cell.column;

/** @param {import("../../core/play.js").Fact | undefined} about @returns {Cell | undefined} */
export const cellOf = (about) =>
  about?.cell ? { row: about.cell[0], column: about.cell[1] } : undefined;
