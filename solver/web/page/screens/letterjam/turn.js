// The dock of a Letter Jam game: a pad for whichever actions are lawful now.

import { secretly, told, toldOnce } from "../../core/announcer.js";
import { button, described, h, row } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { asking, doneKey, draftRack, eraseKey, key, rack } from "../../parts/rack.js";
import { sentence } from "../../parts/tiles.js";
import { actionButton, cancelButton, newGameButton } from "../controls.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {import("../../types/session").Action} Action */

/** An action that needs more opens its pad; any other is sent. @param {Table} play @param {string} id */
export const choose = (play, id) =>
  play.action(id)?.needs ? play.redraft({ action: id }) : play.act(id);

/** @param {Table} play @param {string} card */
export const layToken = (play, card) =>
  play.amend({ tokens: [...(play.draft.tokens ?? []), card] });

/** @param {Table} play @param {unknown} card */
const standOf = ({ view }, card) => view.stands.find((stand) => stand.card === card);

/** A clue is tapped as it is laid: a token on one card after another. @param {Table} play @param {Action} action */
function clue(play, { id, about, needs }) {
  const { view, draft } = play;
  const { tokens = [], joker } = draft;
  /** @param {string} card */
  const isJoker = (card) => standOf(play, card)?.kind === "joker";
  const cards = view.stands.filter(({ card }) => card !== about.card);
  const letters = tokens
    .map((token) => (isJoker(token) && joker) || standOf(play, token)?.letter)
    .join("");
  if (needs === "word" && tokens.some(isJoker) && !joker) {
    const done = (/** @type {string} */ letter) => play.amend({ joker: letter });
    return [
      asking(_("Which letter is the joker?")),
      row(cancelButton(play)),
      rack({ typed: "", set: done, done, count: 1 }),
    ];
  }
  const keys = cards.map(({ card, kind, name, letter }) => {
    const stand = key(letter, () => layToken(play, card), kind === "mine" ? "back" : "paper", {
      "aria-label": `${letter} ${name}`,
      "data-id": `key ${card}`,
    });
    stand.append(h("small", {}, name));
    return stand;
  });
  function erase() {
    const left = tokens.slice(0, -1);
    play.amend({ tokens: left, joker: left.some(isJoker) ? joker : "" });
  }
  return [
    toldOnce(asking(letters ? "" : _("Tap the cards in the order of the tokens."), letters)),
    h("div.pool", {}, keys),
    h(
      "div.row.tools",
      {},
      cancelButton(play),
      eraseKey(erase, !tokens.length),
      doneKey(
        () => play.act(id, `${letters} ${tokens.join(" ")}`),
        tokens.length < view.limits.shortest_clue,
      ),
    ),
  ];
}

/** The pad for what an action needs. @param {Table} play @param {Action} action */
function pad(play, action) {
  const { id, label, needs, about } = action;
  const { view, draft } = play;
  const { typed = "" } = draft;
  if (about.kind === "clue") return clue(play, action);
  /** @param {string} rest */
  const done = (rest) => play.act(id, rest);
  if (needs === "number") {
    const length = view.players.find(({ card }) => card === about.player)?.length ?? 0;
    const numbers = Array.from({ length: length + 1 }, (_none, count) =>
      key(String(count), () => done(String(count)), "paper"),
    );
    return [
      asking(_("How many of the letters were found?")),
      h("div.pool", {}, numbers),
      row(cancelButton(play)),
    ];
  }
  const isMyWord = about.kind === "spell" && standOf(play, about.card)?.kind === "mine";
  const words = isMyWord && !typed ? [...new Set(view.final_words?.map(({ word }) => word))] : [];
  /** @type {Record<string, string>} */
  const questions = {
    right: _("Which letter was it?"),
    wrong: _("Which letter was it?"),
    spell: _("Which word is it?"),
  };
  const question = questions[about.kind] ?? label;
  return [
    words.length > 0 &&
      h(
        "div.chips",
        {},
        words.map((word) => button(word, () => done(word), "main")),
      ),
    asking(typed ? "" : question, typed),
    row(cancelButton(play)),
    draftRack(draft, { done, count: needs === "letter" ? 1 : undefined }),
  ];
}

/** @param {Table} play @param {(letters: string) => unknown} done */
export function newLetters(play, done) {
  const { awaited } = play.view;
  const { typed = "" } = play.draft;
  const name = standOf(play, awaited[typed.length])?.name ?? "";
  const shows = asking(_("{name} shows", { name }), typed, awaited.length);
  return [
    told(shows, _("{name}: which letter?", { name })),
    draftRack(play.draft, { count: awaited.length, done }),
  ];
}

/** @param {Table} play @param {import("../../types/letterjam").OfferedClue[]} clues */
function advice(play, clues) {
  const { advised = 0 } = play.draft;
  const close = button(_("Not now"), () => play.send(""), "", { "data-key": "Escape" });
  if (!clues.length) return [asking(_("These letters allow no clue.")), row(close)];
  const chips = clues.map(({ word }, at) =>
    button(word, () => play.amend({ advised: at }), "", {
      "aria-pressed": at === advised,
    }),
  );
  return [
    h("div.chips", {}, chips),
    secretly(
      h(
        "div",
        { "data-told": true },
        h("small", {}, _("Say only this:")),
        sentence(clues[advised].announcement, "ask"),
      ),
      _("Your clue is ready."),
    ),
    row(
      close,
      button(_("I give this clue"), () => play.send(clues[advised].line), "main", {
        "data-key": "Enter",
      }),
    ),
  ];
}

/** @typedef {[kind: string, player: string, label: string]} Answer */

/** A question, with a button for each action that is lawful. @param {Table} play @param {string} question @param {Answer[]} answers */
function offer(play, question, answers, style = "") {
  const buttons = answers.flatMap(([kind, player, label]) =>
    play.actionsAbout({ kind, player }).map((action) =>
      button(described(action.label, h("span", {}, label)), () => choose(play, action.id), "", {
        "data-id": action.id,
      }),
    ),
  );
  return buttons.length > 0 && h(`div.who.${style}`, {}, h("p.ask", {}, question), buttons);
}

/** A button for each player who may do this. @param {Table} play @param {string} kind @param {string} question */
const who = (play, kind, question) =>
  offer(
    play,
    question,
    play.view.players.map(({ card, name }) => [kind, card, name]),
    kind,
  );

/** @param {Table} play */
export function turnDock(play) {
  const { view, draft } = play;
  const action = play.action(draft.action ?? "");
  if (action) return pad(play, action);
  if (view.awaited.length) return newLetters(play, (letters) => play.act("letters", letters));
  if (view.advice) return advice(play, view.advice.clues);
  if (view.awaits === "over") return [asking(view.prompt), row(newGameButton(play))];
  const isMe = (/** @type {{card: string}} */ { card }) => standOf(play, card)?.kind === "mine";
  const waited = view.players.find(
    ({ card, result }) =>
      result === null && play.actionsAbout({ kind: "spell", player: card }).length,
  );
  return [
    waited &&
      offer(
        play,
        isMe(waited) ? _("Turn your cards over") : _("{name} turns the cards over", waited),
        [
          ["spell", waited.card, _("A right word")],
          ["miss", waited.card, _("A wrong word")],
        ],
      ),
    view.players.map((player) =>
      offer(
        play,
        isMe(player)
          ? _("You may guess your bonus card")
          : _("{name} may guess the bonus card", player),
        [
          ["right", player.card, _("Guessed right")],
          ["wrong", player.card, _("Guessed wrong")],
        ],
      ),
    ),
    who(play, "next", _("Who moves on?")),
    who(play, "clue", view.prompt),
    view.awaits === "end" && asking(view.prompt),
    row(
      actionButton(play, "advise", "main", "", { "data-key": "?" }),
      view.awaits === "end" && actionButton(play, "end", "main"),
    ),
  ];
}
