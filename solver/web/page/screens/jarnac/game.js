// A game of Jarnac: at the table, or against Lettrier.

import { button, h, row } from "../../core/dom.js";
import { change, go } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { Play } from "../../core/play.js";
import { openSheet } from "../../core/sheet.js";
import { asking } from "../../parts/rack.js";
import { sentences, tile } from "../../parts/tiles.js";
import { actionEntries, news } from "../game.js";
import { chooseTelling, rename } from "./amend.js";
import { answerCards, everyPlay, litPlaces } from "./answer.js";
import { board, playTiles } from "./board.js";
import { chooseLine } from "./composer.js";
import { editorDock, editorTable } from "./editor.js";
import { gameCamera } from "./photo.js";
import { reviewed } from "./review.js";
import { FOLLOW, form, presets, request, variantNames } from "./setup.js";
import { chooseSlip, slipDock } from "./slips.js";
import { turnDock } from "./turn.js";

/** @typedef {import("./view.js").Table} Table */

/** @type {Table} */
const play = new Play("jarnac", ({ sides }) =>
  sides.map(({ name, score }) => `${name} (${score})`).join(" – "),
);

/** @param {number} side from 1 */
function sideBoard(side) {
  const { view, draft } = play;
  const isMover = side === view.turn;
  const isToPlay = view.expects === "over" ? side === view.winner : isMover;
  const { board: lines } = view.sides[side - 1];
  /** @param {number} line */
  const choose = (line) =>
    change(() => {
      if (!isMover && draft.mode !== "steal") play.draft = { mode: "steal" };
      chooseLine(play.draft, lines, line);
    });
  const isOpen =
    !draft.slip &&
    play.actionsAbout(isMover ? { kind: "lay" } : { kind: "steal", target: side }).length > 0;
  return board(view.sides[side - 1], view.sizes, {
    open: view.words,
    isToPlay,
    lit: isMover ? [] : litPlaces(view.answer),
    chosen: draft.line,
    choose: isOpen ? choose : undefined,
  });
}

function tilesLeft() {
  const letters = () =>
    Object.entries(play.view.tiles_left).map(([letter, count]) =>
      h(count ? "li" : "li.none", {}, tile(letter), count),
    );
  openSheet(_("In the bag: {count}", { count: play.view.bag }), () => h("ul.bag", {}, letters()));
}

/** The rules in force, so that none applies unseen. @param {Table["view"]} view */
function terms({ rules, variants, computer }) {
  const level = computer && _("Level {number}", computer);
  return [level, ...[rules, ...variants].map((name) => variantNames()[name])]
    .filter(Boolean)
    .join(" · ");
}

/** What has happened, and the advice. It scrolls by itself rather than push the boards out of sight. */
function telling() {
  const { view } = play;
  const { advice, answer } = view;
  const happened = (!(advice || answer) || view.messages.length > 0) && news(view);
  const advised =
    advice && h("div.said", {}, playTiles(advice.plan), sentences(advice.reasons, "", view.words));
  const id = `telling ${view.moves} ${Boolean(advice)}`; // so that news is read from its top
  return (
    (happened || advised) && h("div.telling", { tabindex: 0, "data-id": id }, happened, advised)
  );
}

function table() {
  const { view } = play;
  const { answer, review } = view;
  const cards = answer ? [answerCards(answer, ({ take }) => take && play.send(take))].flat() : [];
  const [lead, expert] = cards.filter(Boolean);
  return [
    review ? [news(view), reviewed(review, view)] : telling(),
    lead,
    h("div.boards", {}, sideBoard(1), sideBoard(2)),
    expert,
    answer && everyPlay(answer),
    h(
      "div.under.terms",
      {},
      h("p.note", {}, terms(view)),
      button(_("In the bag: {count}", { count: view.bag }), tilesLeft, "quiet", {
        "data-id": "bag",
      }),
    ),
  ];
}

function ending() {
  const level = play.view.even_level;
  const again = () => {
    if (level) presets.push({ level: String(level) });
    go("jarnac/new");
  };
  const label = level ? _("An even game: level {level}", { level }) : _("New game");
  return [
    asking(play.view.prompt),
    row(
      button(_("Training"), () => go("train")),
      button(label, again, "main"),
    ),
  ];
}

function dock() {
  if (play.view.review && play.view.expects !== "over") {
    return row(
      button(_("Back to the game"), () => play.send(""), "main", { "data-key": "Enter Escape" }),
    );
  }
  if (play.draft.slip) return slipDock(play, play.draft.slip);
  return play.view.expects === "over" ? ending() : turnDock(play);
}

/** @type {import("../game.js").Game} */
export const jarnac = {
  play,
  name: () => "Jarnac",
  route: FOLLOW,
  form,
  begin: (values) => play.begin(...request(values)),
  table,
  dock,
  tool: () => gameCamera(play),
  editor: { table: () => editorTable(play), dock: () => editorDock(play) },
  hasNews() {
    const { advice, jarnac, review, computer, expects } = play.view;
    return Boolean(advice || jarnac || review || (computer && expects !== "play"));
  },
  menu: () => [
    ...actionEntries(play, "advise", "review"),
    play.action("fix") && [_("Correct an earlier move"), () => chooseSlip(play)],
    play.action("check") && [_("Look a word up"), () => go("dictionary")],
    [_("Name the sides"), () => rename(play)],
    [_("What to tell of Jarnacs"), () => chooseTelling(play)],
  ],
};
