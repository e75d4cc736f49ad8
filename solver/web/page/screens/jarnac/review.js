// A game's review: the chance of winning as a chart, and the moments that mattered.

import { h, svg } from "../../core/dom.js";
import { _, percent } from "../../core/i18n.js";
import { sentence } from "../../parts/tiles.js";
import { board, playTiles } from "./board.js";

/** @typedef {import("../../types/jarnac").SideReport} Side */
/** @typedef {import("../../types/jarnac").MomentReport} Moment */
/** @typedef {import("../../types/jarnac").Review} Review */
/** @typedef {import("./view.js").View} View */

const [WIDTH, HEIGHT, MARGIN] = [320, 120, 10];

/** @param {Review} review @param {Side[]} sides */
function chart({ chances, moments }, [first, second]) {
  const last = chances[chances.length - 1];
  const points = chances.map(({ turn, chance }) => ({
    turn,
    x: MARGIN + ((WIDTH - 2 * MARGIN) * turn) / last.turn,
    y: MARGIN + (HEIGHT - 2 * MARGIN) * (1 - chance),
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const marked = moments.map(
    ({ turn }) => points.find((point) => point.turn >= turn) ?? points[points.length - 1],
  );
  const marks = marked.map((point, rank) => {
    const others = marked.slice(0, rank).filter((other) => other === point).length;
    const [x, y] = [point.x, point.y + 2 * MARGIN * others * (point.y < HEIGHT / 2 ? 1 : -1)];
    return svg("g", {}, svg("circle", { cx: x, cy: y, r: 9 }), svg("text", { x, y }, rank + 1));
  });
  const label = _("{name}'s chance of winning, turn by turn: {chances}", {
    name: first.name,
    chances: chances.map(({ chance }) => percent(chance)).join(", "),
  });
  return h(
    "div.card.chart",
    {},
    h("h2", {}, _("The chance of winning")),
    h("small", {}, `▲ ${first.name}`),
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      svg("polygon", { points: `${MARGIN},${HEIGHT / 2} ${line} ${WIDTH - MARGIN},${HEIGHT / 2}` }),
      svg("line", { x1: 0, x2: WIDTH, y1: HEIGHT / 2, y2: HEIGHT / 2 }),
      svg("polyline", { points: line }),
      marks,
    ),
    h("small", {}, `▼ ${second.name}`),
  );
}

/** @param {Moment} moment @param {number} rank @param {View} view */
function momentCard(
  { turn, side, sides, board_of, reserve, better, chance_before, chance_after, text },
  rank,
  { sizes, words },
) {
  const lit = better.map(({ line }) => line ?? 0);
  const cost = _("{name}'s chance: {after}, instead of {before}.", {
    name: sides[side - 1].name,
    before: percent(chance_before),
    after: percent(chance_after),
  });
  return h(
    "div.card.moment",
    {},
    h("h2", {}, h("span.token", {}, rank + 1), _("Turn {turn}", { turn })),
    sentence(text, "", words),
    h(
      "div.boards",
      {},
      board({ ...sides[board_of - 1], reserve }, sizes, { lit, open: words }),
      h("div", {}, h("small", {}, _("Better:")), playTiles(better)),
    ),
    percent(chance_before) !== percent(chance_after) && h("p.note", {}, cost),
  );
}

/** @param {Review} review @param {View} view */
export function reviewed(review, view) {
  const { chances, moments, rare_moments } = review;
  return [
    chances.length > 1 && chart(review, view.sides),
    moments.length
      ? moments.map((moment, rank) => momentCard(moment, rank, view))
      : h("p.card", {}, _("Nothing was missed that a player could have known.")),
    rare_moments.length > 0 &&
      h(
        "details.card.senses",
        {},
        h("summary", {}, _("With rare words")),
        rare_moments.map(({ text }) => sentence(text, "", view.words)),
      ),
  ];
}
