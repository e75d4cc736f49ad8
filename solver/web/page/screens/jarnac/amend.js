// What may change once a game has begun: the names, and what is told of Jarnacs.

import { h, row } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { closeSheets, openMenu, openSheet } from "../../core/sheet.js";
import { quoted, textField } from "../../parts/form.js";
import { tellingNames } from "./setup.js";

/** @typedef {import("./view.js").Table} Table */

/** @param {Table} play */
export function rename(play) {
  const { sides, computer } = play.view;
  const names = [...play.view.names];
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    closeSheets();
    play.act("names", names.map(quoted).join(","));
  }
  const labels = computer
    ? [_("Your name"), _("Your name")]
    : [_("Who starts"), _("The other side")];
  /** @param {string} label @param {number} at */
  const field = (label, at) =>
    computer?.side !== at + 1 &&
    textField(label, names[at], (name) => names.splice(at, 1, name), {
      maxlength: 20,
      placeholder: sides[at].name,
    });
  openSheet(_("Name the sides"), () =>
    h("form", { onsubmit }, labels.map(field), row(h("button.main", {}, _("Done")))),
  );
}

/** @param {Table} play */
export function chooseTelling(play) {
  /** @type {import("../../core/sheet.js").Entry[]} */
  const entries = Object.entries(tellingNames()).map(([mode, [label]]) => [
    [label, mode === play.view.jarnacs && h("small", {}, _("in force"))],
    () => play.act("mode", mode),
  ]);
  openMenu(_("Missed Jarnacs are told"), entries);
}
