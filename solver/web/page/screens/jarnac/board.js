// A side's board and reserve, on the felt.

import { phrase, spelt } from "../../core/diction.js";
import { button, classes, h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { segments } from "../../parts/form.js";
import { looseTiles, openVerdict, tiles, wordButton } from "../../parts/tiles.js";

/** @param {{name: string, score?: number}} side @param {boolean} [isToPlay] */
export const sideName = ({ name, score }, isToPlay) =>
  phrase(
    name,
    score !== undefined && _("{points} points", { points: score }),
    isToPlay && _("to play"),
  );

/** @param {{board: string[], reserve: string}} side */
export function boardInWords({ board: words, reserve }) {
  const lines = words.length ? _("Words: {words}.", { words: words.join(", ") }) : _("No word.");
  const letters = spelt(reserve);
  return `${lines} ${reserve ? _("Reserve: {letters}.", { letters }) : _("The reserve is empty.")}`;
}

/**
 * A question whose answer is one of the two sides.
 * @param {string} title @param {{name: string}[]} sides @param {number} chosen from 1 @param {(side: number) => unknown} choose
 */
export function whichSide(title, sides, chosen, choose) {
  /** @type {[number, string][]} */
  const names = sides.map(({ name }, at) => [at + 1, name]);
  return h("div.whose", {}, h("span.title", {}, title), segments(title, names, chosen, choose));
}

/**
 * Lines count from 1, and 0 is the reserve. A line that has no other use opens its verdict.
 * @param {{name: string, board: string[], reserve: string, score?: number}} side
 * @param {import("../../types/jarnac").Sizes} sizes
 * @param {object} look
 * @param {boolean} [look.isToPlay]
 * @param {number[]} [look.lit]
 * @param {number[]} [look.doubted]
 * @param {{line: number, added: string}[]} [look.changed] each with its new letters
 * @param {number[]} [look.landing] the lines whose word has just been laid
 * @param {number} [look.chosen]
 * @param {(line: number) => unknown} [look.choose]
 * @param {string[]} [look.open] the words whose verdict may be opened; by default, all
 * @param {boolean} [look.isEdited] the reserve and the next empty line can be chosen too
 */
export function board(
  { name, board: words, reserve, score },
  sizes,
  {
    isToPlay,
    lit = [],
    doubted = [],
    changed = [],
    landing = [],
    chosen,
    choose,
    open = words,
    isEdited,
  } = {},
) {
  /** @param {number} line */
  const changeOf = (line) => changed.find((change) => change.line === line);
  /** @param {number} line */
  const lookOf = (line) =>
    classes(
      "line",
      lit.includes(line) && "lit",
      doubted.includes(line) && "doubted",
      changeOf(line) && "changed",
      landing.includes(line) && "landing",
    );
  /** @param {number} line @param {import("../../core/dom.js").Child} label @param {string} [spoken] */
  const place = (line, label, spoken) =>
    button(label, () => (choose ? choose(line) : openVerdict(words[line - 1])), lookOf(line), {
      "aria-label": spoken,
      "data-id": `${name} ${line}`,
      disabled: !choose && !open.includes(words[line - 1]),
      "aria-pressed": choose && line === chosen,
      "data-key": choose && line,
    });
  /** A new drawing for each word, so that each one lands. @param {string} word @param {number} line */
  function drawn(word, line) {
    const drawing = tiles(word, changeOf(line)?.added);
    drawing.dataset.id = word;
    return drawing;
  }
  const lines = words.map((word, at) => place(at + 1, drawn(word, at + 1)));
  if (isEdited && words.length < sizes.lines)
    lines.push(place(words.length + 1, icon("plus"), _("Add a word: {name}", { name })));
  const heap = [h("small", {}, _("Reserve")), reserve && looseTiles(reserve)];
  return h(
    `section.board.${isToPlay ? "to-play" : ""}`,
    { "aria-label": name, "aria-current": isToPlay, "data-id": name },
    h(
      "h2",
      { "aria-label": sideName({ name, score }) },
      h("span", {}, name),
      score !== undefined && h("b", {}, score),
    ),
    h(
      classes("div.reserve", lit.includes(0) && "lit"),
      {},
      isEdited ? place(0, heap, _("Reserve: {name}", { name })) : heap,
      isEdited && reserve && h("span.unseen", {}, spelt(reserve)),
    ),
    lines,
    Array.from({ length: sizes.lines - lines.length }, () => h("div.vacant")),
  );
}

/** Plays in their order, each with its new letters standing out. @param {import("../../types/jarnac").Play[]} plays */
export const playTiles = (plays) =>
  plays.length > 0 &&
  h(
    "div.plays",
    {},
    plays.map(
      ({ word, added, from, withheld }) =>
        !withheld && wordButton(word, tiles(word, from ? added : "")),
    ),
  );
