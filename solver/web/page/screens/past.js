// Every game that this phone keeps.

import { button, h, row } from "../core/dom.js";
import { download } from "../core/files.js";
import { change, go } from "../core/frame.js";
import { discard, keep, savedGames } from "../core/games.js";
import { _, language } from "../core/i18n.js";
import { iconButton } from "../core/icons.js";
import { closeSheets, leaving, openSheet } from "../core/sheet.js";
import { GAMES } from "./all.js";

/** @typedef {import("../core/games.js").Saved} Saved */

/** @param {Saved} game */
function confirmDiscard(game) {
  const erase = leaving(() => change(() => discard(game)));
  openSheet(_("Delete this game?"), () => [
    h("p", {}, game.title),
    row(button(_("Keep it"), closeSheets), button(_("Delete"), erase, "danger")),
  ]);
}

/** @param {Saved} game */
function entry(game) {
  const when = new Date(game.at).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const title = game.over ? _("Finished: {game}", { game: game.title }) : game.title;
  const resume = () => {
    keep(game);
    go(game.kind);
  };
  return h(
    "div.past",
    { "data-id": game.id },
    button([h("strong", {}, GAMES[game.kind].name()), title, h("small", {}, when)], resume, "card"),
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
    const games = savedGames().filter((game) => Object.hasOwn(GAMES, game.kind));
    const table = games.length
      ? games.map(entry)
      : h("p.empty", {}, _("No game yet. Each one that you start is kept here."));
    return { title: _("Past games"), back: "", table };
  },
});
