// The form before a game: its rules, or a saved game to open.

import { button, h, row } from "../core/dom.js";
import { encoded, fileButton } from "../core/files.js";
import { attempt } from "../core/frame.js";
import { _ } from "../core/i18n.js";

/** The form starts blank each time: a new game inherits nothing. @param {import("./game.js").Game} game @returns {import("../core/frame.js").Screen} */
export function newGameScreen({ play, name, route, form, begin, editor, opened }) {
  const values = {};
  /** @param {() => Promise<unknown>} work */
  const start = (work) => attempt(() => work().then(() => location.replace(`#${play.kind}`)));
  /** @param {File} file */
  const open = (file) =>
    start(async () => play.begin(route, { file: await encoded(file) }).then(opened));
  const join = () => start(() => begin(values).then(() => play.table.show([])));
  return {
    picture: () => ({
      title: name(),
      back: play.saved ? play.kind : "",
      table: [h("div.form", {}, form(values)), row(fileButton(_("Open a saved game"), open))],
      dock: row(
        editor && button(_("It has already begun"), join),
        button(_("Start the game"), () => start(() => begin(values)), "main", {
          "data-key": "Enter",
        }),
      ),
    }),
  };
}
