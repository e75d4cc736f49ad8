// Love Letter: who played what, each player's odds, and my best play.

import { secret, untold } from "../core/announcer.js";
import { phrase } from "../core/diction.js";
import { button, h, row } from "../core/dom.js";
import { change } from "../core/frame.js";
import { _, capitalised, percent } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { Lookup } from "../core/lookup.js";
import { Play } from "../core/play.js";
import { leaving, openSheet } from "../core/sheet.js";
import { choiceField, countsUpTo, option, quoted, seats, segments } from "../parts/form.js";
import { asking } from "../parts/rack.js";
import { actionButton, newGameButton } from "./game.js";

/** @typedef {import("../types/loveletter").GameFacts} GameFacts */
/** @typedef {import("../types/loveletter").Seat} Seat */
/** @typedef {import("../core/play.js").Fact} Fact */

const ROUTE = "loveletter/follow";
const ME = "me";

/** @param {string} player */
const called = (player) => (player === ME ? _("Me") : player);

/** @type {Play<import("../core/play.js").View & GameFacts, {player: string}>} */
const play = new Play("loveletter", ({ players, tokens }) =>
  players.map(({ name }) => `${called(name)} ${tokens[name]}`).join(" – "),
);

/** @param {Fact["card"]} card */
function cardOf(card) {
  /** @type {Record<string, import("../types/loveletter").CardFace>} */
  const cards = play.view.cards;
  return cards[String(card)];
}

/** @param {Fact["card"]} card */
function face(card) {
  const { name, value } = cardOf(card);
  return h("span.face", { "--value": value }, h("b", { "aria-hidden": true }, value), name);
}

/** The cards that he may hold, the likeliest first. @param {Seat} seat */
const oddsOf = ({ chances }) =>
  Object.entries(chances ?? {})
    .filter(([, chance]) => chance > 0)
    .sort((a, b) => b[1] - a[1]);

/** @param {Seat} seat */
function standing({ name, out, protected: isSafe }) {
  const { tokens, tokens_to_win: most } = play.view;
  const won = _("tokens: {count} of {most}", { count: tokens[name], most });
  return phrase(called(name), isSafe && _("protected"), out && _("out"), won);
}

/** @param {Fact["card"][]} cards */
const namesOf = (cards) => cards.map((card) => cardOf(card).name).join(", ");

/** @param {Seat} seat */
const played = ({ discards }) =>
  discards.length > 0 && _("Played: {cards}", { cards: namesOf(discards) });

/** @param {Seat} player */
function seat(player) {
  const { name, out, protected: isSafe } = player;
  const { tokens, tokens_to_win, hand } = play.view;
  const bars = oddsOf(player).map(([card, chance]) =>
    h("li", { "--share": chance }, face(card), percent(chance)),
  );
  return h(
    `section.seat.${out ? "out" : ""}`,
    { "aria-label": called(name) },
    h(
      "h2",
      { "aria-label": standing(player) },
      h("span", {}, called(name)),
      isSafe && h("small", {}, icon("shield"), h("span.unseen", {}, _("protected"))),
      out && h("small", {}, _("out")),
      h("b", {}, `♥ ${tokens[name]}/${tokens_to_win}`),
    ),
    name === ME &&
      !out &&
      h("div.held", { role: "group", "aria-label": _("My hand") }, hand.map(face)),
    bars.length > 0 && h("ul.odds", {}, bars),
    played(player) && h("p.note", {}, played(player)),
  );
}

function table() {
  const { players, plays, effects, announcements, round, deck, last_move } = play.view;
  const tokens = play.action("tokens");
  const advice = plays.map(({ card, target }, at) =>
    h(
      "p",
      {},
      at ? face(card) : h("strong", {}, face(card)),
      target && ` → ${called(target)}`,
      ` · ${effects[at]}`,
    ),
  );
  return [
    (announcements.length > 0 || advice.length > 0) &&
      h(
        "div.said",
        {},
        advice.length > 0 && h("h2", {}, _("Your plays, best first:")),
        advice,
        announcements.map((line) => h("p", {}, line)),
      ),
    h("div.seats", {}, players.map(seat)),
    tokens && row(button(tokens.label, openTokens)),
    h(
      "p.note",
      {},
      _("Round {round}. Cards in the deck: {count}.", { round, count: deck.length }),
      " ",
      last_move
        .filter(({ about }) => about.kind !== "players")
        .map(({ sentence }) => sentence)
        .join(" "),
    ),
  ];
}

/** For a game that began without the phone. */
function openTokens() {
  const { players, tokens_to_win, written_names } = play.view;
  const won = new Map(players.map(({ name }) => [name, 0]));
  const counts = countsUpTo(tokens_to_win - 1);
  const send = () =>
    play.act(
      "tokens",
      [...won].map(([name, count]) => `${written_names[name]} ${count}`).join(" "),
    );
  /** @param {[string, number]} entry */
  const choice = ([name, count]) =>
    choiceField(called(name), counts, count, (chosen) => change(() => won.set(name, chosen)));
  openSheet(play.action("tokens")?.label ?? "", () =>
    h(
      "div.form.tokens-won",
      {},
      [...won].map(choice),
      row(button(_("Done"), leaving(send), "main")),
    ),
  );
}

function dock() {
  const { view, draft } = play;
  const steps = view.actions.filter(({ about }) => about.card);
  const others = row(actionButton(play, "faceup", "main"), actionButton(play, "round", "main"));
  if (view.over) return [asking(view.prompt), row(newGameButton(play))];
  if (!steps.length) return [asking(view.prompt), others];
  const players = [...new Set(steps.map(({ about }) => String(about.player)))];
  const player = players.find((found) => found === (draft.player ?? view.starter)) ?? players[0];
  const own = steps.filter(({ about }) => about.player === player);
  const name = called(player);
  /** @type {Record<string, string>} */
  const questions = {
    hand: _("Which card do you hold?"),
    draw: _("Which card do you draw?"),
    play: player === ME ? _("Which card do you play?") : _("What does {name} play?", { name }),
    show: _("What does {name} show?", { name }),
  };
  const cards = own.map(({ id, line, about }) =>
    button(face(about.card), () => play.send(line), "", {
      "data-id": id,
      "data-key": cardOf(about.card).value,
    }),
  );
  const who =
    players.length > 1 &&
    segments(
      _("Who?"),
      players.map((other) => [other, called(other)]),
      player,
      (chosen) => play.amend({ player: chosen }),
    );
  const isStart = view.next === "start";
  const which = asking(questions[own[0].about.kind]);
  const waitsForStarter = who && isStart && !draft.player && !view.starter;
  return [
    who && (isStart ? asking(_("Who starts?")) : untold(asking(_("Who?")))),
    who,
    waitsForStarter ? untold(which) : which,
    h("div.choices", {}, cards),
    others,
  ];
}

/** The rest of a step. A choice that names a card shows that alone. */
function question() {
  const { question, choices, so_far } = play.view;
  const buttons = choices.map(({ label, line, about }, at) => {
    const send = () => play.send(line);
    if (about.card)
      return button(face(about.card), send, "", {
        "aria-label": capitalised(label),
        "data-id": line,
        "data-key": cardOf(about.card).value,
      });
    const keepsName = about.player && about.player !== ME;
    return button(keepsName ? label : capitalised(label), send, "", {
      "data-id": line,
      "data-key": at + 1,
    });
  });
  return [h("p.note", {}, so_far), asking(question ?? ""), h("div.choices", {}, buttons)];
}

/** A game of the chosen edition, which says how many may play. @type {Lookup<typeof ROUTE>} */
const blank = new Lookup();

/** @param {import("../parts/form.js").Values} values */
function form(values) {
  values.names ??= ["", ""];
  const { answer } = blank.of(ROUTE, { edition: values.edition });
  const fewest = answer ? answer.fewest_players - 1 : 0;
  const most = answer ? answer.most_players - 1 : Infinity;
  return [
    option(ROUTE, values, "edition", _("Edition"), {
      classic: [_("Classic"), _("16 cards, for 2 to 4 players.")],
      zman: ["Z-Man", _("21 cards, with the Espionne and the Chancelier, for 2 to 6 players.")],
    }),
    h("p.note", {}, _("The other players, in the order in which they play after you.")),
    seats(values.names, (at) => _("Player {number}", { number: at + 2 }), fewest, most),
  ];
}

/** Of each player's likely cards, so many are said. */
const ODDS_TOLD = 3;

/** @param {Seat} player */
function likelyCards(player) {
  const odds = oddsOf(player).slice(0, ODDS_TOLD);
  const cards = odds.map(([card, chance]) => `${cardOf(card).name} ${percent(chance)}`).join(", ");
  return cards && _("{name} may hold: {cards}", { name: called(player.name), cards });
}

/** My cards are secret, and so are the odds and the advice, which rest on them. @type {import("./narration.js").Narrator} */
const narrator = {
  hasSecrets: true,
  event: ({ about, sentence }) =>
    ["hand", "draw", "sight"].includes(about.kind)
      ? secret(sentence, _("Card noted."))
      : { text: sentence },
  advice() {
    const { plays, effects, announcements, question } = play.view;
    const [best] = question ? [] : plays;
    const advised =
      best && phrase(cardOf(best.card).name, best.target && called(best.target), effects[0]);
    return [...announcements, advised && secret(_("Your best play: {play}", { play: advised }))];
  },
  table() {
    const { players, hand, round, deck, prompt } = play.view;
    return [
      _("Round {round}. Cards in the deck: {count}.", { round, count: deck.length }),
      ...players.map((player) => [standing(player), played(player)].filter(Boolean).join(". ")),
      prompt,
      hand.length > 0 && secret(_("Your hand: {cards}.", { cards: namesOf(hand) })),
      ...players.map(likelyCards).map((text) => text && secret(text)),
    ];
  },
};

/** @type {import("./game.js").Game} */
export const loveletter = {
  play,
  name: () => "Love Letter",
  route: ROUTE,
  form,
  begin({ names, edition }) {
    /** @type {string[]} */
    const others = names.map((/** @type {string} */ name, /** @type {number} */ at) =>
      quoted(name.trim() || _("P{number}", { number: at + 2 })),
    );
    return play.begin(ROUTE, { edition, players: [ME, ...others].join(",") });
  },
  table,
  dock,
  question,
  narrator,
};
