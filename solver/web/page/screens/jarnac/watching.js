// The computer's turn: its words land one after another, and what it did stays in brief.

import { button, h, row } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { sentences, tiles, wordButton } from "../../parts/tiles.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {import("./view.js").View} View */

const CHALLENGES = ["uphold", "overturn"];
/** How long a move stays in sight before the next, in milliseconds. @type {Record<string, number>} */
const PAUSES = { steal: 1200, lay: 800, draw: 500 };

/** @param {View} view */
export const pauseAfter = ({ happened }) =>
  Math.max(0, ...happened.map(({ about }) => PAUSES[about.kind] ?? 0));

/** @param {import("../../types/jarnac").StolenWord[]} stolen @param {string} name */
function jarnacCalled(stolen, name) {
  const swing = stolen.reduce((sum, word) => sum + word.swing, 0);
  const words = stolen.map(({ word, before, added }) =>
    h("li", {}, `${before ?? _("Reserve")} → `, wordButton(word, tiles(word, before ? added : ""))),
  );
  return h(
    "div.said.called",
    {},
    h(
      "p",
      {},
      h("strong", {}, _("Jarnac!")),
      " ",
      _("{name}: a swing of {swing}.", { name, swing }),
    ),
    h("ul", {}, words),
  );
}

/** The computer's turn, until the player moves. A challenge that led to it is told too. @param {Table} play */
export function computerNews({ view, prelude }) {
  const { computer, computer_turn: turn, goes_on, messages } = view;
  if (!computer || !(goes_on || turn?.is_news)) return null;
  const { name } = view.sides[computer.side - 1];
  const wasChallenged = prelude?.happened.some(({ about }) => CHALLENGES.includes(about.kind));
  const hasLaid = turn && turn.changed.length > turn.stolen.length;
  const lines = [
    ...(prelude && wasChallenged ? prelude.messages : []),
    turn && (hasLaid || !goes_on) ? turn.summary : _("{name} is thinking…", { name }),
    ...(goes_on ? [] : messages),
  ];
  return [
    turn && turn.stolen.length > 0 && jarnacCalled(turn.stolen, name),
    h("div.said", {}, h("p", {}, lines.join(" "))),
  ];
}

/** The button takes the taps of the whole table. If an answer has failed, it asks again. @param {Table} play */
export function watchingDock(play) {
  const { happened } = play.view;
  const told = happened.filter(({ about }) => about.kind !== "lose").map((event) => event.sentence);
  const control = play.isPlayingOn
    ? button(_("Skip"), () => {}, "skip", { "data-at-once": true, "data-key": "Enter" })
    : button(_("Let Lettrier play"), () => play.send(""), "main", { "data-key": "Enter" });
  return [h("div.ask.watched", { "data-untold": true }, sentences([told.join(" ")])), row(control)];
}
