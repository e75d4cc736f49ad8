// The stands, the bonus letters and the joker, as they lie on the table, with a clue's tokens on them.

import { button, h } from "../../core/dom.js";
import { _, percent } from "../../core/i18n.js";
import { tile } from "../../parts/tiles.js";
import { JOKER, ME } from "./view.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {{card: string, name: string, letter: string, under: import("../../core/dom.js").Child}} Card */

/** My letter and its chance, once a clue has used it. @param {Table["view"]} view */
function likeliest({ cards }) {
  const best = cards.find(({ current, clues }) => current && clues.length)?.odds[0];
  return best && `${best.letter} ${percent(best.probability)}`;
}

/** The last clue's tokens, apart from those whose card has been changed since. @param {Table} play */
export function tokensLeft(play) {
  const { last_clue: clue, cards } = play.view;
  const letters = new Map(cardsOf(play).map(({ card, letter }) => [card, letter]));
  const isMine = cards.some(({ current, clues }) => current && clues.length);
  /** @param {string} card @param {number} at */
  const stays = (card, at) =>
    card === ME ? isMine : card === JOKER || letters.get(card) === clue?.word[at];
  return clue?.tokens.map((card, at) => (stays(card, at) ? card : ""));
}

/** Every card that can take a token. Letters that are being tapped already show. @param {Table} play @returns {Card[]} */
export function cardsOf({ view, draft }) {
  const { players, neutral, bonus, awaited } = view;
  /** @param {import("./view.js").Stand} stand */
  const letterOf = ({ card, letter }) =>
    (card === ME
      ? "?"
      : (letter ?? (!draft.action && draft.typed?.[awaited.indexOf(card)]) ?? "")) || "";
  return [
    ...players.map((p) => ({
      ...p,
      letter: letterOf(p),
      under: [
        (p.card === ME && likeliest(view)) || (p.number ? `${p.number}/${p.length}` : _("bonus")),
        h("span.red", {}, " ●".repeat(p.red)),
      ],
    })),
    ...neutral.map((pile) => ({
      ...pile,
      letter: letterOf(pile),
      under: pile.left ? _("pile: {left}", pile) : "",
    })),
    ...bonus.map((letter, at) => ({ card: `B${at + 1}`, name: _("Bonus"), letter, under: "" })),
    { card: JOKER, name: _("Joker"), letter: JOKER, under: "" },
  ];
}

/**
 * @param {Table} play @param {string[]} tokens the card under each token
 * @param {(card: Card) => (() => unknown) | undefined} onTap @param {Record<string, number>} chances of reading the clue
 */
export function stands(play, tokens, onTap, chances = {}) {
  const next = !play.draft.action && play.view.awaited[play.draft.typed?.length ?? 0];
  /** @param {Card} stand */
  function drawn(stand) {
    const { card, name, letter, under } = stand;
    const numbers = tokens.flatMap((token, at) =>
      token === card ? h("span.token", {}, at + 1) : [],
    );
    const content = [
      tile(letter, card === ME ? "back" : letter ? "paper" : "slot"),
      h("span.tokens", {}, numbers),
      h("b", {}, name),
      h("small", {}, card in chances ? percent(chances[card]) : under),
    ];
    const [tap, kind] = [onTap(stand), card === next ? "stand.next" : "stand"];
    const more = { "data-repeats": Boolean(play.draft.action?.startsWith("clue:")) }; // as in ELLE
    return tap ? button(content, tap, kind, more) : h(`div.${kind}`, {}, content);
  }
  const { red, green, locked } = play.view.tokens;
  const left = _("Clue tokens: {red} red, {green} green, {locked} locked", { red, green, locked });
  return h(
    "section.stands",
    { "aria-label": _("The stands") },
    cardsOf(play).map(drawn),
    h("p", {}, left),
  );
}
