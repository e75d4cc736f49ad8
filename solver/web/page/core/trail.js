// The corrections of a game, for the undo arrow. The engine takes back moves; a correction rewrites
// the record, so the record before it is kept here. solver/session/trail.py does so for the prompt.

/** The game on the other side of a correction. `moves` is how many moves stand on this side. */
/** @typedef {{record: string, undone: string[], moves: number, sentence: string}} Mark */
/** @typedef {{made: Mark[], undone: Mark[]}} Trail */
/** @typedef {import("./play.js").View} View */

/** Each holds a whole record, and a phone's storage is small. */
const MOST_KEPT = 20;

/** @returns {Trail} */
export const newTrail = () => ({ made: [], undone: [] });

/** The trail once a line has been played. @param {Trail} trail @param {View} before @param {View} after @returns {Trail} */
export function extended({ made, undone }, before, after) {
  if (after.correction !== null) {
    const { record } = before;
    const mark = { record, undone: before.undone, moves: after.moves, sentence: after.correction };
    return { made: [...made, mark].slice(-MOST_KEPT), undone: [] };
  }
  return {
    made: made.filter(({ moves }) => moves <= after.moves),
    undone: after.happened.length ? [] : undone,
  };
}

/** The correction that is the last thing done, if no move has been made since. @param {Trail} trail @param {View} view */
export function lastCorrection({ made }, view) {
  const last = made.at(-1);
  return last?.moves === view.moves ? last : undefined;
}

/** The correction that was undone at this point of the game. @param {Trail} trail @param {View} view */
export function nextCorrection({ undone }, view) {
  const next = undone.at(-1);
  return next?.moves === view.moves ? next : undefined;
}
