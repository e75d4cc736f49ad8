// A game of JackMot, from one colour's side.

import { h } from "../../core/dom.js";
import { refusedAbout } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { Play } from "../../core/play.js";
import { openMenu } from "../../core/sheet.js";
import { option } from "../../parts/form.js";
import { openVerdict, sentences } from "../../parts/tiles.js";
import { actionEntries, lookUpEntry } from "../controls.js";
import { tappedCard, twoFaced } from "./cards.js";
import { editorOf } from "./editor.js";
import { grid } from "./grid.js";
import { narratorOf } from "./narrator.js";
import { askedCells, chooseAt, question } from "./question.js";
import { scores } from "./scores.js";
import { awaitsHand, cautionsOf, placementsOf, proposalOf, turnDock } from "./turn.js";
import { at, cellOf, colourNames, dotted, ROUTE, sameAs } from "./view.js";

/** @typedef {import("./view.js").Cell} Cell */
/** @typedef {import("../../core/sheet.js").Entry} Entry */

/** @type {import("./view.js").Table} */
const play = new Play("jackmot", ({ table }) =>
  [
    `${colourNames().white} ${table.score.white}`,
    `${colourNames().black} ${table.score.black}`,
  ].join(" – "),
);

// A card or a placement that is only looked at is no entry.
play.isMidway = () => {
  const { action, isPrompted, typed, faces } = play.draft;
  return Boolean((action && !isPrompted) || typed || faces?.length);
};

/** What can be done about a card that is on the table. @param {Cell} cell @param {string} letters */
function openCard(cell, letters) {
  const { laid_words, suites } = play.view;
  const words = laid_words.filter(({ cells }) => cells.some(sameAs(cell)));
  const owners = play.actionsAbout({ kind: "owner" });
  /** @type {Entry[]} */
  const entries = [
    ...words.map(
      ({ word }) => /** @type {Entry} */ ([_("Look {word} up", { word }), () => openVerdict(word)]),
    ),
    [_("Correct this card"), () => play.redraft({ action: "fix", cell })],
    [_("Take this card off"), () => play.act("remove", at(cell))],
  ];
  for (const row of suites.filter(({ cells }) => cells.some(sameAs(cell)))) {
    const others = owners.filter(({ about }) => about.player !== row.owner);
    for (const { id, label } of others)
      entries.push([
        [label, h("small", {}, dotted(row.letters))],
        () => play.act(id, `${at(row)} ${row.direction}`),
      ]);
  }
  openMenu(dotted(letters), entries);
}

/** On a lit cell, each tap proposes the next card that fits it. @param {Cell & {letters?: string}} cell */
function tap(cell) {
  if (cell.letters) return openCard(cell, cell.letters);
  const asked = askedCells(play);
  if (asked.some(sameAs(cell))) return asked.length > 1 && chooseAt(play, cell);
  const here = placementsOf(play).filter(sameAs(cell));
  const next = here[(here.indexOf(proposalOf(play) ?? here[0]) + 1) % here.length];
  if (next) play.redraft({ ...play.draft, placement: next });
  else if (play.action("lay") && play.view.free.some(sameAs(cell)))
    play.redraft({ action: "lay", cell });
}

/** What has just happened. The advice follows it, once my hand is known. */
function remarks() {
  const { messages, notes, words } = play.view;
  const isAdvising = !awaitsHand(play);
  const advice = isAdvising ? [...(proposalOf(play)?.remarks ?? []), ...notes] : [];
  const cautions = isAdvising ? cautionsOf(play) : [];
  const lines = [
    ...sentences([...messages, ...advice], "", words),
    ...sentences(cautions, "caution", words),
  ];
  return lines.length > 0 && h("div.said.short", { tabindex: 0 }, lines);
}

function table() {
  const { view, draft } = play;
  if (!view.table.cells.length)
    return h("p.empty", {}, _("One card starts the table. Tap its letters."));
  const best = proposalOf(play);
  const pane = grid(view, {
    empty: view.free,
    lit: placementsOf(play),
    threats: [...view.threats, ...(best?.exposed ?? [])].map(({ row, column }) => ({
      row,
      column,
    })),
    asked: askedCells(play),
    refused: cellOf(refusedAbout()),
    last: cellOf(view.last_move[0]?.about) ?? view.last,
    proposed: best ?? tappedCard(draft),
    tap,
  });
  return [scores(view), pane, !draft.action && !view.question && remarks()];
}

/** @param {import("../../parts/form.js").Values} values */
function form(values) {
  return [
    option(ROUTE, values, "colour", _("I play"), {
      white: [_("White"), _("White starts: it is whoever can make the longest word.")],
      black: [_("Black")],
    }),
    option(ROUTE, values, "players", _("Players"), {
      2: ["2"],
      4: ["4", _("You and your partner play in turn, each with a hand.")],
    }),
    option(ROUTE, values, "mode", _("Faces in play"), {
      facile: [_("Green")],
      normal: [_("Both")],
      difficile: [_("Pink")],
    }),
    option(ROUTE, values, "crossing", _("Where two rows cross"), {
      both: [_("Both are words")],
      one: [_("One is enough")],
    }),
    option(ROUTE, values, "spelling", _("A row must be"), {
      whole: [_("A whole word")],
      part: [_("Part of a word")],
    }),
    h(
      "p.note",
      {},
      _("The published rules leave open which rows must be words: agree on it first."),
    ),
  ];
}

function correctHand() {
  const { hand } = play.view;
  const cards = hand.map(
    (card) =>
      /** @type {Entry} */ ([
        h("span.plays", {}, twoFaced(play.view, card)),
        () => play.redraft({ action: "hand", card: card.card }),
      ]),
  );
  openMenu(_("Which card is wrong?"), cards);
}

/** @type {import("../game.js").Game} */
export const jackmot = {
  play,
  name: () => "JackMot",
  route: ROUTE,
  form,
  begin: (values) => play.begin(ROUTE, values),
  async opened() {
    const parts = play.view.file_parts;
    if (parts.length) await play.table.show([parts.join("; ")]);
  },
  editor: editorOf(play),
  narrator: narratorOf(play),
  table,
  question: () => question(play),
  dock: () => turnDock(play),
  menu: () => [
    play.action("lay") && [
      _("Lay a card that is not proposed"),
      () => play.redraft({ action: "lay" }),
    ],
    play.view.hand.length > 0 && [_("Correct my hand"), correctHand],
    ...actionEntries(play, "me", "turn", "seat", "pile_out", "end"),
    lookUpEntry(),
  ],
};
