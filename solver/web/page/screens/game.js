// The screen of any game: its table, its dock, the session's questions, and undo.

import { secretly } from "../core/announcer.js";
import { button, h, row } from "../core/dom.js";
import { attempt } from "../core/frame.js";
import { _, capitalised } from "../core/i18n.js";
import { iconButton } from "../core/icons.js";
import { markWords } from "../core/marks.js";
import { sentence, sentences } from "../parts/tiles.js";
import { gameMenu } from "./menu.js";
import { arrow, scriptOf } from "./narration.js";
import { newGameScreen } from "./new-game.js";

/** @typedef {import("../core/dom.js").Child} Child */
/** @typedef {import("../core/play.js").View} View */
/** @typedef {import("../core/play.js").Play<any, any>} AnyPlay */
/** @typedef {import("../core/sheet.js").Entry} Entry */
/** @typedef {import("../core/frame.js").Screen} Screen */
/**
 * @typedef {object} Game
 * @property {AnyPlay} play
 * @property {() => string} name
 * @property {string} route the one that opens a file
 * @property {() => Child} table
 * @property {() => Child} dock
 * @property {import("./narration.js").Narrator} [narrator]
 * @property {() => (Entry | false | undefined)[]} [menu]
 * @property {() => Child} [tool] a control of its own in the bar
 * @property {() => Child} [question] the session's question and its choices, if the game draws them itself
 * @property {() => unknown} [hasNews] whether the last answer must be read; by default, all must
 * @property {{table: () => Child, dock: () => Child}} [editor] how its table is set by touch
 * @property {() => Promise<unknown>} [opened] what follows the opening of a file
 * @property {boolean} [startsAtOnce] the first time, with no form
 * @property {(values: import("../parts/form.js").Values) => Child} form the rules, before a new game
 * @property {(values: import("../parts/form.js").Values) => Promise<unknown>} begin
 */

/** What the undo or redo arrow has just done, until the next entry begins. @param {AnyPlay} play */
const retraced = (play) => play.retraced && !play.isMidway() && h("p.retraced", {}, play.retraced);

/** Past this many characters, a choice gets a line of its own. */
const SHORT_LABEL = 12;

/** @param {Game} game */
function question({ play, narrator }) {
  /** @type {View} */
  const { question, choices, words } = play.view;
  const buttons = choices.map(({ label, line }, at) =>
    button(capitalised(label), () => play.send(line), "choice", { "data-key": at + 1 }),
  );
  const isLong = choices.some(({ label }) => label.length > SHORT_LABEL);
  const asked = sentence(question ?? "", "ask", words);
  return [
    narrator?.hasSecrets ? secretly(asked, _("Lettrier has a question for you.")) : asked,
    h(isLong ? "div.choices.long" : "div.choices", {}, buttons),
  ];
}

/** @param {Game} game */
function dock(game) {
  const { play } = game;
  if (!play.view.question || play.draft.action) return game.dock(); // a tap on the table goes first
  const mayDecline = /** @type {View} */ (play.view).choices.some(({ declines }) => declines);
  const drop = button(_("Cancel"), () => play.send(""), "", {
    "data-key": "Escape",
    hidden: mayDecline,
  });
  return [game.question?.() ?? question(game), row(drop)];
}

/** What looks wrong on a table that is being set. @param {View} view */
const doubts = ({ doubts }) =>
  doubts.length > 0 && h("div.said.doubts", {}, sentences(doubts.map((doubt) => doubt.sentence)));

/** @param {AnyPlay} play */
const tableButtons = ({ table }) =>
  row(
    button(_("Cancel"), () => table.cancel(), "", { "data-key": "Escape" }),
    button(_("That is the table"), () => table.confirm(), "main", { "data-key": "Enter" }),
  );

/** The table and the dock: those of the editor while it is open. @param {Game} game */
function parts(game) {
  const { play, editor } = game;
  if (!play.shown) return { table: null };
  markWords(play.view.marks);
  if (!editor || !play.table.preview)
    return {
      news: (game.hasNews?.() ?? true) && play.shown,
      table: game.table(),
      dock: [retraced(play), dock(game)],
    };
  return {
    table: [editor.table(), doubts(play.view)],
    dock: [editor.dock(), !play.isMidway() && tableButtons(play)],
  };
}

/** @param {Game} game @param {boolean} isNew @returns {Screen} */
export function gameScreen(game, isNew) {
  const { play } = game;
  if (isNew) return newGameScreen(game);
  /** @param {boolean} isUndo */
  function retrace(isUndo) {
    arrow.isUndo = isUndo;
    return isUndo ? play.undo() : play.redo();
  }
  const tools = () => [
    game.tool?.(),
    iconButton("undo", _("Undo"), () => retrace(true), {
      disabled: !play.mayUndo,
      "data-repeats": true,
      "data-key": "Undo",
    }),
    iconButton("redo", _("Redo"), () => retrace(false), {
      disabled: !play.mayRedo,
      "data-repeats": true,
      "data-key": "Redo",
    }),
    iconButton("menu", _("Menu"), () => gameMenu(game), { "data-at-once": true }),
  ];
  return {
    open() {
      play.open();
      if (!play.saved && !game.startsAtOnce) location.replace(`#${play.kind}/new`);
      else if (!play.saved) attempt(() => play.saved || game.begin({}));
    },
    picture: () => ({
      title: game.name(),
      back: "",
      tools: tools(),
      ...parts(game),
      script: play.shown && game.narrator && scriptOf(play, game.narrator),
      staysLit: Boolean(play.shown) && !play.shown.over,
    }),
  };
}
