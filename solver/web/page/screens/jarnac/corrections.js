// Putting a game right: an earlier move, or the boards as they lie.

import { button, row } from "../../core/dom.js";
import { change } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { openMenu } from "../../core/sheet.js";
import { asking, rack } from "../../parts/rack.js";
import { tiles } from "../../parts/tiles.js";
import { cancelButton } from "../game.js";
import { board } from "./board.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {import("../../core/sheet.js").Entry} Entry */
/** @typedef {import("../../types/jarnac").Correctable} Past */

/**
 * A side's board, whose every place opens the rack.
 * @param {Table} play @param {number} side from 1 @param {string} name its title
 */
export function editedBoard(play, side, name, look = {}) {
  const { board: words, reserve } = play.view.sides[side - 1];
  const { place } = play.draft;
  /** @param {number} line */
  const choose = (line) =>
    play.redraft({ place: { side, line }, typed: line ? words[line - 1] : reserve });
  return board({ ...play.view.sides[side - 1], name }, play.view.sizes, {
    ...look,
    choose,
    isEdited: true,
    chosen: place?.side === side ? place.line : undefined,
  });
}

/**
 * The rack, for the place or the earlier move that was chosen; else nothing.
 * @param {Table} play @param {string[]} names the boards' titles
 */
export function correctionRack(play, names = play.view.sides.map(({ name }) => name)) {
  const { view, draft } = play;
  const { place, past, typed = "" } = draft;
  /** @param {string} letters */
  const set = (letters) => Object.assign(draft, { typed: letters });
  const clear = button(_("Clear"), () => change(() => set("")), "", { disabled: !typed });
  if (past) {
    const question = _("In place of {letters}:", { letters: past.word ?? past.letters });
    return [
      asking(question, typed),
      row(cancelButton(play)),
      rack({ typed, set, done: (letters) => play.act("fix", `${past.number} ${letters}`) }),
    ];
  }
  if (!place) return null;
  const { side, line } = place;
  const name = names[side - 1];
  const { board: words } = view.sides[side - 1];
  /** @param {string} letters */
  function done(letters) {
    const lines = Object.assign([...words], { [line - 1]: letters });
    return line
      ? play.act("board", `${side} ${lines.join(" ")}`)
      : play.act("reserve", `${side} ${letters}`);
  }
  const question = line ? _("{name}, line {line}", { name, line }) : _("Reserve: {name}", { name });
  return [
    asking(question, typed),
    row(cancelButton(play), clear),
    rack({
      typed,
      set,
      done,
      least: 0,
      most: line ? view.sizes.longest_line : view.sizes.longest_reserve,
    }),
  ];
}

/** @param {Table} play @param {() => unknown} leave */
export function correctionDock(play, leave) {
  const finish = button(_("Done"), leave, "main", {
    "data-key": "Enter",
  });
  return [
    asking(_("Tap a line or a reserve to change it.")),
    row(
      button(_("Whose turn?"), () => chooseTurn(play)),
      finish,
    ),
  ];
}

/** @param {Table} play */
function chooseTurn(play) {
  /** @param {import("../../types/jarnac").SideReport} side @param {number} at @returns {Entry[]} */
  const stages = ({ name }, at) => [
    [_("{name} is about to draw", { name }), () => play.act("turn", `${at + 1} start`)],
    [_("{name} has drawn, and plays", { name }), () => play.act("turn", `${at + 1} play`)],
    [_("{name} may call Jarnac", { name }), () => play.act("turn", `${at + 1} jarnac`)],
  ];
  openMenu(_("Whose turn?"), play.view.sides.flatMap(stages));
}

/** @param {Table} play */
export function choosePast(play) {
  const { correctable, sides } = play.view;
  /** @param {Past} past @returns {Entry} */
  function offer(past) {
    const { name } = sides[past.side - 1];
    const what = past.word ? _("{name} lays", { name }) : _("{name} draws", { name });
    return [[what, tiles(past.word ?? past.letters ?? "")], () => play.redraft({ past })];
  }
  openMenu(_("Which move was wrong?"), correctable.map(offer).reverse());
}
