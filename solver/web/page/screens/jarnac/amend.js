// What may change once a game has begun: the names, and what is told of Jarnacs.

import { _ } from "../../core/i18n.js";
import { openChoice, openForm } from "../../core/sheet.js";
import { nameField, quoted } from "../../parts/form.js";
import { tellingNames } from "./setup.js";

/** @typedef {import("./view.js").Table} Table */

/** @param {Table} play */
export function rename(play) {
  const { sides, computer } = play.view;
  const names = [...play.view.names];
  const labels = computer
    ? [_("Your name"), _("Your name")]
    : [_("Who starts"), _("The other side")];
  /** @param {string} label @param {number} at */
  const field = (label, at) =>
    computer?.side !== at + 1 &&
    nameField(label, names[at], (name) => (names[at] = name), { placeholder: sides[at].name });
  const send = () => play.act("names", names.map(quoted).join(","));
  openForm(_("Name the sides"), () => labels.map(field), send);
}

/** @param {Table} play */
export function chooseTelling(play) {
  /** @type {[string, string][]} */
  const modes = Object.entries(tellingNames()).map(([mode, [label]]) => [mode, label]);
  openChoice(_("Missed Jarnacs are told"), modes, play.view.jarnacs, (mode) =>
    play.act("mode", mode),
  );
}
