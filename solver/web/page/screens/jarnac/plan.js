// The coach's plan: a list of steps, which stays for as long as the board follows it.

import { told } from "../../core/announcer.js";
import { button, h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { wordMark } from "../../core/marks.js";
import { load, save } from "../../core/store.js";
import { sentences, tiles, without, wordButton } from "../../parts/tiles.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {import("../../types/jarnac").PlanStep} Step */
/** @typedef {import("../../types/jarnac").PlanSteps & Pick<Table["view"], "marks" | "words">} Plan */
/** @typedef {Plan & {done: number, isOnBoard: boolean}} Followed `done` counts the steps laid */

const STORED_AS = "cache.plan";

/** What makes a plan out of date, whatever the board. @param {Table} play */
const occasionOf = ({ saved, view }) => `${saved?.id} ${view.turn_number}`;

/** The last plan given in this turn. It is stored, so that it outlasts a reload. @param {Table} play @returns {Plan | undefined} */
function lastPlan(play) {
  const { plan, marks, words } = play.view;
  const occasion = occasionOf(play);
  if (plan) save(STORED_AS, { occasion, plan: { ...plan, marks, words } });
  const stored = load(STORED_AS, { occasion: "", plan: undefined });
  return stored.occasion === occasion ? stored.plan : undefined;
}

/** A plan that has just been asked for is shown even if a Jarnac must come first. @param {Table} play @returns {Followed | undefined} */
export function followedPlan(play) {
  const plan = lastPlan(play);
  if (!plan) return;
  const { view } = play;
  const { board, reserve } = view.sides[view.turn - 1];
  const done = plan.boards.findIndex((lines) => lines.join() === board.join());
  const next = plan.steps[done];
  const isOnBoard = Boolean(next) && !without(next.play.added, reserve);
  if (view.plan || isOnBoard) return { ...plan, done: Math.max(done, 0), isOnBoard };
}

/** After the last step, the letters drawn meanwhile call for a new plan. @param {Table} play @param {Followed} plan */
function layNext(play, { steps, done, with_rare_words }) {
  const { moves } = play.view;
  play.act("lay", steps[done].typed);
  if (done + 1 < steps.length) return;
  const mayPlan = () => play.view.moves > moves && play.action("advise") && play.action("pass");
  play.sendIf(mayPlan, with_rare_words ? "/advise" : "/advise all");
}

/** The step that a tap can lay now. @param {Table} play @param {Followed} [plan] */
export const nextStep = (play, plan) =>
  plan?.isOnBoard && play.action("lay") ? plan.steps[plan.done].play : undefined;

/** @param {Table} play */
export function nextStepButton(play) {
  const plan = followedPlan(play);
  const step = nextStep(play, plan);
  if (!plan || !step) return null;
  const label = [_("Lay {word}", { word: step.word }), wordMark(step.word)];
  return button(label, () => layNext(play, plan), "main", { "data-id": "step", "data-key": "?" });
}

/** This line, these letters, that word. @param {Step} step @param {(() => unknown) | false} lay */
function stepRow({ play: { word, from, added, line } }, lay) {
  const letters = [...added].join(" ");
  const made = from
    ? _("Line {line}: {made}", { line, made: `${from} + ${letters}` })
    : _("New line: {letters}", { letters });
  const drawing = [h("small", {}, made), tiles(word, from ? added : "")];
  return h(
    "li",
    { "data-id": word, "data-told": lay ? `${made}, ${word}` : null },
    lay ? button(drawing, lay, "step") : h("div.step", {}, drawing),
  );
}

/** @param {Table} play @param {Followed} plan */
export function planCard(play, plan) {
  const { steps, done, cautions, grounds, words, with_rare_words } = plan;
  const mayLay = Boolean(nextStep(play, plan));
  const laid = steps.slice(0, done).map(({ play: { word } }) => wordButton(word, word, "inline"));
  const rows = steps
    .slice(done)
    .map((step, at) => stepRow(step, mayLay && at === 0 && (() => layNext(play, plan))));
  const why = h("details", {}, h("summary", {}, _("Why?")), sentences(grounds, "", words));
  return h(
    "div.said.plan",
    {},
    laid.length > 0 && h("p.laid", {}, "✓", laid),
    sentences(cautions, "", words).map((caution) => told(caution)),
    rows.length > 0 && h("ol", { "aria-label": _("Plan") }, rows),
    h(
      "div.more",
      {},
      grounds.length > 0 && why,
      with_rare_words &&
        play.action("advise") &&
        button(_("With rare words"), () => play.send(with_rare_words), "quiet"),
    ),
  );
}
