// The position that this phone keeps from one pass to the next, and its earlier states for undo.

import { load, save } from "../../core/store.js";

/** The places to draw. It is the engine that judges what they hold. */
export const SIZES = { lines: 8, line: 9, reserve: 20 };
/** A place is a line from 1, or this. */
export const RESERVE = 0;

/**
 * @typedef {object} Position
 * @property {string[]} board of the side that has passed
 * @property {string} reserve
 * @property {string} thief_reserve which stands in for it under "own letters"
 * @property {number} free_lines the thief's
 * @property {{rules?: string, different_root?: boolean, own_letters?: boolean}} terms
 */

/** @type {Omit<Position, "terms">} */
export const EMPTY = { board: [], reserve: "", thief_reserve: "", free_lines: SIZES.lines };

/** @type {Position[]} */
const earlier = [];

/** An imported file may hold anything. @param {any} stored */
function isSound({ board, reserve, thief_reserve, free_lines, terms }) {
  if (!Array.isArray(board) || !Number.isInteger(free_lines) || !terms) return false;
  return [...board, reserve, thief_reserve].every((letters) => typeof letters === "string");
}

/** @returns {Position} */
export function kept() {
  const blank = { ...EMPTY, terms: {} };
  const stored = load("position", blank);
  return isSound(stored) ? stored : blank;
}

/** A change that goes on with the last one, for undo. @param {Partial<Position>} changes */
export const amend = (changes) => save("position", { ...kept(), ...changes });

/** A change that undo takes back by itself. @param {Partial<Position>} changes */
export function alter(changes) {
  earlier.push(kept());
  amend(changes);
}

export const mayUndo = () => earlier.length > 0;

export const undo = () => amend(earlier.pop() ?? {});

/** The letters that a Jarnac is made with. */
export function loot() {
  const { reserve, thief_reserve, terms } = kept();
  return terms.own_letters ? thief_reserve : reserve;
}

/** The change that sets those letters. @param {string} letters */
export const withLoot = (letters) =>
  kept().terms.own_letters ? { thief_reserve: letters } : { reserve: letters };

export const isBlank = () => !kept().board.some(Boolean) && !loot();

/** @param {number} place */
export const lettersAt = (place) => (place === RESERVE ? loot() : (kept().board[place - 1] ?? ""));

/** The change that writes these letters there. @param {number} place @param {string} letters */
export function withLettersAt(place, letters) {
  if (place === RESERVE) return withLoot(letters);
  const { board } = kept();
  return { board: [...board.slice(0, place - 1), letters, ...board.slice(place)] };
}
