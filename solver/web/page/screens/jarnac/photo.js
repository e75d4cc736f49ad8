// A photograph in a followed game: it sets one side in the table editor, where it is checked.

import { attempt } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { cameraButton, readPhoto } from "../photo/camera.js";
import { whichSide } from "./board.js";
import { otherSide, SIDES } from "./view.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {import("../photo/reading.js").Side} Side */
/**
 * @typedef {object} Shot
 * @property {import("../photo/reading.js").Reading} reading
 * @property {number} side whose it is, from 1
 * @property {Table["view"]} before the table without it
 * @property {boolean} setsTurn it does not, if the player was already setting the table
 * @property {Table} play
 */

/** @type {Shot | undefined} */
let shot;

/** @param {Side} side */
const lettersOf = ({ board, reserve }) => `${board} ${reserve}`;

/** The photograph that is being checked. It goes with its letters, which undo may move back. */
export function currentShot() {
  if (!shot?.reading.address) return undefined;
  const { before, play } = shot;
  const changed = SIDES.filter(
    (side) => lettersOf(play.view.sides[side - 1]) !== lettersOf(before.sides[side - 1]),
  );
  if (changed.length === 1) [shot.side] = changed;
  return shot;
}

// It lasts no longer than the editor, nor than the screen.
addEventListener("drawn", () => shot?.play.table.preview || shot?.reading.close());
addEventListener("hashchange", () => shot?.reading.close());

/** The side that has more of these words already; failing that, the opponent, or whoever plays. @param {Table["view"]} view @param {Side} read */
function likelySide({ sides, me, turn, stage }, read) {
  const [first, second] = sides.map(
    ({ board }) => board.filter((word) => read.board.includes(word)).length,
  );
  if (first !== second) return first > second ? 1 : 2;
  if (me) return otherSide(me);
  return stage === "jarnac" ? otherSide(turn) : turn;
}

/** @param {Table} play @param {string} kind @param {number} player @param {string} [card] */
const setter = ({ table }, kind, player, card) =>
  table.setters(card ? { kind, player, card } : { kind, player })[0].line.trim();

/** @param {Table} play @param {number} side @param {Side} letters */
const sideParts = (play, side, { board, reserve }) => [
  `${setter(play, "board", side)} ${board.join(" ")}`,
  `${setter(play, "reserve", side)} ${reserve}`,
];

/** An opponent's board is photographed when he has just passed. @param {Shot} taken @param {Side} letters */
function partsOf({ play, side, before, setsTurn }, letters) {
  const parts = sideParts(play, side, letters);
  if (!setsTurn) return parts;
  const [turn, stage] =
    side === before.me ? [before.turn, before.stage] : [otherSide(side), "jarnac"];
  return stage ? [...parts, setter(play, "turn", turn, stage)] : parts;
}

/** @param {Table} play @param {File} file */
async function take(play, file) {
  const reading = await readPhoto(file);
  const setsTurn = !play.table.preview;
  if (setsTurn) await play.table.show([]);
  const before = play.view;
  const taken = { reading, side: likelySide(before, reading.side), before, setsTurn, play };
  await play.table.touch(...partsOf(taken, reading.side));
  shot?.reading.close();
  shot = taken;
}

/** @param {Table} play */
export const gameCamera = (play) =>
  play.shown && !play.shown.computer && cameraButton((file) => attempt(() => take(play, file)));

/** Giving the letters to the other side gives this one back what it had. @param {Shot} taken */
export function whoseBoard(taken) {
  const { play, before } = taken;
  /** @param {number} side */
  async function give(side) {
    if (side === taken.side) return;
    const restored = sideParts(play, taken.side, before.sides[taken.side - 1]);
    const letters = play.view.sides[taken.side - 1];
    await play.table.touch(...restored, ...partsOf({ ...taken, side }, letters));
    taken.side = side;
  }
  return whichSide(_("Whose board?"), play.view.sides, taken.side, (side) =>
    attempt(() => give(side)),
  );
}
