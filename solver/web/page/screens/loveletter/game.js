import { button, h, row } from "../../core/dom.js";
import { change } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { Lookup } from "../../core/lookup.js";
import { Play } from "../../core/play.js";
import { leaving, openSheet } from "../../core/sheet.js";
import { choiceField, countsUpTo, option, quoted, seats } from "../../parts/form.js";
import { narratorOf } from "./narrator.js";
import { face, seat } from "./seats.js";
import { question, turnDock } from "./turn.js";
import { called, ME, ROUTE } from "./view.js";

/** @type {import("./view.js").Table} */
const play = new Play("loveletter", ({ players, tokens }) =>
  players.map(({ name }) => `${called(name)} ${tokens[name]}`).join(" – "),
);

function table() {
  const { view } = play;
  const { players, plays, effects, announcements, round, deck, last_move } = view;
  const tokens = play.action("tokens");
  const advice = plays.map(({ card, target }, at) =>
    h(
      "p",
      {},
      at ? face(view, card) : h("strong", {}, face(view, card)),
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
    h(
      "div.seats",
      {},
      players.map((player) => seat(view, player)),
    ),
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

/** A game of the chosen edition, which says how many may play. @type {Lookup<typeof ROUTE>} */
const blank = new Lookup();

/** @param {import("../../parts/form.js").Values} values */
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

/** @type {import("../game.js").Game} */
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
  dock: () => turnDock(play),
  question: () => question(play),
  narrator: narratorOf(play),
};
