// A game of Jarnac: at the table, or against Lettrier.

import { button, h, row } from "../../core/dom.js";
import { change, go } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { markWords } from "../../core/marks.js";
import { Play } from "../../core/play.js";
import { openSheet } from "../../core/sheet.js";
import { asking } from "../../parts/rack.js";
import { tile } from "../../parts/tiles.js";
import { actionEntries, lookUpEntry, news } from "../controls.js";
import { chooseTelling, rename } from "./amend.js";
import { answerCards, everyPlay, litPlaces } from "./answer.js";
import { board } from "./board.js";
import { Clock } from "./clock.js";
import { chooseLine } from "./composer.js";
import { editorDock, editorTable } from "./editor.js";
import { narratorOf } from "./narrator.js";
import { gameCamera } from "./photo.js";
import { followedPlan, nextStep, planCard } from "./plan.js";
import { reviewed } from "./review.js";
import { FOLLOW, form, formOf, presets, request, variantNames } from "./setup.js";
import { chooseSlip, slipDock } from "./slips.js";
import { turnDock } from "./turn.js";
import { computerNews, pauseAfter, watchingDock } from "./watching.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {import("./plan.js").Followed | undefined} Plan */

/** @type {Table} */
const play = new Play("jarnac", ({ sides }) =>
  sides.map(({ name, score }) => `${name} (${score})`).join(" – "),
);

play.pauseAfter = pauseAfter;

const clock = new Clock(play, () => !play.view.review && play.view.out_of_time);

/** The place that a gentle game has warned about, and the record at that time. */
let warning = { record: "", place: 0 };

/** It stays lit while the player looks again. */
function warnedPlaces() {
  const { question_about: about, record } = play.view;
  if (about.kind === "pass_anyway") warning = { record, place: about.line ?? 0 };
  return warning.record === record ? [warning.place] : [];
}

/** What the computer did to its board, or the line that the plan takes next. @param {number} side @param {Plan} plan */
function changedLines(side, plan) {
  const { computer, computer_turn, turn } = play.view;
  if (side === computer?.side) return computer_turn?.changed;
  const line = side === turn && nextStep(play, plan)?.line;
  return line ? [{ line, added: "" }] : [];
}

/** @param {number} side from 1 @param {Plan} plan */
function sideBoard(side, plan) {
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
    !view.goes_on &&
    play.actionsAbout(isMover ? { kind: "lay" } : { kind: "steal", target: side }).length > 0;
  return board(view.sides[side - 1], view.sizes, {
    open: view.words,
    isToPlay,
    lit: isMover ? warnedPlaces() : litPlaces(view.answer),
    changed: changedLines(side, plan),
    landing: view.goes_on && isMover ? view.happened.map(({ about }) => about.line ?? 0) : [],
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
function terms({ rules, variants, computer, gentle }) {
  const level = computer && _("Level {number}", computer);
  return [level, gentle && _("Gentle"), ...[rules, ...variants].map((name) => variantNames()[name])]
    .filter(Boolean)
    .join(" · ");
}

/** What has happened, and the advice. It scrolls by itself rather than push the boards out of sight. @param {Plan} plan */
function telling(plan) {
  const { view } = play;
  const { advice, answer } = view;
  const isAnswering = advice || (answer && view.jarnacs !== "tell");
  const lastNews = () => (!(advice || answer) || view.messages.length > 0) && news(view);
  const isFollowing = plan && !advice; // the plan itself shows what has been laid
  const ofComputer = !isAnswering && computerNews(play);
  const happened = !isFollowing && (ofComputer || lastNews());
  const advised = plan && planCard(play, plan);
  // Fresh news is read from its top. The computer's whole turn is one piece of news.
  const id = ofComputer ? "telling" : `telling ${view.moves} ${Boolean(advice)}`;
  return (
    (happened || advised) && h("div.telling", { tabindex: 0, "data-id": id }, happened, advised)
  );
}

function table() {
  const { view } = play;
  const { answer, review } = view;
  const cards = answer ? [answerCards(answer, ({ take }) => take && play.send(take))].flat() : [];
  const plan = followedPlan(play);
  markWords({ ...plan?.marks, ...view.marks });
  const [lead, expert] = cards.filter(Boolean);
  return [
    review ? [news(view), reviewed(review, view)] : telling(plan),
    lead,
    h("div.boards", {}, sideBoard(1, plan), sideBoard(2, plan)),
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
    if (level) presets.push({ ...formOf(play.view), clock: clock.seconds, level: String(level) });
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
  if (play.view.expects === "over") return ending();
  return [clock.face(), play.view.goes_on ? watchingDock(play) : turnDock(play)];
}

/** @type {import("../game.js").Game} */
export const jarnac = {
  play,
  name: () => "Jarnac",
  route: FOLLOW,
  form,
  async begin(values) {
    await play.begin(...request(values));
    clock.seconds = values.clock ?? 0;
  },
  table,
  dock,
  narrator: narratorOf(play),
  tool: () => gameCamera(play),
  editor: { table: () => editorTable(play), dock: () => editorDock(play) },
  hasNews() {
    const { advice, jarnac, review, computer, expects } = play.view;
    return Boolean(advice || jarnac || review || (computer && expects !== "play"));
  },
  menu: () => [
    ...actionEntries(play, "advise", "review"),
    play.action("fix") && [_("Correct an earlier move"), () => chooseSlip(play)],
    play.action("check") && lookUpEntry(),
    Boolean(play.view.computer) && clock.menuEntry(),
    [_("Name the sides"), () => rename(play)],
    [_("What to tell of Jarnacs"), () => chooseTelling(play)],
  ],
};
