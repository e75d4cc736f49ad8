// A game of Letter Jam, from one player's seat.

import { h } from "../../core/dom.js";
import { change } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { Lookup } from "../../core/lookup.js";
import { Play } from "../../core/play.js";
import { openMenu } from "../../core/sheet.js";
import { defaults, option, quoted, seats, segments, titled } from "../../parts/form.js";
import { sentences, tiles, wordButton } from "../../parts/tiles.js";
import { actionEntries, news } from "../game.js";
import { finalWords, myCards, openCard } from "./mine.js";
import { clueBegun, stands } from "./stands.js";
import { choose, layToken, turnDock } from "./turn.js";

const ROUTE = "letterjam/follow";
/** The lengths that the form has room to offer. */
const LENGTHS = [3, 4, 5, 6, 7];

/** @type {import("./view.js").Table} */
const play = new Play("letterjam", ({ players }) => players.map(({ name }) => name).join(", "));
play.isMidway = () => Boolean(play.draft.action || play.draft.typed);

/** A game without players, which tells the form its limits. @type {Lookup<typeof ROUTE>} */
const blank = new Lookup();

/** While a clue is tapped, a card takes a token; else it offers what can be done about it. @param {import("./stands.js").Stand} stand */
function onTap({ card, kind, name, letter }) {
  const clue = clueBegun(play);
  if (clue) return clue.about.card === card ? undefined : () => layToken(play, card);
  const mine = kind === "mine" && play.view.cards.find(({ current }) => current);
  if (mine) return () => openCard(play, mine);
  const about = play.actionsAbout({ card: kind === "bonus" ? letter : card });
  return about.length
    ? () =>
        openMenu(
          name,
          about.map(({ id, label }) => [label, () => choose(play, id)]),
        )
    : undefined;
}

/** @param {import("../../types/letterjam").Score} score */
function scores({ players }) {
  const lines = players.map(({ name, word, points }, at) =>
    h(
      "li.under",
      {},
      h("span", {}, name ?? play.view.players[at].name),
      word ? wordButton(word, word, "quiet") : h("small", {}, _("A wrong word")),
      h("b", {}, points),
    ),
  );
  return h("ul.card.scored", {}, lines);
}

function table() {
  const { view, draft } = play;
  if (view.score) return [news(view), scores(view.score), myCards(play)];
  const verdict = view.cards.find(({ current }) => current)?.verdict;
  const messages = verdict ? [...view.messages, verdict] : view.messages;
  const advised = view.advice?.clues[draft.advised ?? 0];
  const tokens = clueBegun(play) ? draft.tokens : (advised?.tokens ?? view.lying);
  return [
    advised
      ? h("div.plays", {}, wordButton(advised.word, tiles(advised.word)))
      : messages.length > 0 && news({ ...view, messages }),
    view.final_words && finalWords(view.final_words, view.to_lay),
    stands(play, tokens ?? [], onTap, advised?.chances),
    view.advice && sentences(view.advice.notes, "note", view.words),
    myCards(play),
  ];
}

/** @param {import("../../parts/form.js").Values} values */
function form(values) {
  values.names ??= ["", "", "", ""];
  const length = values.length ?? defaults(ROUTE).length;
  const { fewest_players = 1, most_players = Infinity } = blank.of(ROUTE, {}).answer?.limits ?? {};
  /** @param {number} seat */
  const label = (seat) => (seat ? _("Player {number}", { number: seat + 1 }) : _("Your name"));
  return [
    seats(values.names, label, fewest_players, most_players, [_("One more"), _("One fewer")]),
    titled(
      _("Letters in each word"),
      segments(
        _("Letters in each word"),
        LENGTHS.map((n) => [n, n]),
        length,
        (n) => change(() => Object.assign(values, { length: n })),
      ),
    ),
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
  begin({ names, ...values }) {
    /** @type {string[]} */
    const typed = names.map((/** @type {string} */ name) => name.trim());
    const named = typed.map(
      (name, seat) => name || (seat ? _("Player {number}", { number: seat + 1 }) : _("Me")),
    );
    return play.begin(ROUTE, {
      ...values,
      players: typed.some(Boolean) ? named.map(quoted).join(",") : String(typed.length),
    });
  },
  table,
  dock: () => turnDock(play),
  menu: () => actionEntries(play, "word", "end", "take"),
};
