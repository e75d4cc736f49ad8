// The pieces that the tables and docks of all games are drawn with.

import { button, h } from "../core/dom.js";
import { go } from "../core/frame.js";
import { _ } from "../core/i18n.js";
import { openForm } from "../core/sheet.js";
import { textField } from "../parts/form.js";
import { openVerdict, sentences } from "../parts/tiles.js";

/** @typedef {import("../core/play.js").View} View */
/** @typedef {import("./game.js").AnyPlay} AnyPlay */
/** @typedef {import("../core/sheet.js").Entry} Entry */

/** A button for an action that needs nothing more, if it is lawful now. @param {AnyPlay} play @param {string} id */
export function actionButton(play, id, kind = "", label = "", more = {}) {
  const action = play.action(id);
  return action && button(label || action.label, () => play.act(id), kind, more);
}

/** Menu entries for the actions of these kinds. @param {AnyPlay} play @param {string[]} kinds @returns {Entry[]} */
export function actionEntries(play, ...kinds) {
  /** @type {View} */
  const { actions } = play.view;
  return actions
    .filter(({ about }) => kinds.includes(about.kind))
    .map(({ id, label }) => [label, () => play.act(id)]);
}

function askForWord() {
  let word = "";
  const field = () =>
    textField(_("Is that a word?"), word, (text) => (word = text), {
      autocapitalize: "characters",
      required: true,
    });
  openForm(_("Look a word up"), field, () => openVerdict(word));
}

/** The verdict rises over the game, and follows its rules. @returns {Entry} */
export const lookUpEntry = () => [_("Look a word up"), askForWord];

/** @param {AnyPlay} play */
export const cancelButton = (play, label = _("Cancel")) =>
  button(label, () => play.redraft(), "", { "data-key": "Escape" });

/** @param {AnyPlay} play */
export const newGameButton = ({ kind }) => button(_("New game"), () => go(`${kind}/new`), "main");

/** What has just happened, or else the last move. @param {View} view */
export function news({ messages, last_move, words }) {
  const lines = messages.length ? messages : last_move.map((event) => event.sentence);
  return lines.length > 0 && h("div.said", {}, sentences(lines, "", words));
}
