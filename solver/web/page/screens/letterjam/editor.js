// Setting the table: the player touches a stand, a card of his or the tokens, and says what it is.

import { button, h, row } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { closeSheets, openSheet } from "../../core/sheet.js";
import { choiceField } from "../../parts/form.js";
import { asking, draftRack } from "../../parts/rack.js";
import { cancelButton } from "../controls.js";
import { cardRow, titleOf } from "./mine.js";
import { stands, tokensLeft } from "./stands.js";
import { newLetters } from "./turn.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {import("./stands.js").Stand} Stand */

/**
 * The numbers that the engine offers for something, side by side.
 * @param {Table} play @param {string} title @param {Partial<import("../../core/play.js").Fact>} fact
 * @param {number | null} chosen
 */
function numbers({ table }, title, fact, chosen) {
  /** @type {[unknown, string][]} */
  const choices = table.setters(fact).map(({ about, label }) => [about.target, label]);
  const choose = (/** @type {any} */ target) => table.set({ ...fact, target });
  return choiceField(title, choices, chosen, choose);
}

/** @param {Table} play */
function openTokens(play) {
  /** @param {import("../../types/letterjam").PlayerStand} player */
  const red = ({ card, name, red }) =>
    numbers(play, _("Red tokens left for: {name}", { name }), { kind: "red", card }, red);
  const noRed = play.table.setters({ kind: "red", target: 0 }).map(({ line }) => line);
  openSheet(_("Clue tokens"), () =>
    h(
      "div.form.counts",
      {},
      numbers(play, _("Green tokens that can be taken"), { kind: "green" }, play.view.tokens.green),
      button(_("Every red token is taken"), () => play.table.add(...noRed), "", {
        disabled: !play.view.tokens.red,
      }),
      play.view.players.map(red),
      button(_("Done"), closeSheets, "main"),
    ),
  );
}

/** @param {Table} play */
function openLengths(play) {
  openSheet(_("Letters in each word"), () =>
    h(
      "div.form.counts",
      {},
      play.view.players.map(({ card, name, length }) =>
        numbers(play, name, { kind: "length", card }, length),
      ),
      button(_("Done"), closeSheets, "main"),
    ),
  );
}

/** How far a stand has come, and its letter. @param {Table} play @param {Stand} stand */
function standPad(play, { card, name }) {
  const { view, table } = play;
  const player = view.players.find((found) => found.card === card);
  const pile = view.neutral.find((found) => found.card === card);
  const letter = { kind: "letter", card };
  return [
    player && numbers(play, _("{name}: on card", { name }), { kind: "place", card }, player.number),
    pile &&
      numbers(play, _("{name}: cards in the pile", { name }), { kind: "pile", card }, pile.left),
    table.setters(letter).length > 0
      ? draftRack(play.draft, {
          done: (typed) => table.set(letter, typed),
          count: 1,
          beside: cancelButton(play),
        })
      : row(cancelButton(play)),
  ];
}

/** All the bonus letters, or all those seen earlier. @param {Table} play @param {string} kind */
function lettersPad(play, kind) {
  const [{ label }] = play.table.setters({ kind });
  const done = (/** @type {string} */ typed) => play.table.set({ kind }, typed);
  return [
    asking(label, play.draft.typed),
    draftRack(play.draft, { done, least: 0, most: Infinity, beside: cancelButton(play) }),
  ];
}

/** A letter alone is what I take the card for; more is a clue. @param {Table} play @param {number} place from 1 */
function myCardPad(play, place) {
  const { view, table, draft } = play;
  const card = view.cards[place - 1];
  const setLetter = (/** @type {string} */ letter) =>
    table.set({ kind: "set", card: place }, letter);
  const setClues = (/** @type {string[]} */ clues) =>
    table.set({ kind: "clues", card: place }, clues.join(" "));
  const done = (/** @type {string} */ typed) =>
    (typed.length === 1 && setLetter(typed)) || setClues([...card.clues, typed]);
  /** @param {string} text @param {() => unknown} remove */
  const chip = (text, remove) =>
    button(`${text} ×`, remove, "", { "aria-label": _("Remove {text}", { text }) });
  const question = _("{card}: a clue that it had, or its letter", { card: titleOf(card) });
  return [
    h(
      "div.chips",
      {},
      card.letter && chip(card.letter, () => setLetter("?")),
      card.clues.map((clue) => chip(clue, () => setClues(card.clues.filter((c) => c !== clue)))),
    ),
    asking(draft.typed ? "" : question, draft.typed),
    draftRack(play.draft, {
      done,
      signs: { "?": _("Mine"), "*": _("Joker") },
      beside: cancelButton(play),
    }),
  ];
}

/** @param {Table} play */
export function editorTable(play) {
  const { view } = play;
  const openBonus = () => play.redraft({ letters: "bonus", typed: view.bonus.join("") });
  /** @param {Stand} stand */
  function onTap({ card, kind }) {
    if (kind === "joker") return undefined;
    return kind === "bonus" ? openBonus : () => play.redraft({ stand: card });
  }
  const foot = button(tokensLeft(view), () => openTokens(play), "", { "data-id": "tokens" });
  return [
    stands(play, [], onTap, { foot }),
    h(
      "section.card",
      { "aria-label": _("My cards") },
      cardRow(play, (card) => play.redraft({ mine: view.cards.indexOf(card) + 1 })),
    ),
    row(
      button(_("Bonus letters"), openBonus),
      button(_("Letters seen earlier"), () => play.redraft({ letters: "seen", typed: view.gone })),
      button(_("Word lengths"), () => openLengths(play)),
    ),
  ];
}

/** The letters in sight come first: they are all that a clue needs. @param {Table} play */
export function editorDock(play) {
  const { view, table, draft } = play;
  const stand = view.stands.find(({ card }) => card === draft.stand);
  if (stand) return standPad(play, stand);
  if (draft.letters) return lettersPad(play, draft.letters);
  if (draft.mine) return myCardPad(play, draft.mine);
  /** @param {string} letter @param {number} at */
  const part = (letter, at) =>
    table.setters({ kind: "letter", card: view.awaited[at] })[0].line + letter;
  if (view.awaited.length) return newLetters(play, (typed) => table.add(...[...typed].map(part)));
  const hint = _("Touch what differs on your table: a stand, a card of yours, the tokens.");
  return !view.doubts.length && h("p.note", {}, hint); // a small screen has room for one of them
}
