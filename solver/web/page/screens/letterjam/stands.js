// The stands, the bonus letters and the joker, as they lie on the table, with a clue's tokens on them.

import { letterName, phrase } from "../../core/diction.js";
import { button, classes, described, h } from "../../core/dom.js";
import { _, percent } from "../../core/i18n.js";
import { tile } from "../../parts/tiles.js";
import { currentCard, likeliest } from "./view.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {import("../../types/letterjam").Stand} Stand */

/** My letter and its chance, once a clue has used it. @param {Table["view"]} view */
function myOdds(view) {
  const best = likeliest(currentCard(view));
  return best && `${best.letter} ${percent(best.probability)}`;
}

/** How far a stand has come. @param {Table} play @param {Stand} stand */
function progress({ view, table }, { card, kind, is_taken }) {
  const isBeingSet = Boolean(table.preview);
  if (is_taken) return _("taken");
  const pile = view.neutral.find((found) => found.card === card);
  if (pile?.left) return _("pile: {left}", pile);
  const player = view.players.find((found) => found.card === card);
  if (!player) return "";
  const reached = player.number ? `${player.number}/${player.length}` : _("bonus");
  return [
    (kind === "mine" && !isBeingSet && myOdds(view)) || reached,
    h("span.red", {}, " ●".repeat(player.red)),
  ];
}

/** The same, in words. @param {Table["view"]} view @param {Stand} stand */
export function progressName({ neutral, players }, { card, is_taken }) {
  const pile = neutral.find((found) => found.card === card);
  const player = players.find((found) => found.card === card);
  if (is_taken) return _("taken");
  if (pile?.left) return _("pile: {left}", pile);
  if (!player) return "";
  return player.number ? _("card {number} of {length}", player) : _("bonus");
}

/** @param {Stand} stand */
export const standName = ({ name, kind, letter }) =>
  phrase(name, kind !== "joker" && letterName(letter));

/** The action whose clue is being tapped, if any is. @param {Table} play */
export const clueBegun = (play) =>
  play.actionsAbout({ kind: "clue" }).find(({ id }) => id === play.draft.action);

/** @param {Table["view"]} view */
export const tokensLeft = ({ tokens }) =>
  _("Clue tokens: {red} red, {green} green, {locked} locked", tokens);

/** The clue that I have just given: each token, and the card to lay it on. @param {Table["view"]} view */
export function laying({ laying }) {
  const items = laying.map(({ letter, name }, at) =>
    h("li", {}, h("span.token", {}, at + 1), h("b", {}, letter), h("span", {}, name)),
  );
  return items.length > 0 && h("ol.card.laying", { "aria-label": _("Lay the tokens") }, items);
}

/**
 * @param {Table} play @param {string[]} tokens the card under each token
 * @param {(stand: Stand) => (() => unknown) | undefined} onTap
 * @param {{chances?: Record<string, number>, foot?: import("../../core/dom.js").Child}} more the chances of reading the clue, and what stands for the tokens
 */
export function stands(play, tokens, onTap, { chances = {}, foot } = {}) {
  const { view, draft } = play;
  const { typed = "" } = draft;
  const isElsewhere = draft.action || draft.stand || draft.mine || draft.letters;
  const awaited = isElsewhere ? [] : view.awaited;
  /** A letter that is being tapped already shows. @param {Stand} stand */
  function drawn(stand) {
    const { card, name } = stand;
    const letter = stand.letter || (typed[awaited.indexOf(card)] ?? "");
    const numbers = tokens.flatMap((token, at) =>
      token === card ? h("span.token", {}, at + 1) : [],
    );
    const front = letter ? "paper" : "slot";
    const content = [
      tile(letter, stand.kind === "mine" ? "back" : front),
      h("span.tokens", {}, numbers),
      h("b", {}, name),
      h("small", {}, card in chances ? percent(chances[card]) : progress(play, stand)),
    ];
    const tap = onTap(stand);
    const isNext = card === (draft.stand ?? awaited[typed.length]);
    const kind = classes("stand", isNext && "next", stand.is_taken && "taken");
    const red = view.players.find((player) => player.card === card)?.red;
    const label = phrase(
      standName({ ...stand, letter }),
      ...tokens.map((token, at) => token === card && _("token {number}", { number: at + 1 })),
      card in chances ? percent(chances[card]) : progressName(view, stand),
      red && _("red tokens: {red}", { red }),
    );
    const named = described(label, content);
    const more = { "data-id": card, "data-repeats": Boolean(clueBegun(play)) }; // as in ELLE
    return tap ? button(named, tap, kind, more) : h(`div.${kind}`, {}, named);
  }
  return h(
    "section.stands",
    { "aria-label": _("The stands") },
    view.stands.map(drawn),
    Object.keys(chances).length > 0 &&
      h("p", {}, _("Under a name: the chance of finding the letter.")),
    foot ?? h("p", {}, tokensLeft(view)),
  );
}
