// My own cards, each with its clues and its odds; and the words that they may make.

import { asWord, phrase } from "../../core/diction.js";
import { button, described, h, row } from "../../core/dom.js";
import { _, percent } from "../../core/i18n.js";
import { leaving, openSheet } from "../../core/sheet.js";
import { sentence, sentences, tile, tiles, wordButton } from "../../parts/tiles.js";
import { currentCard, likeliest } from "./view.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {import("../../types/letterjam").CardOfMine} MyCard */

/** @param {MyCard} card */
export const titleOf = ({ number }) =>
  number ? _("My card {number}", { number }) : _("My bonus card");

/** With the letter that I take it for, or else its likeliest. @param {MyCard} card */
export function cardName(card) {
  const best = likeliest(card);
  if (card.letter) return `${titleOf(card)}: ${card.letter} ${_("set")}`;
  return best ? `${titleOf(card)}: ${best.letter} ${percent(best.probability)}` : titleOf(card);
}

/** @param {Table} play @param {string} kind @param {number | null} number of one of my cards */
const actionOn = (play, kind, number) => play.actionsAbout({ kind, card: number }).at(0);

/** Its clues, and each letter that it may be. @param {Table} play @param {MyCard} card */
function details(play, { number, clues, odds, verdict }) {
  const set = actionOn(play, "set", number);
  /** @param {import("../../types/letterjam").LikelyLetter} odd */
  function offer({ letter, probability, words, names }) {
    const readings = words.map((word) =>
      names.includes(word) ? _("{word} (name)", { word }) : word,
    );
    const content = [
      tile(letter, "paper"),
      h("b", {}, percent(probability)),
      h("small", {}, readings.join(", ")),
    ];
    const name = _("Take it for {letter}, {chance}", { letter, chance: percent(probability) });
    const keep = leaving(() => set && play.act(set.id, letter));
    return h(
      "li",
      { "--share": probability },
      set
        ? button(described(name, content), keep, "bare", { "data-id": `${number} ${letter}` })
        : h("div", {}, content),
    );
  }
  if (!clues.length) return h("p.note", {}, _("No clue about this card yet."));
  return [
    h(
      "div.plays",
      {},
      clues.map((clue) => tiles(clue, "?".repeat(clue.length))),
    ),
    verdict && sentence(verdict),
    h("ul.odds.letters", {}, odds.map(offer)),
  ];
}

/** @param {Table} play @param {MyCard} opened */
export function openCard(play, opened) {
  openSheet(titleOf(opened), () => {
    const card = play.view.cards.find(({ number }) => number === opened.number) ?? opened;
    const set = actionOn(play, "set", card.number);
    const unset = actionOn(play, "unset", card.number);
    return [
      card.letter && h("p", {}, _("You take it for {letter}.", card)),
      details(play, card),
      row(
        unset &&
          button(
            _("I am not sure"),
            leaving(() => play.act(unset.id)),
          ),
        set &&
          button(
            _("Another letter"),
            leaving(() => play.redraft({ action: set.id })),
          ),
      ),
    ];
  });
}

/** A card's tile, and what is written under it. @param {MyCard} card */
function inBrief(card) {
  if (card.letter) return { face: tile(card.letter, "paper"), under: _("set") };
  const best = likeliest(card);
  if (!best) return { face: tile("?", card.safe ? "paper" : "back"), under: card.number ?? "+" };
  const face = tile(best.letter, card.safe ? "paper" : "paper.unsure");
  return { face, under: percent(best.probability) };
}

/** My cards side by side, each with its likeliest letter. @param {Table} play @param {(card: MyCard) => unknown} onTap */
export function cardRow(play, onTap) {
  /** @param {MyCard} card */
  function small(card) {
    const { face, under } = inBrief(card);
    const label = described(cardName(card), [face, h("small", {}, under)]);
    return button(label, () => onTap(card), "bare", {
      "aria-current": card.current,
      "data-id": titleOf(card),
    });
  }
  return h("div.mine", {}, play.view.cards.map(small));
}

/** @param {Table} play */
export function myCards(play) {
  const current = currentCard(play.view);
  return h(
    "section.card",
    { "aria-label": _("My cards") },
    cardRow(play, (card) => openCard(play, card)),
    current && [h("h2", {}, titleOf(current)), details(play, { ...current, verdict: null })],
  );
}

/** @typedef {import("../../types/letterjam").FinalWord} FinalWord */

/** @param {Table["view"]} view @param {FinalWord} found @param {number} rank from 0 */
export function finalWordName({ to_lay }, { word }, rank) {
  /** @type {Record<string, string>} */
  const signs = { "+": _("bonus"), "*": _("joker") };
  const cards = to_lay[rank].map((mark) => signs[mark] ?? mark).join(", ");
  return phrase(asWord(word), _("with the cards {cards}", { cards }));
}

/** Under each letter is the card to lay. @param {Table["view"]} view */
export function finalWords(view) {
  const { final_words: words, to_lay, leaves, end_notes } = view;
  const title = h("h2", {}, _("My final word"));
  if (!words) return end_notes.length > 0 && h("div.card", {}, title, sentences(end_notes));
  /** @param {FinalWord} found @param {number} rank */
  function drawn(found, rank) {
    const { word, points, chance } = found;
    const columns = [...word].map((letter, at) =>
      h("span.column", {}, tile(letter, "paper"), h("small", {}, to_lay[rank][at])),
    );
    const left = [...leaves[rank]].map((card) => (card === "*" ? _("the joker") : card)).join(", ");
    return h(
      "li.under",
      {},
      wordButton(word, described(finalWordName(view, found, rank), columns), "bare.spelt"),
      h(
        "small",
        {},
        _("{points} points, {chance} sure", { points, chance: percent(chance) }),
        left && h("span.leaves", {}, _("leaves {cards}", { cards: left })),
      ),
    );
  }
  const how = words.length
    ? _("Under each letter is the card to lay: its number, + for a bonus, * for the joker.")
    : _("No word.");
  return h("div.card", {}, title, h("ul", {}, words.map(drawn)), h("p.note", {}, how));
}
