// The games that this phone keeps: each is its record, as the command line would save it.
// Every game is written here, and never over moves that its writer has not seen.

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
 * @property {string} [opening] the record that its form gave, for as long as nothing is played
 * @property {object} [fields]
 * @property {object[]} [earlier]
 */

/** Lines that change though nobody plays: a newer format's title, and this phone's family mode. */
const INCIDENTAL = /^(# lettrier .* \d+|family (yes|no)|)$/;

/** The game is no longer what its writer last read. */
export class Stale extends Error {}

/** The latest comes first. @param {string} [kind] @returns {Saved[]} */
export const savedGames = (kind) =>
  names("game.")
    .flatMap((name) => load(name, []))
    .filter((/** @type {Saved} */ game) => !kind || game.kind === kind)
    .sort((/** @type {Saved} */ a, /** @type {Saved} */ b) => b.at - a.at);

/** @param {string} id @returns {Saved | undefined} */
const gameOf = (id) => load(`game.${id}`, undefined);

/** The game under way. @param {string} kind */
export const currentGame = (kind) => gameOf(load(`current.${kind}`, ""));

/** @param {Saved} game */
export const isCurrent = ({ kind, id }) => load(`current.${kind}`, "") === id;

/** Looking at a past game leaves the game under way as it is. @param {Saved} game */
export const addressOf = (game) => (isCurrent(game) ? game.kind : `${game.kind}/${game.id}`);

/** The first part of the address: on the screen of a game, its kind. */
export const shownKind = () => location.hash.slice(1).split("/")[0];

/** The game that the address names, or else the one under way. @param {string} kind */
export function shownGame(kind) {
  const named = gameOf(location.hash.split("/")[1] ?? "");
  return named?.kind === kind ? named : currentGame(kind);
}

/** @param {Partial<Saved>} game */
function linesOf({ record, fields }) {
  if (record === undefined) return [JSON.stringify(fields)];
  return record.split("\n").filter((line) => !INCIDENTAL.test(line));
}

/** Whether a game has all the moves of another, and perhaps more. @param {Partial<Saved>} game @param {Partial<Saved>} other */
function holds(game, other) {
  const lines = linesOf(game);
  return linesOf(other).every((line, at) => line === lines[at]);
}

/** @param {Partial<Saved>} game @param {Partial<Saved>} other */
export const haveSameMoves = (game, other) => holds(game, other) && holds(other, game);

/** Whether these are one game, at one point. @param {Saved} [game] @param {Saved} [other] */
export const areSame = (game, other) =>
  game && other ? game.id === other.id && haveSameMoves(game, other) : game === other;

/** Whether it was only set up. @param {Saved} game */
export const isEmpty = (game) =>
  game.opening !== undefined &&
  !game.undone?.length &&
  haveSameMoves(game, { record: game.opening });

/**
 * Stores a game in place of `basis`, which is what its writer last read; a new game has none.
 * @param {Saved} game @param {Saved} [basis] @throws {Stale}
 */
export function keep(game, basis) {
  if (!areSame(gameOf(game.id), basis)) throw new Stale();
  save(`game.${game.id}`, isEmpty(game) ? game : { ...game, opening: undefined });
}

/** @param {Saved} game */
export const discard = (game) => save(`game.${game.id}`, null);

/** The game before it stays among the past ones, unless it is empty. @param {Saved} game */
export function makeCurrent(game) {
  const before = currentGame(game.kind);
  if (before && before.id !== game.id && isEmpty(before)) discard(before);
  save(`current.${game.kind}`, game.id);
}

/** The versions of one game have the same id, but for the + signs at its end. @param {Saved} game */
const stemOf = ({ id }) => id.replace(/\++$/, "");

/** @param {Saved} game */
export const versionsOf = (game, among = savedGames(game.kind)) =>
  among.filter((other) => stemOf(other) === stemOf(game));

/**
 * Takes in a game from elsewhere, and loses no move of either side. A twin has other moves than
 * the versions that are here, and is kept beside them.
 * @param {Saved} game @returns {{kept: Saved, outcome: "new" | "known" | "continued" | "twin"}}
 */
export function addGame(game) {
  const versions = versionsOf(game);
  const fuller = versions.find((here) => holds(here, game));
  if (fuller) return { kept: fuller, outcome: "known" };
  const shorter = versions.find((here) => holds(game, here));
  const kept = { ...game, id: shorter?.id ?? game.id };
  while (!shorter && gameOf(kept.id)) kept.id += "+";
  keep(kept, shorter);
  if (shorter) return { kept, outcome: "continued" };
  return { kept, outcome: versions.length ? "twin" : "new" };
}

/** @param {string} kind @param {string} route @returns {Saved} */
export function newGame(kind, route) {
  const at = Date.now();
  return { id: `${at}-${Math.random().toString(36).slice(2, 6)}`, kind, route, at };
}
