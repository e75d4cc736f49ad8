// Training: is there a Jarnac here? Its record is the learner's progress.

import { h, row } from "../../core/dom.js";
import { change } from "../../core/frame.js";
import { savedGames } from "../../core/games.js";
import { _ } from "../../core/i18n.js";
import { Play } from "../../core/play.js";
import { openMenu } from "../../core/sheet.js";
import { sentences } from "../../parts/tiles.js";
import { actionButton } from "../game.js";
import { board, playTiles } from "./board.js";
import { chooseLine, composer } from "./composer.js";

/** @typedef {import("../../types/jarnac").TrainingFacts} Facts */

const ROUTE = "jarnac/train";
const MOST_SENT = 30_000; // characters of past games: a request has a limit

/** @type {Play<import("../../core/play.js").View & Facts, import("./composer.js").Word>} */
const play = new Play("train", ({ progress }) => _("Right: {right} of {answered}", progress));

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

function table() {
  const { view, draft } = play;
  const { position, result, grade, progress } = view;
  if (!position) return null;
  const plays = result?.better?.plays ?? [];
  const choose = result
    ? undefined
    : (/** @type {number} */ line) => change(() => chooseLine(draft, position.board, line));
  const name = _("Grade {grade}", { grade });
  return [
    result &&
      h(
        "div.said",
        {},
        h(result.right ? "h2.right" : "h2.wrong", {}, result.right ? _("✓ Right") : _("✗ Missed")),
        sentences([result.text], "", view.words),
        playTiles(plays),
      ),
    h(
      "div.boards",
      {},
      board({ ...position, name }, view.sizes, {
        choose,
        chosen: draft.line,
        lit: plays.map(({ line }) => line ?? 0),
      }),
    ),
    h(
      "p.note",
      {},
      play.describe(view),
      progress.streak > 1 && ` · ${_("{streak} in a row", progress)}`,
    ),
  ];
}

function dock() {
  const { view, draft } = play;
  const next = play.action("next");
  if (next || !view.position)
    return row(actionButton(play, "next", "main", "", { "data-key": "Enter" }));
  const { board: lines, reserve } = view.position;
  const question = _("Is there a Jarnac? Tap a line, or tiles for a new word.");
  const others = row(
    actionButton(play, "reveal", "", "", { "data-key": "?" }),
    actionButton(play, "none", "main", "", { "data-key": "." }),
  );
  return [
    composer({
      draft,
      lines,
      reserve,
      shortest: view.sizes.shortest_line,
      question,
      done: (word) => play.act("steal", word),
    }),
    !(draft.typed || draft.line) && others,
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
  dock,
  menu: () => [[_("Choose the grade"), chooseGrade]],
};
