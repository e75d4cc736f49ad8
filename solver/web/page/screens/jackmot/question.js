// A question to the table: its cells are marked on the grid, and each choice bears its cell's number.

import { secretly } from "../../core/announcer.js";
import { button, h } from "../../core/dom.js";
import { _, capitalised } from "../../core/i18n.js";
import { openMenu } from "../../core/sheet.js";
import { sentence } from "../../parts/tiles.js";
import { cellOf, sameAs } from "./view.js";

/** @typedef {import("./view.js").Cell} Cell */
/** @typedef {import("./view.js").Table} Table */

/** The cells of the question that is being asked, each once. @param {Table} play */
export function askedCells({ view, draft }) {
  const cells = draft.action ? [] : view.choices.flatMap(({ about }) => cellOf(about) ?? []);
  return cells.filter((cell, place) => cells.findIndex(sameAs(cell)) === place);
}

/** Answers by a tap on the grid, or asks which of that cell's choices. @param {Table} play @param {Cell} cell */
export function chooseAt(play, cell) {
  const here = play.view.choices.filter(({ about }) => {
    const other = cellOf(about);
    return other && sameAs(cell)(other);
  });
  if (here.length === 1) return play.send(here[0].line);
  openMenu(
    play.view.question ?? "",
    here.map(({ label, line }) => [capitalised(label), () => play.send(line)]),
  );
}

/** @param {Table} play */
export function question(play) {
  const { view } = play;
  const cells = askedCells(play);
  const buttons = view.choices.map(({ label, line, about }, place) => {
    const cell = cellOf(about);
    const number = cell && cells.length > 1 && cells.findIndex(sameAs(cell)) + 1;
    const badge = number && h("b.cell-number", {}, number);
    return button([badge, h("span", {}, capitalised(label))], () => play.send(line), "choice", {
      "data-id": line,
      "data-key": number || place + 1,
    });
  });
  return [
    secretly(
      sentence(view.question ?? "", "ask", view.words),
      _("Lettrier has a question for you."),
    ),
    h("div.choices.long.by-cell", {}, buttons),
  ];
}
