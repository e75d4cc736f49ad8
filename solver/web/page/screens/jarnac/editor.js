// Copying the table by touch: both boards and reserves, the turn, and the size of the next draw.

import { button, h, row } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { segments, titled } from "../../parts/form.js";
import { asking, draftRack } from "../../parts/rack.js";
import { cancelButton } from "../controls.js";
import { checkingDock, checkingPrompt, checkingTable } from "../photo/checking.js";
import { board, whichSide } from "./board.js";
import { currentShot, whoseBoard } from "./photo.js";
import { SIDES } from "./view.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {import("./view.js").Draft["place"]} Place */

/** @param {Table} play @param {Place} place */
function lettersAt({ view }, { side, line }) {
  const { board: words, reserve } = view.sides[side - 1];
  return line ? (words[line - 1] ?? "") : reserve;
}

/** @param {Table} play @param {Place} place @param {string} letters @param {Table["draft"]} [next] */
function write({ table, view }, { side, line }, letters, next) {
  if (!line) return table.set({ kind: "reserve", player: side }, letters, next);
  const words = [...view.sides[side - 1].board];
  words[line - 1] = letters;
  return table.set({ kind: "board", player: side }, words.join(" "), next);
}

/** Keeps what has been tapped, and opens the keypad on the next place, if any. @param {Table} play @param {Place} [next] */
function goTo(play, next) {
  const { place, typed = "" } = play.draft;
  const draft = next ? { place: { ...next }, typed: lettersAt(play, next) } : {};
  if (!place || typed === lettersAt(play, place)) return play.redraft(draft);
  const { side, line } = place;
  // The lines close up over one that is emptied.
  if (line && !typed && draft.place?.side === side && draft.place.line > line)
    draft.place.line -= 1;
  return write(play, place, typed, draft);
}

/** A new word leads to the next empty line, and the last of them to the reserve. @param {Table} play @param {Place} place */
function placeAfter(play, place) {
  const { side, line } = place;
  if (!line || lettersAt(play, place)) return undefined;
  const mayGoOn = play.draft.typed && line < play.view.sizes.lines;
  return { side, line: mayGoOn ? line + 1 : 0 };
}

/** @param {Table} play @param {number} side */
function editedBoard(play, side) {
  const { view } = play;
  const { place } = play.draft;
  const chosen = place?.side === side ? place.line : undefined;
  /** @param {number} line */
  function choose(line) {
    if (line !== chosen) return goTo(play, { side, line });
    return goTo(play, line ? placeAfter(play, { side, line }) : undefined);
  }
  return board(view.sides[side - 1], view.sizes, {
    isEdited: true,
    isToPlay: side === view.turn,
    doubted: view.doubts.flatMap(({ about }) => (about.player === side ? (about.line ?? []) : [])),
    chosen,
    choose,
  });
}

/** One of the engine's setters, each of which has a value as its `card`. @param {Table} play @param {string} title @param {string} kind @param {number} side @param {unknown} value */
function picker({ table }, title, kind, side, value) {
  /** @type {[unknown, string][]} */
  const choices = table
    .setters({ kind, player: side })
    .map(({ about, label }) => [about.card, label]);
  /** @param {any} card */
  const choose = (card) => table.set({ kind, player: side, card });
  return choices.length > 1 && segments(title, choices, value, choose);
}

/** @param {Table} play @param {number} side */
function nextDraw(play, side) {
  const title = _("Next draw: {name}", play.view.sides[side - 1]);
  const sizes = picker(play, title, "owed", side, play.view.next_draws[side - 1]);
  return sizes && titled(title, sizes);
}

/** @param {Table} play */
function clearButton({ table }) {
  const places = [...table.setters({ kind: "board" }), ...table.setters({ kind: "reserve" })];
  return button(_("Clear the table"), () => table.add(...places.map(({ line }) => line)), "quiet");
}

/** One side, for the checking of its photograph. @param {Table} play @param {number} side @returns {import("../photo/checking.js").Editor} */
const sideEditor = (play, side) => ({
  side: play.view.sides[side - 1],
  reserveName: _("Reserve"),
  lines: play.view.sizes.lines,
  chosen: play.draft.spot,
  choose: (spot) => play.redraft({ spot }),
  write: (line, letters) => write(play, { side, line }, letters),
  openKeypad: (line) => goTo(play, { side, line }),
});

/** @param {Table} play */
export function editorTable(play) {
  const shot = currentShot();
  if (shot) {
    const withKeypad = play.draft.place && editedBoard(play, shot.side);
    return [whoseBoard(shot), checkingTable(shot.reading, sideEditor(play, shot.side), withKeypad)];
  }
  const hasTiles = play.view.sides.some(({ board: words, reserve }) => words.length || reserve);
  return [
    h(
      "div.boards",
      {},
      SIDES.map((side) => editedBoard(play, side)),
    ),
    hasTiles &&
      !play.draft.place &&
      h(
        "div.rest",
        {},
        SIDES.map((side) => nextDraw(play, side)),
        clearButton(play),
      ),
  ];
}

/** @param {Table} play @param {Place} place */
function keypad(play, place) {
  const { view, draft } = play;
  const { typed = "" } = draft;
  const { side, line } = place;
  const { name } = view.sides[side - 1];
  const question = line ? _("{name}, line {line}", { name, line }) : _("Reserve: {name}", { name });
  return [
    asking(question, typed),
    row(
      cancelButton(play),
      button(_("Clear"), () => play.amend({ typed: "" }), "", { disabled: !typed }),
      button(_("That is all"), () => goTo(play)),
    ),
    draftRack(draft, {
      done: () => goTo(play, placeAfter(play, place)),
      least: 0,
      most: line ? view.sizes.longest_line : view.sizes.longest_reserve,
    }),
  ];
}

/** @param {Table} play */
function turn(play) {
  const { view, table } = play;
  /** Between two turns, the other side has just passed. @param {number} side */
  const choose = (side) => table.set({ kind: "turn", player: side, card: "jarnac" });
  return h(
    "div.turn",
    {},
    whichSide(_("Whose turn?"), view.sides, view.turn, choose),
    picker(play, _("At what point?"), "turn", view.turn, view.stage),
  );
}

/** @param {Table} play */
export function editorDock(play) {
  const { place } = play.draft;
  if (place) return keypad(play, place);
  const shot = currentShot();
  if (shot) {
    const editor = sideEditor(play, shot.side);
    const prompt = checkingPrompt(shot.reading, editor);
    return checkingDock(shot.reading, editor) ?? [asking(prompt), turn(play)];
  }
  return [!play.table.isTouched && asking(_("Tap a line or a reserve to change it.")), turn(play)];
}
