// One position, checked for a Jarnac. It is a game's record too, so it has scores and undo.

import { h, row } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { Play } from "../../core/play.js";
import { asking } from "../../parts/rack.js";
import { news } from "../game.js";
import { playTiles } from "./board.js";
import { correctionRack, editedBoard } from "./corrections.js";
import { litLines, terms } from "./game.js";
import { FOLLOW, wordRules } from "./setup.js";
import { hintButton } from "./turn.js";

/** @type {import("./view.js").Table} */
const play = new Play("position", ({ sides: [{ board, reserve }] }) =>
  [...board, reserve].join(" ").trim(),
);

play.given = 1;

/** The first side has just passed. The record names neither, so that it suits any language. */
const titles = () => [_("Has passed"), _("The thief")];

function boards() {
  const [passed, thief] = titles();
  return h(
    "div.boards",
    {},
    editedBoard(play, 1, passed, { lit: litLines(play.view) }),
    editedBoard(play, 2, thief),
  );
}

function dock() {
  const { view } = play;
  const [{ board, reserve }] = view.sides;
  const isBlank = !board.length && !reserve;
  const hint = !isBlank && hintButton(play, "main");
  return (
    correctionRack(play, titles()) ?? [
      !view.jarnac && asking(_("Tap + and the reserve to copy the side that has passed.")),
      row(hint),
    ]
  );
}

/** @type {import("../game.js").Game} */
export const position = {
  play,
  name: () => _("One position"),
  route: FOLLOW,
  form: wordRules,
  startsAtOnce: true,
  begin: (values) => play.begin(FOLLOW, { ...values, line: "/turn 2 jarnac" }),
  table: () => [
    play.view.jarnac && news(play.view),
    playTiles(play.view.jarnac?.coup?.plays ?? []),
    boards(),
    h("p.note", {}, terms(play.view)),
  ],
  dock,
};
