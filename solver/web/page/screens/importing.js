// Opens a player's file: an export of a phone's data, or one game's record.

import { importAll, readExport } from "../core/backup.js";
import { ask, Refusal } from "../core/client.js";
import { button, h, row } from "../core/dom.js";
import { encoded } from "../core/files.js";
import { attempt, change, go } from "../core/frame.js";
import { addressOf } from "../core/games.js";
import { _ } from "../core/i18n.js";
import { applyPreferences } from "../core/preferences.js";
import { closeSheets, leaving, openSheet } from "../core/sheet.js";
import { save } from "../core/store.js";
import { FOLLOWED } from "./all.js";

/** @typedef {import("../core/backup.js").Imported} Imported */

/** @param {Imported["games"]} games */
function gamesTold(games) {
  /** @param {string} wanted */
  const those = (wanted) => games.filter(({ outcome }) => outcome === wanted);
  const [fresh, continued, known] = ["new", "continued", "known"].map((how) => those(how).length);
  return [
    _("Games in the file: {count}.", { count: games.length }),
    fresh > 0 && _("New here: {count}.", { count: fresh }),
    continued > 0 && _("Brought up to date: {count}.", { count: continued }),
    known > 0 && _("Already here: {count}.", { count: known }),
    ...those("twin").map(({ kept }) =>
      _("“{game}” was played differently here. Both versions are among the past games.", {
        game: kept.title ?? "",
      }),
    ),
  ];
}

/** @param {Imported["settings"]} settings */
function settingsOffer(settings) {
  const { lang, theme, family, keypad } = settings;
  const themes = { light: _("Light"), dark: _("Dark"), "": _("Automatic") };
  const differences = [
    lang && (lang === "fr" ? "Français" : "English"),
    theme !== undefined && _("Colours: {theme}", { theme: themes[/** @type {""} */ (theme)] }),
    family !== undefined && (family ? _("Family mode on") : _("Family mode off")),
    keypad?.toUpperCase(),
  ].filter(Boolean);
  function take() {
    for (const [name, value] of Object.entries(settings)) save(name, value);
    applyPreferences();
  }
  if (!differences.length) return row(button(_("Close"), closeSheets, "main"));
  return [
    h("p", {}, _("The file has other settings: {list}.", { list: differences.join(" · ") })),
    row(
      button(
        _("Take its settings"),
        leaving(() => change(take)),
      ),
      button(_("Keep mine"), closeSheets, "main"),
    ),
  ];
}

/** @param {Imported} imported */
function tell({ games, words, settings }) {
  const lines = () => [
    ...gamesTold(games),
    words > 0 && _("House words added: {count}.", { count: words }),
  ];
  openSheet(_("File imported"), () => [
    h(
      "div.said",
      { "data-told": true },
      lines().map((line) => line && h("p", {}, line)),
    ),
    settingsOffer(settings),
  ]);
}

/** The engine tells which game the record is of. @param {File} chosen */
async function openRecord(chosen) {
  const file = await encoded(chosen);
  const { route } = await ask("saved/route", { file });
  const game = Object.values(FOLLOWED).find((one) => one.route === route);
  if (!game)
    throw new Refusal(_("this file is neither a saved game nor an export of Lettrier's data"));
  const { play, opened } = game;
  if (opened) {
    // The file may hold a table that the player has yet to confirm, so it opens as from the form.
    await play.begin(game.route, { file }).then(opened);
    go(play.kind);
  } else {
    go(addressOf(await play.takeIn(game.route, file)));
  }
}

/** @param {File} file */
export const openFile = (file) =>
  attempt(async () => {
    const data = await readExport(file);
    if (data) tell(importAll(data));
    else await openRecord(file);
  });
