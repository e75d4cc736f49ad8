// The table of cards, which is dragged to pan, and pinched or stepped to zoom.

import { asWord, phrase, spelt } from "../../core/diction.js";
import { button, classes, described, h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { iconButton } from "../../core/icons.js";
import { face, faceName } from "./cards.js";
import { at, colourNames, sameAs } from "./view.js";

/** @typedef {import("./view.js").Cell} Cell */
/** @typedef {import("./view.js").Face} Face */
/** @typedef {import("./view.js").View} View */

/** The side of a cell, in pixels. */
const SIZES = { smallest: 18, usual: 48, largest: 96 };
/** What one tap on a zoom button multiplies it by. */
const STEP = 1.3;

/** Empty rows and columns around the free cells, where a proposed card may open a threat. */
const MARGIN = 1;

/**
 * What stays from one drawing to the next, beside the pane's own scroll. `focus` is the cell that
 * was last brought into view, and `origin` where the table's origin then stood in the pane.
 */
const camera = { size: SIZES.usual, sizePerPixel: 0, focus: "", origin: { row: 0, column: 0 } };
/** The panes that have been centred on the table. */
const centred = new WeakSet();

const shownPane = () => /** @type {HTMLElement | null} */ (document.querySelector(".pane"));

/** Keeps the middle where it is. @param {number} size */
function zoom(size) {
  const pane = shownPane();
  if (!pane) return;
  const ratio = Math.min(Math.max(size, SIZES.smallest), SIZES.largest) / camera.size;
  const [x, y] = [pane.scrollLeft + pane.clientWidth / 2, pane.scrollTop + pane.clientHeight / 2];
  camera.size *= ratio;
  pane.style.setProperty("--cell", `${camera.size}px`);
  pane.scrollTo(x * ratio - pane.clientWidth / 2, y * ratio - pane.clientHeight / 2);
}

/** @param {TouchEvent} event */
const spread = ({ touches: [a, b] }) =>
  b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;

const pinching = {
  /** @param {TouchEvent} event */
  ontouchstart: (event) => (camera.sizePerPixel = camera.size / spread(event)),
  /** @param {TouchEvent} event */
  ontouchmove: (event) => spread(event) && zoom(camera.sizePerPixel * spread(event)),
};

/**
 * The cards stay where they were when the table grows at its top or its left. The pane moves only
 * to show a new focus, and no further than it must.
 * @param {string} focus @param {Cell} origin
 */
function aim(focus, origin) {
  const pane = shownPane();
  if (!pane) return;
  const cell = pane.querySelector(`[data-id="${focus}"]`);
  if (centred.has(pane)) {
    const [right, down] = [origin.column - camera.origin.column, origin.row - camera.origin.row];
    if (right || down) pane.scrollBy(right * camera.size, down * camera.size);
    if (focus !== camera.focus) cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  } else {
    cell?.scrollIntoView({ block: "center", inline: "center" });
    centred.add(pane);
  }
  Object.assign(camera, { focus, origin });
}

/**
 * @typedef {object} Look
 * @property {Cell[]} empty the cells without a card that can be tapped
 * @property {Cell[]} [lit] where I can play
 * @property {Cell[]} [threats]
 * @property {Cell[]} [asked] those of a question, which are numbered if there are several
 * @property {Cell} [refused]
 * @property {Cell | null} [last]
 * @property {(Cell & Face) | undefined} proposed
 * @property {(cell: Cell) => unknown} tap
 */

/** @param {Cell} cell */
export const cellName = (cell) => _("Row {row}, column {column}", cell);

/** Of a row that has an owner. @param {View["suites"][number]} row */
export function rowName({ owner, marker }) {
  const colour = colourNames()[String(owner)];
  return marker === "jackmot"
    ? _("{colour}'s JackMot", { colour })
    : _("{colour}'s suite", { colour });
}

/** @param {View} view @param {Cell} cell */
const ownedRows = ({ suites }, cell) =>
  suites.filter(({ owner, cells }) => owner && cells.some(sameAs(cell)));

/** Where an empty cell is, for whoever does not see the grid. @param {View} view @param {Cell} cell */
function neighbours({ table, laid_words }, { row, column }) {
  /** The word that ends or starts there, or else the card. @param {number} down @param {number} right @param {(names: {row: string}) => string} say */
  function beside(down, right, say) {
    const [next, further] = [1, 2].map((steps) =>
      sameAs({ row: row + steps * down, column: column + steps * right }),
    );
    const card = table.cells.find(next);
    const line = laid_words.find(({ cells }) => cells.some(next) && cells.some(further));
    return card && say({ row: line ? asWord(line.word) : spelt(card.letters) });
  }
  return phrase(
    beside(0, -1, (names) => _("after {row}", names)),
    beside(0, 1, (names) => _("before {row}", names)),
    beside(-1, 0, (names) => _("below {row}", names)),
    beside(1, 0, (names) => _("above {row}", names)),
  );
}

/** @param {View} view @param {Cell} cell */
const markers = (view, cell) =>
  ownedRows(view, cell).map((row) =>
    h(
      `span.marker.${row.owner}.${row.direction}`,
      {},
      sameAs(cell)(row) && h("b", {}, row.marker === "jackmot" ? "★" : view.suite_cards),
    ),
  );

/** @param {View} view @param {Look} look @param {Cell & Partial<Face>} cell @param {object} attributes */
function drawnCell(view, look, cell, attributes) {
  const { lit = [], threats = [], asked = [], refused, last, proposed, tap } = look;
  const isHere = sameAs(cell);
  const shown = proposed && isHere(proposed) ? proposed : cell;
  const { letters, fruit = null } = shown;
  const [isLit, isThreat] = [lit.some(isHere), threats.some(isHere)];
  const isRefused = refused && isHere(refused);
  const number = asked.findIndex(isHere) + 1;
  const isNumbered = asked.length > 1;
  const kind = classes(
    "cell",
    shown !== cell && "proposed",
    isLit && "open",
    isThreat && "threat",
    number && "asked",
    isRefused && "refused",
    last && isHere(last) && "last",
    cell.letters && "laid",
  );
  const name = phrase(
    cellName(cell),
    !cell.letters && neighbours(view, cell),
    letters && shown !== cell && _("proposed"),
    letters && faceName({ letters, fruit }),
    ...ownedRows(view, cell).map(rowName),
    isLit && _("I can play here"),
    isThreat && _("a threat"),
    number && (isNumbered ? _("choice {number}", { number }) : _("in question")),
    isRefused && _("the refused cell"),
  );
  const askedSign = isNumbered ? number : "?";
  const sign = number ? askedSign : isThreat && "!";
  const picture = letters
    ? face(view, { letters, fruit }, shown === cell ? "" : "added")
    : sign && h("b", {}, sign);
  return button(described(name, [picture, markers(view, cell)]), () => tap(cell), kind, {
    ...attributes,
    "data-at": at(cell),
    "data-repeats": isLit,
  });
}

/** @param {View} view @param {Look} look */
export function grid(view, look) {
  const { table, origin } = view;
  const cells = [...table.cells, ...look.empty];
  const [rows, columns] = [cells.map(({ row }) => row), cells.map(({ column }) => column)];
  const [top, left] = [Math.min(...rows) - MARGIN, Math.min(...columns) - MARGIN];
  const [bottom, right] = [Math.max(...rows) + MARGIN, Math.max(...columns) + MARGIN];
  /** @param {Cell} cell */
  const isInside = ({ row, column }) =>
    top <= row && row <= bottom && left <= column && column <= right;
  for (const cell of [...(look.threats ?? []), look.refused])
    if (cell && isInside(cell) && !cells.some(sameAs(cell))) cells.push(cell);
  /** Where it stands in the pane, from 1. @param {Cell} cell */
  const placeOf = ({ row, column }) => ({ row: row - top + 1, column: column - left + 1 });
  /** It outlasts a renumbering, so a tap that waits finds the same spot. @param {Cell} cell */
  const idOf = ({ row, column }) => at({ row: row - origin.row, column: column - origin.column });

  cells.sort((a, b) => a.row - b.row || a.column - b.column); // the order in which they are read
  const drawn = cells.map((cell) => {
    const { row, column } = placeOf(cell);
    return drawnCell(view, look, cell, { "data-id": idOf(cell), "--row": row, "--column": column });
  });
  const middle = table.cells[Math.floor(table.cells.length / 2)];
  const focus = look.refused ?? look.asked?.[0] ?? look.proposed ?? look.last ?? middle ?? origin;
  addEventListener("drawn", () => aim(idOf(focus), placeOf(origin)), { once: true });
  const extent = { "--rows": bottom - top + 1, "--columns": right - left + 1 };
  return h(
    "div.pane",
    { "--cell": `${camera.size}px`, ...pinching },
    h("div.cells", { role: "group", "aria-label": _("The cards on the table"), ...extent }, drawn),
  );
}

export const zoomButtons = () => [
  iconButton("minus", _("Zoom out"), () => zoom(camera.size / STEP), {
    "data-repeats": true,
    "data-key": "-",
  }),
  iconButton("plus", _("Zoom in"), () => zoom(camera.size * STEP), {
    "data-repeats": true,
    "data-key": "+",
  }),
];
