// Love Letter: who played what, each player's odds, and my best play.

import { button, h, row } from "../core/dom.js";
import { change, go } from "../core/frame.js";
import { _, capitalised, percent } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { Play } from "../core/play.js";
import { option, seats, segments } from "../parts/form.js";
import { asking } from "../parts/rack.js";
import { actionButton } from "./game.js";

/** @typedef {{name: string, out: boolean, protected: boolean, discards: string[], chances: Record<string, number> | null}} Seat */
/**
 * @typedef {object} Facts
 * @property {string | null} next
 * @property {number} round
 * @property {string[]} hand
 * @property {unknown[]} deck
 * @property {Seat[]} players
 * @property {{card: string, target: string | null}[]} plays
 * @property {Record<string, number>} tokens
 * @property {number} tokens_to_win
 * @property {{cards: Record<string, {name: string, value: number}>, effects: string[], score: string[]}} said
 */

const ROUTE = "loveletter/follow";
const ME = "me";

/** @param {string} player */
const called = (player) => (player === ME ? _("Me") : player);

/** @type {Play<import("../core/play.js").View & Facts, {player: string}>} */
const play = new Play("loveletter", ({ players, tokens }) =>
  players.map(({ name }) => `${called(name)} ${tokens[name]}`).join(" – "),
);

/** @param {string} card */
function face(card) {
  const { name, value } = play.view.said.cards[card];
  return h("span.face", { "--value": value }, h("b", {}, value), name);
}

/** @param {Seat} seat */
function seat({ name, out, protected: isSafe, discards, chances }) {
  const { tokens, tokens_to_win, hand } = play.view;
  const odds = Object.entries(chances ?? {}).filter(([, chance]) => chance > 0);
  const bars = odds
    .sort((a, b) => b[1] - a[1])
    .map(([card, chance]) => h("li", { "--share": chance }, face(card), percent(chance)));
  return h(
    `section.seat.${out ? "out" : ""}`,
    { "aria-label": called(name) },
    h(
      "h2",
      {},
      h("span", {}, called(name)),
      isSafe && h("small", {}, icon("shield"), h("span.unseen", {}, _("protected"))),
      out && h("small", {}, _("out")),
      h("b", {}, `♥ ${tokens[name]}/${tokens_to_win}`),
    ),
    name === ME && !out && h("div.held", {}, hand.map(face)),
    bars.length > 0 && h("ul.odds", {}, bars),
    discards.length > 0 &&
      h(
        "p.note",
        {},
        _("Played: {cards}", {
          cards: discards.map((card) => play.view.said.cards[card].name).join(", "),
        }),
      ),
  );
}

function table() {
  const { players, plays, said, round, deck, history } = play.view;
  const advice = plays.map(({ card, target }, at) =>
    h(
      "p",
      {},
      at ? face(card) : h("strong", {}, face(card)),
      target && ` → ${called(target)}`,
      ` · ${said.effects[at]}`,
    ),
  );
  return [
    (said.score.length > 0 || advice.length > 0) &&
      h(
        "div.said",
        {},
        advice.length > 0 && h("h2", {}, _("Your plays, best first:")),
        advice,
        said.score.map((line) => h("p", {}, line)),
      ),
    h("div.seats", {}, players.map(seat)),
    h(
      "p.note",
      {},
      _("Round {round}. Cards in the deck: {count}.", { round, count: deck.length }),
      " ",
      history.length > 1 && history.at(-1),
    ),
  ];
}

function dock() {
  const { view, draft } = play;
  const steps = view.actions
    .map((action) => ({ ...action, parts: action.id.split(":") }))
    .filter(({ parts }) => parts.length === 3);
  const others = row(actionButton(play, "faceup", "main"), actionButton(play, "round", "main"));
  if (view.next === "faceup")
    return [asking(_("With two players, three cards lie face up.")), others];
  if (!steps.length)
    return (
      others || [
        asking(view.prompt),
        row(button(_("New game"), () => go("loveletter/new"), "main")),
      ]
    );
  const players = [...new Set(steps.map(({ parts }) => parts[2]))];
  const player = players.includes(draft.player ?? "") ? draft.player : players[0];
  const own = steps.filter(({ parts }) => parts[2] === player);
  const name = called(player ?? "");
  /** @type {Record<string, string>} */
  const questions = {
    hand: _("Which card do you hold?"),
    draw: _("Which card do you draw?"),
    play: player === ME ? _("Which card do you play?") : _("What does {name} play?", { name }),
    show: _("What does {name} show?", { name }),
  };
  const cards = own.map(({ line, parts }) =>
    button(face(parts[1]), () => play.send(line), "", {
      "data-key": view.said.cards[parts[1]].value,
    }),
  );
  const who =
    players.length > 1 &&
    segments(
      _("Who?"),
      players.map((p) => [p, called(p)]),
      player,
      (p) => change(() => Object.assign(draft, { player: p })),
    );
  return [
    who && asking(view.next === "start" ? _("Who starts?") : _("Who?")),
    who,
    asking(questions[own[0].parts[0]]),
    h("div.choices", {}, cards),
    others,
  ];
}

/** The rest of a step. A choice that names a card shows that alone. */
function question() {
  const { question, choices, said } = play.view;
  const cardOf = (/** @type {string} */ label) =>
    Object.entries(said.cards).find(([, { name }]) => label.endsWith(name));
  const buttons = choices.map(({ label, line }, at) => {
    const send = () => play.send(line);
    const [card, known] = cardOf(label) ?? [];
    if (!card || !known) return button(capitalised(label), send, "", { "data-key": at + 1 });
    return button(face(card), send, "", {
      "aria-label": capitalised(label),
      "data-key": known.value,
    });
  });
  const soFar = choices[0].line.replace(/,[^,]*$/, "…");
  return [h("p.note", {}, capitalised(soFar)), asking(question), h("div.choices", {}, buttons)];
}

/** @param {import("../parts/form.js").Values} values */
function form(values) {
  values.names ??= ["", ""];
  return [
    option(ROUTE, values, "edition", _("Edition"), {
      classic: [_("Classic"), _("16 cards, for 2 to 4 players.")],
      zman: ["Z-Man", _("21 cards, with the Espionne and the Chancelier, for 2 to 6 players.")],
    }),
    h("p.note", {}, _("The other players, in the order in which they play after you.")),
    seats(values.names, (at) => _("Player {number}", { number: at + 2 }), 1, 5, [
      _("One more"),
      _("One fewer"),
    ]),
  ];
}

/** @type {import("./game.js").Game} */
export const loveletter = {
  play,
  name: () => "Love Letter",
  route: ROUTE,
  form,
  begin({ names, edition }) {
    /** @type {string[]} */
    const others = names.map(
      (/** @type {string} */ name, /** @type {number} */ at) =>
        name.trim().replace(/[\s,;#]+/g, "-") || _("P{number}", { number: at + 2 }),
    );
    return play.begin(ROUTE, { edition, players: [ME, ...others].join(",") });
  },
  table,
  dock,
  question,
};
