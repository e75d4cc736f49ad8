// The stands, the bonus letters and the joker, as they lie on the table, with a clue's tokens on them.

import { button, h } from "../../core/dom.js";
import { _, percent } from "../../core/i18n.js";
import { tile } from "../../parts/tiles.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {import("../../types/letterjam").Stand} Stand */

/** My letter and its chance, once a clue has used it. @param {Table["view"]} view */
function likeliest({ cards }) {
  const best = cards.find(({ current, clues }) => current && clues.length)?.odds[0];
  return best && `${best.letter} ${percent(best.probability)}`;
}

/** How far a stand has come. @param {Table["view"]} view @param {Stand} stand */
function progress(view, { card, kind }) {
  const pile = view.neutral.find((found) => found.card === card);
  if (pile?.left) return _("pile: {left}", pile);
  const player = view.players.find((found) => found.card === card);
  if (!player) return "";
  const reached = player.number ? `${player.number}/${player.length}` : _("bonus");
  return [
    (kind === "mine" && likeliest(view)) || reached,
    h("span.red", {}, " ●".repeat(player.red)),
  ];
}

/** The action whose clue is being tapped, if any is. @param {Table} play */
export const clueBegun = (play) =>
  play.actionsAbout({ kind: "clue" }).find(({ id }) => id === play.draft.action);

/**
 * @param {Table} play @param {string[]} tokens the card under each token
 * @param {(stand: Stand) => (() => unknown) | undefined} onTap @param {Record<string, number>} chances of reading the clue
 */
export function stands(play, tokens, onTap, chances = {}) {
  const { view, draft } = play;
  const { typed = "" } = draft;
  const awaited = draft.action ? [] : view.awaited;
  /** A letter that is being tapped already shows. @param {Stand} stand */
  function drawn(stand) {
    const { card, name } = stand;
    const letter = stand.letter || (typed[awaited.indexOf(card)] ?? "");
    const numbers = tokens.flatMap((token, at) =>
      token === card ? h("span.token", {}, at + 1) : [],
    );
    const content = [
      tile(letter, stand.kind === "mine" ? "back" : letter ? "paper" : "slot"),
      h("span.tokens", {}, numbers),
      h("b", {}, name),
      h("small", {}, card in chances ? percent(chances[card]) : progress(view, stand)),
    ];
    const [tap, kind] = [onTap(stand), card === awaited[typed.length] ? "stand.next" : "stand"];
    const more = { "data-id": card, "data-repeats": Boolean(clueBegun(play)) }; // as in ELLE
    return tap ? button(content, tap, kind, more) : h(`div.${kind}`, {}, content);
  }
  const { red, green, locked } = view.tokens;
  const left = _("Clue tokens: {red} red, {green} green, {locked} locked", { red, green, locked });
  return h(
    "section.stands",
    { "aria-label": _("The stands") },
    view.stands.map(drawn),
    h("p", {}, left),
  );
}
