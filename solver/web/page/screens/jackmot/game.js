// A game of JackMot, from one colour's side.

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { Play } from "../../core/play.js";
import { openMenu } from "../../core/sheet.js";
import { option } from "../../parts/form.js";
import { openVerdict, sentences } from "../../parts/tiles.js";
import { actionEntries } from "../game.js";
import { pictured, twoFaced } from "./cards.js";
import { grid } from "./grid.js";
import { colourNames, placementsOf, proposalOf, turnDock } from "./turn.js";
import { at } from "./view.js";

/** @typedef {import("./view.js").Cell} Cell */
/** @typedef {import("../../core/sheet.js").Entry} Entry */

export const ROUTE = "jackmot/follow";

/** @type {import("./view.js").Table} */
const play = new Play("jackmot", ({ table }) =>
  Object.entries(colourNames())
    .map(([colour, name]) => `${name} ${table.score[colour]}`)
    .join(" – "),
);

/** @param {import("./view.js").Row} row @param {Cell} cell */
function passesThrough({ row, column, direction, cards }, cell) {
  const [along, aside] =
    direction === "across"
      ? [cell.column - column, cell.row - row]
      : [cell.row - row, cell.column - column];
  return aside === 0 && along >= 0 && along < cards;
}

/** What can be done about a card that is on the table. @param {Cell} cell @param {string} letters */
function openCard(cell, letters) {
  const { table, suites, actions } = play.view;
  const words = table.rows.filter((row) => passesThrough(row, cell) && !row.letters.includes("."));
  const owners = actions.filter(({ id }) => id.startsWith("owner:"));
  /** @type {Entry[]} */
  const entries = [
    ...words.map(
      ({ letters: word }) =>
        /** @type {Entry} */ ([_("Look {word} up", { word }), () => openVerdict(word)]),
    ),
    [_("Correct this card"), () => play.redraft({ action: "fix", cell })],
    [_("Take this card off"), () => play.act("remove", at(cell))],
  ];
  for (const row of suites.filter((suite) => passesThrough(suite, cell))) {
    const others = owners.filter(({ id }) => id !== `owner:${row.owner ?? "nobody"}`);
    for (const { id, label } of others)
      entries.push([
        [label, h("small", {}, row.letters)],
        () => play.act(id, `${at(row)} ${row.direction}`),
      ]);
  }
  openMenu(letters, entries);
}

/** On a lit cell, each tap proposes the next card that fits it. @param {Cell & {letters?: string}} cell */
function tap(cell) {
  if (cell.letters) return openCard(cell, cell.letters);
  const here = placementsOf(play).filter((placement) => at(placement) === at(cell));
  const next = here[(here.indexOf(proposalOf(play) ?? here[0]) + 1) % here.length];
  if (next) play.redraft({ ...play.draft, placement: next });
  else if (play.action("lay")) play.redraft({ action: "lay", cell });
}

/** @param {string} colour */
function score(colour) {
  const { table, turn, expects, colour: mine } = play.view;
  const name =
    colour === mine ? _("{colour} (me)", { colour: colourNames()[colour] }) : colourNames()[colour];
  return h(
    `span.score.${colour}`,
    { "aria-current": colour === turn && expects !== "over" },
    name,
    " ",
    h("b", {}, table.score[colour]),
  );
}

function table() {
  const { view, draft } = play;
  if (!view.table.cells.length)
    return h("p.empty", {}, _("One card starts the table. Tap its letters."));
  const best = proposalOf(play);
  const tapped = draft.cell && {
    ...draft.cell,
    letters: draft.faces?.[0] ?? (draft.typed || "?"),
    fruit: null,
  };
  const { pane, zoomButtons } = grid(view, {
    lit: placementsOf(play),
    proposed: best ?? tapped,
    tap,
  });
  const isTyping = ["hand", "draw"].includes(view.expects) && !draft.isHandSkipped;
  const more = isTyping ? [] : [...(best?.remarks ?? []), ...view.notes];
  const remarks = [...view.messages, ...more].map(pictured);
  const cautions = isTyping ? [] : (best?.cautions ?? view.threats.map(({ text }) => text));
  return [
    h("div.scores", {}, score("white"), score("black"), zoomButtons),
    pane,
    !(draft.action || view.question) &&
      remarks.length + cautions.length > 0 &&
      h(
        "div.said.short",
        { tabindex: 0 },
        sentences(remarks),
        sentences(cautions.map(pictured), "caution"),
      ),
  ];
}

/** @param {import("../../parts/form.js").Values} values */
function form(values) {
  return [
    option(ROUTE, values, "colour", _("I play"), {
      white: [_("White"), _("White starts: it is whoever can make the longest word.")],
      black: [_("Black")],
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
        h("span.plays", {}, twoFaced(card)),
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
  table,
  plain: pictured,
  dock: () => turnDock(play),
  menu: () => [
    play.action("lay") && [
      _("Lay a card that is not proposed"),
      () => play.redraft({ action: "lay" }),
    ],
    play.view.hand.length > 0 && [_("Correct my hand"), correctHand],
    ...actionEntries(play, /^(me|turn|end)$/),
  ],
};
