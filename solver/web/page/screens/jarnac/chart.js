// The two scores of a game, turn by turn, with a mark on each Jarnac taken.

import { h, svg } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";

/** @typedef {import("../../types/jarnac").Review} Review */

const [WIDTH, HEIGHT] = [320, 170];
const PLOT = { left: 32, right: WIDTH - 10, top: 10, bottom: HEIGHT - 32 };
const ROUND_STEPS = [1, 2, 5, 10, 25, 50, 100, 250, 500];
const MOST_TICKS = 7;

/** Round figures from 0, as far as `highest`. @param {number} highest */
function ticks(highest) {
  const step = ROUND_STEPS.find((step) => highest < step * MOST_TICKS) ?? highest;
  return Array.from({ length: Math.floor(highest / step) + 1 }, (_tick, at) => at * step);
}

/** @param {Review} review */
export function chart({ scores, summary }) {
  const lastTurn = scores[scores.length - 1].turn;
  const highest = Math.max(1, ...scores.flatMap((point) => point.scores));
  const x = (/** @type {number} */ turn) =>
    PLOT.left + ((PLOT.right - PLOT.left) * turn) / lastTurn;
  const y = (/** @type {number} */ score) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * score) / highest;
  const axes = [
    ticks(highest).map((score) => [
      svg("line", { x1: PLOT.left, x2: PLOT.right, y1: y(score), y2: y(score) }),
      svg("text", { x: PLOT.left - 6, y: y(score), class: "score" }, score),
    ]),
    ticks(lastTurn).map((turn) => svg("text", { x: x(turn), y: PLOT.bottom + 11 }, turn)),
    svg("text", { x: x(lastTurn / 2), y: HEIGHT - 7 }, _("Turns")),
  ];
  const curves = summary.map((_side, at) => {
    const points = scores.map((point) => `${x(point.turn)},${y(point.scores[at])}`).join(" ");
    return svg("polyline", { points, class: `side-${at + 1}` });
  });
  const marks = scores.map(({ turn, scores: both, jarnac_by: thief }) => {
    if (!thief) return null;
    const [cx, cy] = [x(turn), y(both[thief - 1])];
    const mark = [svg("circle", { cx, cy, r: 8 }), svg("text", { x: cx, y: cy }, "J")];
    return svg("g", { class: "theft" }, mark);
  });
  const label = _("The scores of {first} and {second}, turn by turn: {scores}", {
    first: summary[0].name,
    second: summary[1].name,
    scores: scores.map((point) => point.scores.join("–")).join(", "),
  });
  const keys = summary.map(({ name }, at) => h("li", {}, h(`span.stroke.side-${at + 1}`), name));
  if (marks.some(Boolean)) keys.push(h("li", {}, h("span.token", {}, "J"), _("a Jarnac taken")));
  return h(
    "div.card.chart",
    {},
    h("h2", {}, _("The scores, turn by turn")),
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      axes,
      curves,
      marks,
    ),
    h("ul", { "aria-hidden": true }, keys),
  );
}
