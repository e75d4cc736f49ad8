// The games that this phone keeps: each is its record, as the command line would save it.

import { load, names, save } from "./store.js";

/**
 * A game with `fields` has no record yet: they start it, and `earlier` holds those that undo goes back to.
 * @typedef {object} Saved
 * @property {string} id
 * @property {string} kind the address of its screen
 * @property {string} route
 * @property {number} at when it last changed
 * @property {string} [record]
 * @property {string[]} [undone]
 * @property {string} [title]
 * @property {boolean} [over]
 * @property {object} [fields]
 * @property {object[]} [earlier]
 */

/** The latest comes first. @param {string} [kind] @returns {Saved[]} */
export const savedGames = (kind) =>
  names("game.")
    .flatMap((name) => load(name, []))
    .filter((/** @type {Saved} */ game) => !kind || game.kind === kind)
    .sort((/** @type {Saved} */ a, /** @type {Saved} */ b) => b.at - a.at);

/** @param {string} kind @returns {Saved | undefined} */
export const currentGame = (kind) => load(`game.${load(`current.${kind}`, "")}`, undefined);

/** Stores it, as the game that its screen shows. @param {Saved} game */
export function keep(game) {
  save(`game.${game.id}`, game);
  save(`current.${game.kind}`, game.id);
}

/** @param {Saved} game */
export const discard = (game) => save(`game.${game.id}`, null);

/** @param {string} kind @param {string} route @returns {Saved} */
export function newGame(kind, route) {
  const at = Date.now();
  return { id: `${at}-${Math.random().toString(36).slice(2, 6)}`, kind, route, at };
}
