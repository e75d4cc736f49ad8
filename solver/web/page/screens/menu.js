// A game's menu: its own entries, then those that every game has.

import { h } from "../core/dom.js";
import { download } from "../core/files.js";
import { go } from "../core/frame.js";
import { _ } from "../core/i18n.js";
import { menuOf, openForm, openSheet } from "../core/sheet.js";
import { textField } from "../parts/form.js";
import { sentences } from "../parts/tiles.js";

/** @typedef {import("./game.js").AnyPlay} AnyPlay */
/** @typedef {import("../core/sheet.js").Entry} Entry */
/** @typedef {import("./game.js").Game} Game */

/** @param {AnyPlay} play */
function typeLine(play) {
  let line = "";
  const field = () =>
    textField(_("A line, as in the terminal"), line, (text) => (line = text), { maxlength: 400 });
  openForm(_("Type a move"), field, () => play.send(line));
}

/** @param {Game} game */
export function gameMenu({ play, name, menu, editor }) {
  const isPlaying = () => Boolean(play.shown) && !play.table.preview;
  const moves = () =>
    openSheet(_("History"), () =>
      play.view.history.length
        ? sentences(play.view.history, "", play.view.words)
        : h("p", {}, _("Nothing has happened yet.")),
    );
  /** @type {() => (Entry | false | undefined)[]} */
  const entries = () => [
    ...(isPlaying() ? (menu?.() ?? []) : []),
    isPlaying() && editor && [_("Set the table"), () => play.table.begin()],
    play.shown && [_("History"), moves],
    isPlaying() && [_("Type a move"), () => typeLine(play)],
    [_("Export this game"), () => download(play.kind, "txt", play.saved?.record ?? "")],
    [_("New game"), () => go(`${play.kind}/new`)],
    [_("Past games"), () => go("games")],
  ];
  openSheet(name(), () => menuOf(entries()));
}
