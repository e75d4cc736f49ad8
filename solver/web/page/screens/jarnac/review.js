// A game's review: each side's totals, the chart, and the moments that mattered.

import { button, h, row } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { sentence } from "../../parts/tiles.js";
import { board, playTiles } from "./board.js";
import { chart } from "./chart.js";
import { trainOn } from "./training.js";

/** @typedef {import("../../types/jarnac").MomentReport} Moment */
/** @typedef {import("../../types/jarnac").GoodMoment} GoodMoment */
/** @typedef {import("../../types/jarnac").Review} Review */
/** @typedef {import("./view.js").View} View */

/** @param {Review} review */
function totals({ summary, over }) {
  /** @param {string} label @param {keyof Review["summary"][number]} key */
  const line = (label, key) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      summary.map((side) => h("td", {}, side[key])),
    );
  const names = summary.map(({ name }) => h("th", { scope: "col" }, name));
  return h(
    "div.card",
    {},
    h(
      "table.totals",
      {},
      h("tr", {}, h("td"), names),
      line(_("Points on the board"), "score"),
      line(_("Jarnacs taken"), "jarnacs_taken"),
      line(_("Jarnacs missed"), "jarnacs_missed"),
      line(_("Jarnacs left open"), "jarnacs_left_open"),
    ),
    !over && h("p.note", {}, _("A Jarnac that could still be called is left out.")),
  );
}

/** @param {Moment | GoodMoment} moment */
const againButton = ({ exercise }) =>
  exercise && row(button(_("Try it again"), () => trainOn(exercise)));

/** @param {Moment | GoodMoment} moment @param {View} view */
function momentCard(moment, { sizes, words }) {
  const { title, text, sides, board_of, reserve } = moment;
  const side = { ...sides[board_of - 1], reserve };
  const better = "better" in moment ? moment.better : undefined;
  const lit = (better ?? moment.played).map(({ from }) => side.board.indexOf(from ?? "") + 1);
  return h(
    "div.card.moment",
    {},
    h(better ? "h2.wrong" : "h2.right", {}, title),
    sentence(text, "", words),
    h("div.boards", {}, board(side, sizes, { lit: lit.slice(0, better?.length), open: words })),
    better && h("div", {}, h("small", {}, _("Better:")), playTiles(better)),
    againButton(moment),
  );
}

/** A list that opens with a tap. @param {string} title @param {import("../../core/dom.js").Child[]} items */
const folded = (title, items) =>
  items.length > 0 &&
  h(
    "details.card",
    { "data-id": title },
    h("summary", {}, `${title} (${items.length})`),
    items.map((item) => h("div.entry", {}, item)),
  );

/** @param {Review} review @param {View} view */
export function reviewed(review, view) {
  const { scores, moments, good_moment, risks, rare_moments, jarnacs } = review;
  /** @param {number} turn @param {string} text */
  const entry = (turn, text) => [
    h("b", {}, _("Turn {turn}", { turn })),
    sentence(text, "", view.words),
  ];
  /** @param {Moment} moment */
  const briefly = (moment) => [entry(moment.turn, moment.text), againButton(moment)];
  const inOrder = [...jarnacs].sort((one, other) => one.turn - other.turn);
  return [
    totals(review),
    scores.length > 1 && chart(review),
    moments.length
      ? moments.map((moment) => momentCard(moment, view))
      : h("p.card", {}, _("No point was lost through a word that a player could know.")),
    good_moment && momentCard(good_moment, view),
    folded(_("These cost nothing"), risks.map(briefly)),
    folded(
      _("Every Jarnac"),
      inOrder.map(({ turn, text }) => entry(turn + 1, text)),
    ),
    folded(_("With rare words"), rare_moments.map(briefly)),
    jarnacs.length > 0 &&
      h(
        "p.note",
        {},
        _("A Jarnac is worth its swing: what the thief gains, plus what the victim loses."),
      ),
  ];
}
