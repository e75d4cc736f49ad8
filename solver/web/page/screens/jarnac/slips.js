// Correcting an earlier move: one draw, one word, or one half of an exchange.

import { row } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { openMenu } from "../../core/sheet.js";
import { asking, draftRack } from "../../parts/rack.js";
import { looseTiles, tiles } from "../../parts/tiles.js";
import { cancelButton } from "../controls.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {import("../../types/jarnac").PastEntry} PastEntry */

/** @param {Table["view"]} view @param {PastEntry} slip */
function deed({ sides, me }, { side, kind }) {
  const { name } = sides[side - 1];
  const isMine = side === me;
  if (kind === "lay") return isMine ? _("I lay") : _("{name} lays", { name });
  if (kind === "steal") return isMine ? _("I steal") : _("{name} steals", { name });
  if (kind === "give_back") return isMine ? _("I give back") : _("{name} gives back", { name });
  return isMine ? _("I draw") : _("{name} draws", { name });
}

/** A word is read as a word, and a draw as letters. @param {PastEntry} slip */
const entered = ({ kind, letters }) =>
  kind === "lay" || kind === "steal" ? tiles(letters) : looseTiles(letters);

/** @param {Table} play */
export function chooseSlip(play) {
  /** @param {PastEntry} slip @returns {import("../../core/sheet.js").Entry} */
  const offer = (slip) => [[deed(play.view, slip), entered(slip)], () => play.redraft({ slip })];
  openMenu(_("Which move was wrong?"), play.view.slips.map(offer).reverse());
}

/** @param {Table} play @param {PastEntry} slip */
export function slipDock(play, slip) {
  return [
    asking(_("In place of {letters}:", slip), play.draft.typed),
    row(cancelButton(play)),
    draftRack(play.draft, { done: (letters) => play.send(slip.start + letters + slip.end) }),
  ];
}
