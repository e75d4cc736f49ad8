// Jarnac by ear. Nothing in it is secret: hints and advice come only when they are asked for.

import { spelt } from "../../core/diction.js";
import { _ } from "../../core/i18n.js";
import { boardInWords, sideName } from "./board.js";

/** @typedef {import("./view.js").Table} Table */

/** The computer's moves of these kinds are told together, when it passes. */
const ROUTINE = ["draw", "give_back", "lay", "pass"];

/** @param {Table["view"]} view @param {import("../../types/session").Fact} about */
const isComputers = ({ computer }, { player }) => Boolean(computer) && player === computer?.side;

/** Its words land one by one, but only those that are left at the end are said. @param {Table} play */
function computersTurn({ view }) {
  const { computer_turn: turn, sides, happened } = view;
  const pass = happened.find(({ about }) => about.kind === "pass" && isComputers(view, about));
  if (!pass || !turn) return [];
  const { name, board, reserve } = sides[Number(pass.about.player) - 1];
  const words = turn.changed.map(({ line }) => board[line - 1]).join(", ");
  return [
    turn.summary,
    words && _("New on its board: {words}.", { words }),
    reserve
      ? _("{name} passes, with {letters}.", { name, letters: spelt(reserve) })
      : pass.sentence,
  ].map((text) => text && { text, during: view });
}

/** @param {Table} play @returns {import("../narration.js").Narrator} */
export const narratorOf = (play) => ({
  event({ about, sentence }) {
    const isToldLater = isComputers(play.view, about) && ROUTINE.includes(about.kind);
    const isImplied = about.kind === "lose"; // the Jarnac that follows names the word
    return !(isToldLater || isImplied) && { text: sentence };
  },
  advice: () => computersTurn(play),
  table() {
    const { sides, turn, expects, bag, prompt } = play.view;
    const isOver = expects === "over";
    return [
      ...sides.map((side, at) =>
        [`${sideName(side, !isOver && at + 1 === turn)}.`, boardInWords(side)].join(" "),
      ),
      isOver ? prompt : _("In the bag: {count}", { count: bag }),
    ];
  },
});
