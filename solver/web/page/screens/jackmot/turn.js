// The dock of a JackMot game: a pad for whichever actions are lawful now.

import { secretly } from "../../core/announcer.js";
import { button, described, h, row } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { iconButton } from "../../core/icons.js";
import { labelsMark } from "../../core/marks.js";
import { openMenu } from "../../core/sheet.js";
import { asking } from "../../parts/rack.js";
import { wordButton } from "../../parts/tiles.js";
import { actionButton, cancelButton, newGameButton } from "../controls.js";
import { cardPad, face, handCardName, twoFaced } from "./cards.js";
import { cellName } from "./grid.js";
import { at, colourNames } from "./view.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {import("./view.js").Placement} Placement */

/** Those of the card that is chosen, or of them all; best first. None while something else is asked. @param {Table} play */
export const placementsOf = ({ view, draft }) =>
  draft.action || view.question
    ? []
    : view.placements.filter(({ card }) => !draft.card || card === draft.card);

/** @param {Table} play @returns {Placement | undefined} */
export const proposalOf = (play) => play.draft.placement ?? placementsOf(play)[0];

/** What the proposed card risks, or else the threats on the table. @param {Table} play */
export const cautionsOf = (play) =>
  proposalOf(play)?.cautions ?? play.view.threats.map(({ text }) => text);

/** Whether the game waits for a card of my hand, which was not left for later. @param {Table} play */
export const awaitsHand = ({ view, draft }) =>
  ["hand", "draw"].includes(view.expects) && !draft.isHandSkipped;

/** @param {Placement} placement */
const outcomeOf = ({ outcome }) =>
  ({ jackmot: _("JackMot!"), suite: _("a suite"), takeover: _("a takeover"), word: "" })[outcome];

/** A hand that was left for later stays so. @param {Table} play @param {Partial<import("./view.js").Draft>} draft */
const choose = (play, draft) => play.redraft({ isHandSkipped: play.draft.isHandSkipped, ...draft });

/** One more card for my hand, or another in place of the one that is chosen. @param {Table} play */
function handPad(play) {
  const { view, draft } = play;
  const number = draft.card ?? view.hand.length + 1;
  /** @type {[string, number[]][]} */
  const questions = view.sides.map(({ side, sizes }) => [
    side === "green"
      ? _("Card {number}, green face: {0} or {1} letters", { number, ...sizes })
      : _("Card {number}, pink face: {0} or {1} letters", { number, ...sizes }),
    sizes,
  ]);
  /** @param {string[]} faces */
  async function done(faces) {
    const { green = "", pink } = Object.fromEntries(
      view.sides.map(({ side }, place) => [side, faces[place]]),
    );
    const card = pink ? `${green}/${pink}` : green;
    const cards = view.hand.map(({ text }) => text);
    cards[number - 1] = card;
    if (!draft.card && play.action("draw")) await play.act("draw", card);
    else await play.act("hand", cards.join(" "));
    if (play.view.hand.length > view.hand.length && play.action("draw"))
      choose(play, { action: "hand", isPrompted: true });
  }
  const later = button(_("Later"), () => choose(play, { isHandSkipped: true }), "", {
    "data-key": "Escape",
  });
  const others = view.hand.filter(({ card }) => card !== draft.card).map(({ text }) => text);
  const drop = button(_("Take it out"), () => play.act("hand", others.join(" ") || "-"));
  return cardPad(
    play,
    questions,
    done,
    draft.card
      ? [cancelButton(play), drop]
      : [later, actionButton(play, "pile_out", "", _("None left"))],
  );
}

/** @param {Table} play @param {(card: number) => boolean} isChosen @param {(card: number) => unknown} tap */
function hand(play, isChosen, tap) {
  const { hand: held } = play.view;
  const cards = held.map((card) =>
    button(
      described(handCardName(card), twoFaced(play.view, card)),
      () => tap(card.card),
      "held-card",
      {
        "aria-pressed": isChosen(card.card),
        "data-id": `card ${card.card} ${card.text}`,
        "data-key": card.card,
      },
    ),
  );
  const isShort = !held.length || play.action("draw");
  const more =
    isShort &&
    iconButton("plus", _("Add a card to my hand"), () => choose(play, { action: "hand" }));
  return h("div.hand", { role: "group", "aria-label": _("My hand") }, cards, more);
}

/** @param {Table} play */
function discarding(play) {
  const { discards = [] } = play.draft;
  /** @param {number} card */
  const toggle = (card) =>
    choose(play, {
      action: "discard",
      discards: discards.includes(card)
        ? discards.filter((other) => other !== card)
        : [...discards, card],
    });
  const pass = () => (discards.length ? play.act("discard", discards.join(" ")) : play.act("pass"));
  return [
    asking(_("Which cards do you discard?")),
    hand(play, (card) => discards.includes(card), toggle),
    row(
      cancelButton(play),
      button(discards.length ? _("Discard and pass") : _("Pass"), pass, "main", {
        "data-key": "Enter",
      }),
    ),
  ];
}

/** @param {Table} play */
function listPlacements(play) {
  const entries = placementsOf(play).map((placement) => {
    const label = [
      face(play.view, placement, placement.face ?? ""),
      `${placement.word} ${placement.rows[0].direction === "across" ? "→" : "↓"}`,
      h("span.unseen", {}, cellName(placement)),
      labelsMark(placement.rows.find(({ word }) => word === placement.word) ?? placement.rows[0]),
      h("small", {}, outcomeOf(placement) || (placement.cautions.length ? _("risky") : "")),
    ];
    return /** @type {import("../../core/sheet.js").Entry} */ ([
      label,
      () => choose(play, { card: play.draft.card, placement }),
    ]);
  });
  openMenu(_("Where I can play, best first"), entries);
}

/** @param {Table} play */
function myTurn(play) {
  const { view, draft } = play;
  const [best, count] = [proposalOf(play), placementsOf(play).length];
  const discard = () =>
    choose(play, { action: "discard", discards: view.discard.map(({ card }) => card) });
  const noFit = draft.card ? _("This card fits nowhere.") : _("None of your cards fits.");
  const question = best
    ? [wordButton(best.word, best.word, "inline"), outcomeOf(best) && ` · ${outcomeOf(best)}`]
    : noFit;
  return [
    secretly(asking(question), _("It is your turn.")),
    hand(
      play,
      (card) => card === (draft.card ?? best?.card),
      (card) => choose(play, card === draft.card ? {} : { card }),
    ),
    row(
      view.is_opening && actionButton(play, "me"),
      actionButton(play, "seat", "", _("My partner")),
      button(_("Pass"), discard, view.placements.length ? "" : "main"),
      count > 1 && button(_("All {count}", { count }), () => listPlacements(play)),
      best &&
        button(_("Lay {letters}", best), () => play.send(best.line), "main", {
          "data-key": "Enter",
        }),
    ),
  ];
}

/** A bare colon says that a card has no fruit: without it, a correction keeps the old one. @param {string} card */
const whole = (card) => (card.includes(":") ? card : `${card}:`);

/** @param {Table} play */
export function turnDock(play) {
  const { view, draft } = play;
  const { action, cell } = draft;
  const { sizes } = view;
  if (view.expects === "first")
    return cardPad(play, [[_("The first card"), sizes]], ([card]) => play.act("first", card), null);
  if (action && cell)
    return cardPad(
      play,
      [[_("The card's letters"), sizes]],
      ([card]) => play.act(action, `${whole(card)} ${at(cell)}`),
      cancelButton(play),
    );
  if (action === "lay") return [asking(_("Tap the cell.")), row(cancelButton(play))];
  if (action === "discard") return discarding(play);
  if (action === "hand" || awaitsHand(play)) return handPad(play);
  if (view.expects === "over")
    return [asking(view.prompt), row(actionButton(play, "continue"), newGameButton(play))];
  if (play.action("discard")) return myTurn(play);
  const colour = colourNames()[view.turn];
  return [
    asking(
      view.is_partners_turn
        ? _("Your partner to play: tap the cell.")
        : _("{colour} to play: tap the cell.", { colour }),
    ),
    hand(
      play,
      () => false,
      (card) => choose(play, { action: "hand", card }),
    ),
    row(
      view.is_opening && actionButton(play, "me"),
      view.is_partners_turn && actionButton(play, "seat", "", _("It is my turn")),
      actionButton(play, "pass", "", _("{colour} passes", { colour }), { "data-key": "." }),
    ),
  ];
}
