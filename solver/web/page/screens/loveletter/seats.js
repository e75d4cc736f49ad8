// Each player's seat: his tokens, the cards that he may hold, and those that he has played.

import { phrase } from "../../core/diction.js";
import { classes, h } from "../../core/dom.js";
import { _, percent } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { called, cardOf, ME, namesOf, oddsOf } from "./view.js";

/** @typedef {import("./view.js").Seat} Seat */
/** @typedef {import("./view.js").View} View */

/** @param {View} view @param {import("./view.js").Card} card */
export function face(view, card) {
  const { name, value } = cardOf(view, card);
  return h("span.face", { "--value": value }, h("b", { "aria-hidden": true }, value), name);
}

/** @param {View} view @param {Seat} seat */
export function standing({ tokens, tokens_to_win: most }, { name, out, protected: isSafe }) {
  const won = _("tokens: {count} of {most}", { count: tokens[name], most });
  return phrase(called(name), isSafe && _("protected"), out && _("out"), won);
}

/** @param {View} view @param {Seat} seat */
export const played = (view, { discards }) =>
  discards.length > 0 && _("Played: {cards}", { cards: namesOf(view, discards) });

/** @param {View} view @param {Seat} player */
export function seat(view, player) {
  const { name, out, protected: isSafe } = player;
  const { tokens, tokens_to_win, hand } = view;
  const bars = oddsOf(player).map(([card, chance]) =>
    h("li", { "--share": chance }, face(view, card), percent(chance)),
  );
  return h(
    classes("section.seat", out && "out"),
    { "aria-label": called(name) },
    h(
      "h2",
      { "aria-label": standing(view, player) },
      h("span", {}, called(name)),
      isSafe && h("small", {}, icon("shield"), h("span.unseen", {}, _("protected"))),
      out && h("small", {}, _("out")),
      h("b", {}, `♥ ${tokens[name]}/${tokens_to_win}`),
    ),
    name === ME &&
      !out &&
      h(
        "div.held",
        { role: "group", "aria-label": _("My hand") },
        hand.map((card) => face(view, card)),
      ),
    bars.length > 0 && h("ul.odds", {}, bars),
    played(view, player) && h("p.note", {}, played(view, player)),
  );
}
