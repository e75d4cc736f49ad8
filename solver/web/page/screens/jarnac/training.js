// Training: is there a Jarnac here? Its record is the learner's progress.

import { button, h, row } from "../../core/dom.js";
import { attempt, change, go } from "../../core/frame.js";
import { savedGames } from "../../core/games.js";
import { _ } from "../../core/i18n.js";
import { Play } from "../../core/play.js";
import { openMenu } from "../../core/sheet.js";
import { sentences, tiles, without } from "../../parts/tiles.js";
import { actionButton, cancelButton } from "../controls.js";
import { board, boardInWords, playTiles } from "./board.js";
import { Clock } from "./clock.js";
import { chooseLine, composer } from "./composer.js";

/** @typedef {import("../../types/jarnac").TrainingFacts} Facts */

/** @typedef {{word: string, line?: number, added: string}} Stolen */
/** @typedef {import("./composer.js").Word & {stolen?: Stolen[]}} Draft `stolen`: a double Jarnac's first words */

const ROUTE = "jarnac/train";
const MOST_SENT = 30_000; // characters of past games: a request has a limit

/** @type {Play<import("../../core/play.js").View & Facts, Draft>} */
const play = new Play("train", ({ progress }) => _("Right: {right} of {answered}", progress));

const clock = new Clock(play, () => play.action("reveal")?.line);

/** The latest games, whose misses come back as positions. */
function games() {
  let size = 0;
  const records = savedGames("jarnac").map(({ record = "" }) => record);
  return records
    .filter((record) => {
      size += record.length;
      return size < MOST_SENT;
    })
    .reverse();
}

/** Opens training on a position, given as the engine's line for it. @param {string} line */
export async function trainOn(line) {
  await (play.saved ? play.send(line) : attempt(() => play.begin(ROUTE, { games: games(), line })));
  go("train");
}

function table() {
  const { view, draft } = play;
  const { position, result, grade, progress } = view;
  if (!position) return null;
  const plays = result?.better?.plays ?? [];
  const used = (draft.stolen ?? []).map(({ line }) => line ?? 0);
  /** @param {number} line */
  const choose = (line) =>
    used.includes(line) || change(() => chooseLine(draft, position.board, line));
  const name = _("Grade {grade}", { grade });
  const difficulty = progress.fixed ? _("Chosen grade: {grade}", progress) : _("Grade: automatic");
  return [
    view.note && h("p.said", {}, view.note),
    result &&
      h(
        "div.said",
        { "data-told": true },
        h(result.right ? "h2.right" : "h2.wrong", {}, result.right ? _("✓ Right") : _("✗ Missed")),
        sentences([result.text], "", view.words),
        playTiles(plays),
      ),
    h(
      "div.boards",
      {},
      board({ ...position, name }, view.sizes, {
        choose: result ? undefined : choose,
        chosen: draft.line,
        lit: [...used, ...plays.map(({ line }) => line ?? 0)],
      }),
    ),
    h(
      "div.under",
      {},
      h(
        "p.note",
        {},
        play.describe(view),
        progress.streak > 1 && ` · ${_("{streak} in a row", progress)}`,
      ),
      button(difficulty, chooseGrade, "quiet", { "data-id": "grade" }),
    ),
  ];
}

/** Keeps the word being made, to make another with the letters left. @param {string[]} lines */
function keepWord(lines) {
  const { typed = "", line, stolen = [] } = play.draft;
  const added = without(typed, line ? lines[line - 1] : "");
  play.redraft({ stolen: [...stolen, { word: typed, line, added }] });
}

function dock() {
  const { view, draft } = play;
  const next = play.action("next");
  if (next || !view.position)
    return row(actionButton(play, "next", "main", "", { "data-key": "Enter" }));
  const { board: lines, reserve } = view.position;
  const { stolen = [], typed = "", line } = draft;
  const left = without(reserve, stolen.map(({ added }) => added).join(""));
  const kept = stolen.map(({ word, line }) => word + (line ?? ""));
  /** @param {string[]} last */
  const steal = (...last) => play.act("steal", [...kept, ...last].join(" "));
  const added = without(typed, line ? lines[line - 1] : "");
  const shortest = view.sizes.shortest_line;
  const mayGoOn = typed.length >= shortest && added !== "" && added.length < left.length;
  const others = stolen.length
    ? [cancelButton(play), button(_("That is all"), steal, "main", { "data-key": "Enter" })]
    : [
        actionButton(play, "reveal", "", "", { "data-key": "?" }),
        actionButton(play, "none", "main", "", { "data-key": "." }),
      ];
  const question = stolen.length
    ? _("Tap another line, or tiles for a new word.")
    : _("Is there a Jarnac? Tap a line, or tiles for a new word.");
  return [
    stolen.length > 0 &&
      h(
        "div.plays",
        {},
        stolen.map(({ word, added }) => tiles(word, added)),
      ),
    composer({ draft, lines, reserve: left, shortest, question, done: steal }),
    mayGoOn && row(button(_("And another word"), () => keepWord(lines), "", { "data-key": "+" })),
    !(typed || line) && row(others),
  ];
}

function chooseGrade() {
  /** @type {import("../../core/sheet.js").Entry[]} */
  const grades = play.view.grades.map((grade) => [
    _("Grade {grade}", { grade }),
    () => play.act("grade", String(grade)),
  ]);
  openMenu(_("Choose the grade"), [
    [_("Follow my answers"), () => play.act("grade", "0")],
    ...grades,
  ]);
}

play.extra = () => ({ games: games() });

/** Each new position is read whole. */
const positionInWords = () => [play.view.position && boardInWords(play.view.position)];

/** @type {import("../game.js").Game} */
export const training = {
  play,
  name: () => _("Training"),
  route: ROUTE,
  startsAtOnce: true,
  begin: () => play.begin(ROUTE, { games: games() }),
  form: () =>
    h(
      "p",
      {},
      _("Start again from the first grade. Your progress so far stays among the past games."),
    ),
  table,
  narrator: {
    event: () => false,
    remark: () => false,
    advice: () => [play.view.note, ...positionInWords()],
    table: () => [...positionInWords(), play.describe(play.view)],
  },
  dock: () => [clock.face(), dock()],
  menu: () => [[_("Choose the grade"), chooseGrade], clock.menuEntry()],
};
