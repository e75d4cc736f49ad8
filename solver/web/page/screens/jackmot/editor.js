// Copying a table: its cards, by touching their cells; then its markers, and whose turn it is.

import { button, h, row } from "../../core/dom.js";
import { encoded, fileButton } from "../../core/files.js";
import { attempt, refuse } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { leaving, openMenu, openSheet } from "../../core/sheet.js";
import { segments, titled } from "../../parts/form.js";
import { asking } from "../../parts/rack.js";
import { cancelButton } from "../controls.js";
import { cardPad, tappedCard } from "./cards.js";
import { grid } from "./grid.js";
import { scores } from "./scores.js";
import { at, dotted, ROUTE, sameAs } from "./view.js";

/** @typedef {import("./view.js").Cell} Cell */
/** @typedef {import("./view.js").Table} Table */
/** @typedef {import("./view.js").View} View */
/** @typedef {View["suites"][number]} Suite */
/** @typedef {View["setters"][number]} Setter */
/** @typedef {import("../../core/sheet.js").Entry} Entry */

/** How far from the cards a cell can be touched. In reading order, a card may touch no other yet. */
const REACH = { rows: 3, columns: 6 };

/** The same spot, as another answer numbers it. @param {Cell} cell @param {View} from @param {View} to */
const renumbered = (cell, from, to) => ({
  row: cell.row - from.origin.row + to.origin.row,
  column: cell.column - from.origin.column + to.origin.column,
});

/** A part names its cell as the game had it. @param {Table} play @param {Cell} cell @param {string} card */
const cardPart = (play, cell, card) =>
  `${at(renumbered(cell, play.view, play.shown ?? play.view))} ${card}`;

/** @param {View} view @returns {Cell[]} */
function emptyCells({ table, origin }) {
  const cards = table.cells.length ? table.cells : [origin];
  /** @param {number[]} numbers @param {number} reach */
  function around(numbers, reach) {
    const first = Math.min(...numbers) - reach;
    const length = Math.max(...numbers) + reach - first + 1;
    return Array.from({ length }, (_unused, step) => first + step);
  }
  const [rows, columns] = [cards.map(({ row }) => row), cards.map(({ column }) => column)];
  const taken = new Set(table.cells.map(at));
  return around(rows, REACH.rows)
    .flatMap((row) => around(columns, REACH.columns).map((column) => ({ row, column })))
    .filter((cell) => !taken.has(at(cell)));
}

/** The first empty cell after this one. @param {View} view @param {Cell} cell @param {boolean} isDown @returns {Cell} */
function nextCell(view, { row, column }, isDown) {
  const next = isDown ? { row: row + 1, column } : { row, column: column + 1 };
  return view.table.cells.some(sameAs(next)) ? nextCell(view, next, isDown) : next;
}

/** @param {Table} play @param {string} kind @param {Suite} suite */
const settersOf = (play, kind, { row, column, direction }) =>
  play.table.setters({ kind, target: direction, cell: [row, column] });

/** @param {Table} play @param {Cell} cell @param {string} letters */
function openCard(play, cell, letters) {
  const suites = play.view.suites.filter(({ cells }) => cells.some(sameAs(cell)));
  const markers = suites.flatMap((suite) =>
    settersOf(play, "marker", suite).map(
      ({ label, line }) =>
        /** @type {Entry} */ ([
          [label, h("small", {}, dotted(suite.letters))],
          () => play.table.add(line),
        ]),
    ),
  );
  openMenu(dotted(letters), [
    [_("Correct this card"), () => play.redraft({ action: "fix", cell })],
    [_("Take this card off"), () => play.table.add(cardPart(play, cell, "-"))],
    ...markers,
  ]);
}

/** @param {Table} play */
function table(play) {
  const { view, draft } = play;
  /** @param {Cell & {letters?: string}} cell */
  function tap(cell) {
    if (cell.letters) openCard(play, cell, cell.letters);
    else play.redraft({ ...play.draft, action: "copy", cell });
  }
  return [scores(view), grid(view, { empty: emptyCells(view), proposed: tappedCard(draft), tap })];
}

/** After a new card, the pad stays open on the next cell of its row. @param {Table} play @param {Cell} cell */
function pad(play, cell) {
  const { view, draft } = play;
  const { action, isDown = false } = draft;
  /** @param {string[]} faces */
  const done = ([card]) =>
    attempt(async () => {
      await play.table.touch(cardPart(play, cell, card));
      const next = nextCell(play.view, renumbered(cell, view, play.view), isDown);
      if (action === "copy") play.draft = { action, isDown, cell: next };
    });
  const close = cancelButton(play, action === "copy" ? _("No more cards") : _("Cancel"));
  const turn = () => play.amend({ isDown: !isDown });
  const way = button(isDown ? _("Next ↓") : _("Next →"), turn, "", { "data-id": "way" });
  return cardPad(play, [[_("The card's letters"), view.sizes]], done, [
    close,
    action === "copy" && way,
  ]);
}

/**
 * @param {Table} play @param {string} title @param {Setter[]} setters
 * @param {(about: Setter["about"]) => boolean} isSo whether the table is already as one says
 */
const choice = (play, title, setters, isSo) =>
  segments(
    title,
    setters.map(({ line, label }) => [line, label]),
    setters.find(({ about }) => isSo(about))?.line ?? "",
    (line) => play.table.add(line),
  );

/** @param {string} title @param {import("../../core/dom.js").Child} control */
const labelled = (title, control) => h("div.labelled", {}, h("span.title", {}, title), control);

/** @param {Table} play @param {Suite} suite */
function owner(play, suite) {
  const word = dotted(suite.letters);
  const title = _("Whose is {word}?", { word });
  const setters = settersOf(play, "owner", suite);
  return labelled(
    suite.marker === "jackmot" ? `★ ${word}` : word,
    choice(play, title, setters, ({ player }) => player === suite.owner),
  );
}

/** A table file takes the place of all that was touched. @param {Table} play @param {File} file */
async function copyFile(play, file) {
  const fields = { file: await encoded(file) };
  const { file_parts } = await play.peek("", { route: ROUTE, fields });
  if (file_parts.length) await play.table.show([file_parts.join("; ")]);
  else refuse(_("This file is a saved game, not a table."));
}

/** What seldom needs saying. @param {Table} play */
function openMore(play) {
  const mine = _("I play");
  const seat = _("Next for our colour");
  const pile = _("The pile");
  /** @param {File} file */
  const open = (file) => leaving(() => attempt(() => copyFile(play, file)))();
  openSheet(_("Set the table"), () => {
    const { view, table } = play;
    return h(
      "div.form",
      {},
      titled(
        mine,
        choice(play, mine, table.setters({ kind: "me" }), ({ player }) => player === view.colour),
      ),
      view.seat &&
        titled(
          seat,
          choice(play, seat, table.setters({ kind: "seat" }), ({ player }) => player === view.seat),
        ),
      titled(
        pile,
        h(
          "div.stacked",
          {},
          choice(play, pile, table.setters({ kind: "pile" }), ({ word }) => word === view.pile),
        ),
      ),
      row(fileButton(_("Open a table file"), open)),
    );
  });
}

/** @param {Table} play */
function dock(play) {
  const { view, draft, table } = play;
  if (draft.cell) return pad(play, draft.cell);
  const turn = _("To play");
  return [
    !view.suites.length && asking(_("Tap a cell, then give its card.")),
    view.suites.length > 0 &&
      h(
        "div.owners",
        {},
        view.suites.map((suite) => owner(play, suite)),
      ),
    labelled(turn, [
      choice(play, turn, table.setters({ kind: "turn" }), ({ player }) => player === view.turn),
      button(_("More"), () => openMore(play)),
    ]),
  ];
}

/** @param {Table} play */
export const editorOf = (play) => ({ table: () => table(play), dock: () => dock(play) });
