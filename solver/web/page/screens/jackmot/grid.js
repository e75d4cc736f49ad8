// The table of cards, which is dragged to pan, and pinched or stepped to zoom.

import { button, described, h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { iconButton } from "../../core/icons.js";
import { face } from "./cards.js";
import { at } from "./view.js";

/** @typedef {import("./view.js").Cell} Cell */

const [SMALLEST, USUAL, LARGEST, STEP] = [18, 48, 96, 1.3];

/** What stays from one drawing to the next. `focus` is the cell that was last brought into view. */
const camera = { size: USUAL, left: 0, top: 0, focus: "" };

/** Keeps the middle where it is. @param {HTMLElement} pane @param {number} size */
function zoom(pane, size) {
  const ratio = Math.min(Math.max(size, SMALLEST), LARGEST) / camera.size;
  const [x, y] = [pane.scrollLeft + pane.clientWidth / 2, pane.scrollTop + pane.clientHeight / 2];
  camera.size *= ratio;
  pane.style.setProperty("--cell", `${camera.size}px`);
  pane.scrollTo(x * ratio - pane.clientWidth / 2, y * ratio - pane.clientHeight / 2);
}

/** @param {HTMLElement} pane */
function followGestures(pane) {
  let sizePerPixel = 0;
  /** @param {TouchEvent} event */
  const spread = ({ touches: [a, b] }) =>
    b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
  pane.addEventListener("touchstart", (event) => (sizePerPixel = camera.size / spread(event)), {
    passive: true,
  });
  pane.addEventListener(
    "touchmove",
    (event) => spread(event) && zoom(pane, sizePerPixel * spread(event)),
    { passive: true },
  );
  pane.addEventListener(
    "scroll",
    () => pane.isConnected && Object.assign(camera, { left: pane.scrollLeft, top: pane.scrollTop }),
  );
}

/** @param {HTMLElement} pane @param {string} focus */
function aim(pane, focus) {
  pane.scrollTo(camera.left, camera.top);
  if (focus !== camera.focus)
    pane
      .querySelector(`[data-at="${focus}"]`)
      ?.scrollIntoView({ block: "center", inline: "center" });
  Object.assign(camera, { focus, left: pane.scrollLeft, top: pane.scrollTop });
}

/**
 * @param {import("./view.js").Table["view"]} view
 * @param {object} look
 * @param {Cell[]} look.lit where I can play
 * @param {(Cell & import("./view.js").Face) | undefined} look.proposed
 * @param {(cell: Cell) => unknown} look.tap
 */
export function grid({ table, free, last, suites, threats }, { lit, proposed, tap }) {
  const all = [...table.cells, ...free];
  const [top, left] = [
    Math.min(...all.map(({ row }) => row)),
    Math.min(...all.map(({ column }) => column)),
  ];
  /** @param {Cell & Partial<import("./view.js").Face>} cell */
  function drawn(cell) {
    /** @param {Cell} other */
    const isHere = (other) => at(other) === at(cell);
    const shown = proposed && isHere(proposed) ? proposed : cell;
    const { letters, fruit = null } = shown;
    const [isLit, isThreat] = [lit.some(isHere), threats.some(isHere)];
    const owned = suites.filter(({ owner, cells }) => owner && cells.some(isHere));
    const kinds = [
      "cell",
      shown !== cell && "proposed",
      isLit && "open",
      isThreat && "threat",
      last && isHere(last) && "last",
      cell.letters && "laid",
    ];
    const name = [
      _("Row {row}, column {column}", cell),
      letters,
      fruit,
      isLit && _("I can play here"),
      isThreat && _("a threat"),
    ];
    const markers = owned.map((row) =>
      h(
        `span.marker.${row.owner}.${row.direction}`,
        {},
        isHere(row) && h("b", {}, row.marker === "jackmot" ? "★" : "4"),
      ),
    );
    return button(
      described(name.filter(Boolean).join(", "), [
        letters
          ? face({ letters, fruit }, shown === cell ? "" : "added")
          : isThreat && h("b", {}, "!"),
        markers,
      ]),
      () => tap(cell),
      kinds.filter(Boolean).join("."),
      {
        "data-at": at(cell),
        "--row": cell.row - top + 1,
        "--column": cell.column - left + 1,
      },
    );
  }
  const pane = h("div.pane", { "--cell": `${camera.size}px` }, h("div.cells", {}, all.map(drawn)));
  followGestures(pane);
  const focus = proposed ?? last ?? table.cells[0];
  addEventListener("drawn", () => aim(pane, at(focus)), { once: true });
  return {
    pane,
    zoomButtons: [
      iconButton("minus", _("Zoom out"), () => zoom(pane, camera.size / STEP), {
        "data-repeats": true,
        "data-key": "-",
      }),
      iconButton("plus", _("Zoom in"), () => zoom(pane, camera.size * STEP), {
        "data-repeats": true,
        "data-key": "+",
      }),
    ],
  };
}
