// A game of Letter Jam, from one player's seat.

import { button, h } from "../../core/dom.js";
import { attempt, change } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { Lookup } from "../../core/lookup.js";
import { Play } from "../../core/play.js";
import { openMenu } from "../../core/sheet.js";
import { choiceField, defaults, option, plainChoices, quoted, seats } from "../../parts/form.js";
import { sentence, sentences, tiles, wordButton } from "../../parts/tiles.js";
import { actionEntries, lookUpEntry, news } from "../controls.js";
import { forgetDeal, openDeal } from "./deal.js";
import { editorDock, editorTable } from "./editor.js";
import { finalWords, myCards, openCard } from "./mine.js";
import { narratorOf } from "./narrator.js";
import { clueBegun, laying, stands } from "./stands.js";
import { choose, layToken, turnDock } from "./turn.js";
import { currentCard } from "./view.js";

const ROUTE = "letterjam/follow";
/** The lengths that the form has room to offer. */
const LENGTHS = [3, 4, 5, 6, 7];

/** @type {import("./view.js").Table} */
const play = new Play("letterjam", ({ players }) => players.map(({ name }) => name).join(", "));

// An advised clue that is only looked at is no entry.
play.isMidway = () => Object.values({ ...play.draft, advised: 0 }).some(Boolean);

/** A game without players, which tells the form its limits. @type {Lookup<typeof ROUTE>} */
const blank = new Lookup();

/** While a clue is tapped, a card takes a token; else it offers what can be done about it. @param {import("./stands.js").Stand} stand */
function onTap({ card, kind, name, letter }) {
  const clue = clueBegun(play);
  if (clue) return clue.about.card === card ? undefined : () => layToken(play, card);
  const mine = kind === "mine" && currentCard(play.view);
  if (mine) return () => openCard(play, mine);
  /** @type {import("../../core/sheet.js").Entry[]} */
  const entries = play
    .actionsAbout({ card: kind === "bonus" ? letter : card })
    .map(({ id, label }) => [label, () => choose(play, id)]);
  return entries.length ? () => openMenu(name, entries) : undefined;
}

/** A name opens its result, to correct it. @param {import("../../types/letterjam").Score} score */
function scores({ players }) {
  const { stands, end_notes, words } = play.view;
  const lines = players.map(({ word, points }, at) =>
    h(
      "li.under",
      {},
      button(stands[at].name, () => onTap(stands[at])?.(), "bare"),
      word ? wordButton(word, word, "quiet") : h("small", {}, _("A wrong word")),
      h("b", {}, points),
    ),
  );
  return h("div.card", {}, h("ul.scored", {}, lines), sentences(end_notes, "note", words));
}

/** One tap says that a player knows his letter, and brings new advice. */
function whoKnows() {
  const question = _("Who already knows the letter?");
  const toggles = play.view.players.flatMap(({ card, name }) =>
    ["knows", "unsure"]
      .flatMap((kind) => play.actionsAbout({ kind, card }))
      .map(({ id, about }) =>
        button(name, () => play.act(id), "", {
          "aria-pressed": about.kind === "unsure",
          "data-id": `knows ${card}`,
        }),
      ),
  );
  return h(
    "div.who.knows",
    { role: "group", "aria-label": question },
    h("p.ask", { "data-untold": true }, question),
    toggles,
  );
}

/** @param {import("../../types/letterjam").SeatAdvice} advice */
function advisedTable({ clues, notes }) {
  const { view, draft } = play;
  const advised = clues.at(draft.advised ?? 0);
  const said = sentences(notes, "note", view.words);
  const isOfUse = clues[0]?.readers.length > 0; // or else the notes say why, and come first
  return [
    !isOfUse && notes.length > 0 && h("div.said.slip", {}, said),
    advised && h("div.plays", {}, wordButton(advised.word, tiles(advised.word))),
    advised && advised.remarks.length > 0 && h("div.said", {}, sentences(advised.remarks)),
    stands(play, advised?.tokens ?? [], onTap, { chances: advised?.chances }),
    whoKnows(),
    isOfUse && said,
    myCards(play),
  ];
}

/** What has just happened, less what the table itself shows better than a sentence. */
function told() {
  const { happened, laying, messages } = play.view;
  const drawn = laying.length ? "clue" : "table";
  const others = happened.filter(({ about }) => about.kind !== drawn);
  return others.length < happened.length ? others.map(({ sentence }) => sentence) : messages;
}

/** The news, and what to make of my card. A slip comes first, with its remedies. */
function happened() {
  const { view } = play;
  const verdict = currentCard(view)?.verdict;
  const shifts = play
    .actionsAbout({ kind: "shift" })
    .map(({ id, label }) => button(label, () => play.act(id), "main"));
  const slip = verdict && shifts.length > 0 && h("div.said.slip", {}, sentence(verdict), shifts);
  const messages = verdict && !slip && !view.laying.length ? [...told(), verdict] : told();
  return [slip, messages.length > 0 && news({ ...view, messages })];
}

function table() {
  const { view, draft } = play;
  if (view.score) return [scores(view.score), myCards(play)];
  if (view.advice && !clueBegun(play)) return advisedTable(view.advice);
  const felt = stands(play, (clueBegun(play) ? draft.tokens : view.lying) ?? [], onTap);
  return [!clueBegun(play) && laying(view), happened(), finalWords(view), felt, myCards(play)];
}

/** @param {number} seat */
const unnamed = (seat) => (seat ? _("Player {number}", { number: seat + 1 }) : _("Me"));

/** @param {import("../../parts/form.js").Values} values @returns {string[]} */
const namesIn = ({ names }) =>
  names.map(
    (/** @type {string} */ name, /** @type {number} */ seat) => name.trim() || unnamed(seat),
  );

/** @param {import("../../parts/form.js").Values} values */
function begin(values) {
  const { names, ...rules } = values;
  const isNamed = names.some((/** @type {string} */ name) => name.trim());
  const players = isNamed ? namesIn(values).map(quoted).join(",") : String(names.length);
  return play.begin(ROUTE, { ...rules, players }).then(forgetDeal);
}

/** @param {import("../../parts/form.js").Values} values */
function deal(values) {
  const { names, length, deck } = values;
  const start = () => attempt(() => begin(values).then(() => location.replace(`#${play.kind}`)));
  const seated = namesIn(values);
  if (!names[0].trim()) seated[0] = _("the phone's owner"); // "Me" would mislead whoever holds it
  return openDeal({ players: String(names.length), length, deck }, seated, start);
}

/** @param {import("../../parts/form.js").Values} values */
function form(values) {
  values.names ??= ["", "", "", ""];
  const length = values.length ?? defaults(ROUTE).length;
  const { fewest_players = 1, most_players = Infinity } = blank.of(ROUTE, {}).answer?.limits ?? {};
  /** @param {number} seat */
  const label = (seat) => (seat ? _("Player {number}", { number: seat + 1 }) : _("Your name"));
  return [
    seats(values.names, label, fewest_players, most_players),
    choiceField(_("Letters in each word"), plainChoices(LENGTHS), length, (chosen) =>
      change(() => (values.length = chosen)),
    ),
    button(_("Deal the words with this phone"), () => deal(values)),
    option(ROUTE, values, "deck", _("Cards"), {
      default: [_("Any letter"), _("The French edition's cards are not published.")],
      english: [_("English edition")],
    }),
    option(ROUTE, values, "vocabulary", _("Words in hints and advice"), {
      everyday: [_("Everyday")],
      known: [_("Known")],
      all: [_("All")],
    }),
  ];
}

/** @type {import("../game.js").Game} */
export const letterjam = {
  play,
  name: () => "Letter Jam",
  route: ROUTE,
  form,
  begin,
  table,
  dock: () => turnDock(play),
  narrator: narratorOf(play),
  editor: { table: () => editorTable(play), dock: () => editorDock(play) },
  menu: () => [...actionEntries(play, "word", "end", "take"), lookUpEntry()],
};
