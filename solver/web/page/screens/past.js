// Every game that this phone keeps.

import { button, h, row } from "../core/dom.js";
import { download, fileButton } from "../core/files.js";
import { change, go } from "../core/frame.js";
import {
  addressOf,
  discard,
  isCurrent,
  isEmpty,
  makeCurrent,
  savedGames,
  versionsOf,
} from "../core/games.js";
import { _, language } from "../core/i18n.js";
import { iconButton } from "../core/icons.js";
import { confirmErasing } from "../core/sheet.js";
import { FOLLOWED, GAMES } from "./all.js";
import { openFile } from "./importing.js";

/** @typedef {import("../core/games.js").Saved} Saved */

/** @param {Saved} game */
function confirmDiscard(game) {
  const words = {
    question: _("Delete this game?"),
    detail: game.title,
    no: _("Keep it"),
    yes: _("Delete"),
  };
  confirmErasing(words, () => change(() => discard(game)));
}

/** @param {Saved} game */
function look(game) {
  if (!FOLLOWED[game.kind]) makeCurrent(game); // an old position, which its screen takes from there
  go(addressOf(game));
}

/** @param {Saved} game @param {boolean} hasTwin */
function entry(game, hasTwin) {
  const when = new Date(game.at).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const title = game.over ? _("Finished: {game}", { game: game.title }) : game.title;
  const notes = [
    when,
    isCurrent(game) && !game.over && _("under way"),
    hasTwin && _("one of several versions"),
  ];
  const label = [
    h("strong", {}, GAMES[game.kind].name()),
    title,
    h("small", {}, notes.filter(Boolean).join(" · ")),
  ];
  return h(
    "div.past",
    { "data-id": game.id },
    button(label, () => look(game), "card"),
    iconButton(
      "export",
      _("Export this game"),
      () => download(game.kind, "txt", game.record ?? ""),
      { disabled: !game.record },
    ),
    iconButton("bin", _("Delete"), () => confirmDiscard(game)),
  );
}

/** @returns {import("../core/frame.js").Screen} */
export const pastScreen = () => ({
  picture() {
    const games = savedGames().filter((game) => Object.hasOwn(GAMES, game.kind) && !isEmpty(game));
    const table = games.length
      ? games.map((game) => entry(game, versionsOf(game, games).length > 1))
      : h("p.empty", {}, _("No game yet. Each one that you play is kept here."));
    const dock = row(fileButton(_("Open a saved game"), openFile));
    return { title: _("Past games"), back: "", table, dock };
  },
});
