// Draws JackMot's table, with a border of empty cells all round.

import { h, show } from "./dom.js";
import { _ } from "./i18n.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export const cellName = (row, column) => _("Row {row}, column {column}", { row, column });

function marker({ owner, locked, direction }) {
  return h(`span.marker.${owner}.${direction}`, {}, locked ? "★" : direction === "across" ? "→" : "↓");
}

function markerName({ owner, locked, letters }) {
  const colour = owner === "white" ? _("White") : _("Black");
  return locked ? _("{word}, a JackMot of {colour}", { word: letters, colour }) : _("{word}, a suite of {colour}", { word: letters, colour });
}

/** `placements` are marked, and `proposed` is drawn as a card. `onTap` gets a row, a column and any card. */
export function drawGrid(element, table, placements, proposed, onTap) {
  const [first, height, width] = table ? [0, table.height + 1, table.width + 1] : [1, 1, 1];
  const cells = new Map();
  for (let row = first; row <= height; row++) {
    for (let column = first; column <= width; column++) {
      const isHere = (thing) => thing?.row === row && thing.column === column;
      const card = table?.cells.find(isHere);
      const face = card ?? (isHere(proposed) ? proposed : null);
      const owned = table?.rows.filter((line) => line.owner && isHere(line)) ?? [];
      const possible = placements.some(isHere);
      const kind = card ? "laid" : face ? "laid.proposed" : possible ? "possible" : "";
      const name = [cellName(row, column), face?.letters, face?.fruit, !card && possible && _("I can play here"), ...owned.map(markerName)];
      const cell = h(
        `button.cell.${kind}`,
        {
          "aria-label": name.filter(Boolean).join(", "),
          "data-at": `${row},${column}`,
          tabindex: cells.size ? -1 : 0,
          onclick: () => onTap(row, column, card),
          onkeydown: (event) => {
            const [down, right] = ARROWS[event.key] ?? [];
            const next = cells.get(`${row + down},${column + right}`);
            if (next) event.preventDefault();
            next?.focus();
          },
        },
        face ? [face.letters, face.fruit && h("small", {}, face.fruit)] : possible ? "●" : "+",
        owned.map(marker),
      );
      cell.style.gridArea = `${row - first + 1} / ${column - first + 1}`;
      cells.set(`${row},${column}`, cell);
    }
  }
  const hadFocus = element.contains(document.activeElement);
  show(element, [...cells.values()]);
  const shown = element.querySelector(".proposed");
  shown?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (hadFocus) (shown ?? element.firstChild).focus();
}
