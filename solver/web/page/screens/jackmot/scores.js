// Above the table: each colour's markers, whose turn it is, and the markers that are left.

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { zoomButtons } from "./grid.js";
import { colourNames } from "./view.js";

/** @typedef {import("./view.js").View} View */

/** @param {View} view @param {View["colour"]} colour */
function score({ table, turn, expects, seat, colour: mine }, colour) {
  const names = { colour: colourNames()[colour] };
  const ours = seat ? _("{colour} (us)", names) : _("{colour} (me)", names);
  return h(
    `span.score.${colour}`,
    { "aria-current": colour === turn && expects !== "over" },
    colour === mine ? ours : names.colour,
    " ",
    h("b", {}, table.score[colour]),
  );
}

/** @param {View} view */
export const scores = (view) => [
  h("div.scores", {}, score(view, "white"), score(view, "black"), zoomButtons()),
  h(
    "p.note.markers-left",
    {},
    _("Markers left: {suite} suite, {jackmot} JackMot", view.table.markers_left),
  ),
];
