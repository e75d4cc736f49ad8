// One side's tiles beside their photograph, large enough to be tapped. A tap offers other letters.

import { phrase } from "../../core/diction.js";
import { button, h, keepInSight, row } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { icon, iconButton } from "../../core/icons.js";
import { key, rack } from "../../parts/rack.js";
import { tile as drawnTile } from "../../parts/tiles.js";
import { closeUp, picture } from "./picture.js";

/** @typedef {import("./reading.js").Reading} Reading */
/** @typedef {import("./reading.js").Tile} Tile */
/** @typedef {import("./reading.js").Spot} Spot */
/**
 * The table editor that has the letters. A place is a line from 1, or 0 for the reserve.
 * @typedef {object} Editor
 * @property {import("./reading.js").Side} side
 * @property {string} reserveName
 * @property {number} lines of a full board
 * @property {Spot} [chosen] the tile whose letters are on offer, until it writes or opens its keypad
 * @property {(spot?: Spot) => unknown} choose
 * @property {(place: number, letters: string) => unknown} write
 * @property {(place: number) => unknown} openKeypad
 */

const RESERVE = 0;
/** As many keys as fit beside the close-up. */
const MOST_LIKELY = 4;

/** @param {Editor} editor @param {number} place */
const lettersAt = ({ side }, place) => (place ? (side.board[place - 1] ?? "") : side.reserve);

/** A letter that the player has typed since is in no doubt. @param {Tile | undefined} tile @param {string} letter @returns {tile is Tile} */
const isInDoubt = (tile, letter) => tile?.letter === letter && tile.doubtful;

/** @param {Reading} reading @param {Editor} editor */
function tilesInDoubt(reading, { side }) {
  return [side.reserve, ...side.board].flatMap((letters, place) =>
    reading.tilesOf(letters, place).filter((tile, at) => isInDoubt(tile, letters[at])),
  );
}

/** @param {Reading} reading @param {Editor} editor @param {number} place */
function tileButtons(reading, editor, place) {
  const letters = lettersAt(editor, place);
  const tiles = reading.tilesOf(letters, place);
  return [...letters].map((letter, at) => {
    const tile = tiles[at];
    const doubt = isInDoubt(tile, letter) ? (tile.changed ? "changed" : "doubtful") : "";
    const isChosen = editor.chosen?.place === place && editor.chosen.at === at;
    const where = place
      ? _("Line {line}, letter {rank}", { line: place, rank: at + 1 })
      : editor.reserveName;
    const remark = { "": "", doubtful: _("to check"), changed: _("changed to make a word") }[doubt];
    const badge = doubt && h("span.badge", {}, doubt === "changed" ? h("s", {}, tile?.seen) : "?");
    const choose = () => editor.choose(isChosen ? undefined : { place, at });
    return button([drawnTile(letter), badge], choose, `seen.${doubt}`, {
      "aria-label": phrase(where, letter, remark),
      "aria-pressed": isChosen,
      "data-id": `seen ${place} ${at}`,
    });
  });
}

/** @param {Reading} reading @param {Editor} editor */
function tilesRead(reading, editor) {
  const { board } = editor.side;
  /** @param {number} place @param {string} name */
  const add = (place, name) =>
    button(icon("plus"), () => editor.openKeypad(place), "add", {
      "aria-label": name,
      title: name,
    });
  const lines = board.map((word, at) =>
    h("div.read-line", { "--letters": word.length }, tileButtons(reading, editor, at + 1)),
  );
  return h(
    "section.read",
    { "aria-label": _("What was read") },
    // The reserve comes first, and so is always in sight: no lexicon has checked it.
    h(
      "div.read-reserve",
      {},
      h("small", {}, editor.reserveName),
      tileButtons(reading, editor, RESERVE),
      add(RESERVE, _("Add to the reserve")),
    ),
    lines,
    board.length < editor.lines && add(board.length + 1, _("Add a word")),
  );
}

/** @param {Reading} reading @param {Editor} editor */
function chosenTile(reading, editor) {
  const { chosen } = editor;
  return chosen && reading.tilesOf(lettersAt(editor, chosen.place), chosen.place)[chosen.at];
}

/**
 * The photograph, and beside it the tiles; or, while its keypad is out, the editor's own `board`.
 * @param {Reading} reading @param {Editor} editor @param {import("../../core/dom.js").Child} [board]
 */
export function checkingTable(reading, editor, board) {
  const chosen = chosenTile(reading, editor);
  const ringed = chosen ? [chosen] : tilesInDoubt(reading, editor);
  return [
    !editor.side.board.length && reading.advice && h("p.said.mistyped", {}, reading.advice),
    h("div.checking", {}, picture(reading, ringed), board || tilesRead(reading, editor)),
  ];
}

/** What is left to do, in a sentence. @param {Reading} reading @param {Editor} editor */
export function checkingPrompt(reading, editor) {
  const count = tilesInDoubt(reading, editor).length;
  if (count) return _("To check: {count}. Tap a marked tile.", { count });
  if (!editor.side.reserve && !reading.side.reserve) return _("No reserve was seen.");
  return _("If a tile is misread, tap it.");
}

/** @param {Tile} tile */
function whyChanged({ seen, letter }) {
  if (!seen) return _("no tile was seen, and {letter} makes a word", { letter });
  return _("it looks like {seen}, but {letter} makes a word", { seen, letter });
}

/** The likely letters of the tile that was tapped, then all the others. @param {Reading} reading @param {Editor} editor */
export function checkingDock(reading, editor) {
  if (!editor.chosen) return null;
  const { place, at } = editor.chosen;
  const letters = lettersAt(editor, place);
  const tile = chosenTile(reading, editor);
  const leave = () => editor.choose();
  /** @param {string} letter */
  function pick(letter) {
    if (tile) reading.settle(tile, letter);
    if (letter === letters[at]) leave();
    else editor.write(place, letters.slice(0, at) + letter + letters.slice(at + 1));
  }
  const likely = [...new Set([letters[at], ...(tile?.likely ?? [])])].slice(0, MOST_LIKELY);
  keepInSight(".seen[aria-pressed=true]"); // on a short screen, the letters on offer may cover it
  return [
    isInDoubt(tile, letters[at]) && tile.changed && h("p.note.why-changed", {}, whyChanged(tile)),
    h(
      "div.likely",
      { role: "group", "aria-label": _("Likely letters") },
      tile && closeUp(reading, tile),
      likely.map((letter) => key(letter, () => pick(letter), "added", { "data-repeats": null })),
      iconButton("close", _("Cancel"), leave, { "data-key": "Escape" }),
    ),
    rack({ typed: "", count: 1, set: pick, done: pick }),
    row(
      button(_("Remove the tile"), () => pick("")),
      place !== RESERVE && button(_("Remove the line"), () => editor.write(place, "")),
      place !== RESERVE && button(_("Retype the line"), () => editor.openKeypad(place)),
    ),
  ];
}
