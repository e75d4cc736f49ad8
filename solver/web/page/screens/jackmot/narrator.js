// JackMot by ear. My hand, and so my advice, are secret.

import { secret } from "../../core/announcer.js";
import { CAPITALS, phrase, spelt } from "../../core/diction.js";
import { _ } from "../../core/i18n.js";
import { faceName, handCardName } from "./cards.js";
import { cellName, rowName } from "./grid.js";
import { cautionsOf, proposalOf } from "./turn.js";
import { cellOf, colourNames, sameAs } from "./view.js";

/** @typedef {import("./view.js").Table} Table */
/** @typedef {import("./view.js").View} View */

/** Capitals that are no word are a card's face, and a picture is its fruit. @param {View} view @param {string} text */
function forTheEar({ words, pictures }, text) {
  const named = Object.entries(pictures).reduce(
    (said, [fruit, picture]) => said.replace(new RegExp(`\\s?${picture}`, "gu"), `, ${fruit}`),
    text,
  );
  return named.replace(CAPITALS, (letters) => (words.includes(letters) ? letters : spelt(letters)));
}

/** @param {View} view @param {import("./view.js").Cell} cell */
function laidAt({ table }, cell) {
  const card = table.cells.find(sameAs(cell));
  return card ? _("{cell}: {card}.", { cell: cellName(cell), card: faceName(card) }) : "";
}

/** @param {View} view @param {import("../../types/session").Event} event */
function eventLine(view, event) {
  const { kind, player } = event.about;
  const text = forTheEar(view, event.sentence);
  const cell = cellOf(event.about);
  if (kind === "draw" || kind === "hand") return secret(text, _("Card noted."));
  if (kind === "table") return secret(text, _("The table is set."));
  if (kind === "discard")
    return secret(text, _("{colour} passes.", { colour: colourNames()[String(player)] }));
  const isFirstWord = view.happened.find(({ about }) => about.kind === "lay") === event;
  return { text: isFirstWord && cell ? `${laidAt(view, cell)} ${text}` : text };
}

/** @param {Table} play */
function advice(play) {
  const { view } = play;
  const best = proposalOf(play);
  const where = best && _("{cell}: lay {card}.", { cell: cellName(best), card: faceName(best) });
  const remarks = [...(best?.remarks ?? []), ...view.notes, ...cautionsOf(play)];
  return [where, ...remarks.map((text) => forTheEar(view, text))].map(
    (text) => text && secret(text),
  );
}

/** Each word, then the cards that are in none. @param {View} view */
function wholeTable(view) {
  const { table, laid_words, suites, hand } = view;
  const words = laid_words.map(({ word, cells }) => {
    const [first, last] = [cells[0], cells[cells.length - 1]];
    const suite = suites.find(
      (row) => row.cells.some(sameAs(first)) && row.cells.some(sameAs(last)),
    );
    const place =
      first.row === last.row
        ? _("row {row}, columns {from} to {to}", { ...first, from: first.column, to: last.column })
        : _("column {column}, rows {from} to {to}", { ...first, from: first.row, to: last.row });
    return phrase(word, place, suite?.owner && rowName(suite));
  });
  const alone = table.cells.filter(
    (cell) => !laid_words.some(({ cells }) => cells.some(sameAs(cell))),
  );
  return [
    Object.entries(table.score)
      .map(([colour, score]) => `${colourNames()[colour]} ${score}`)
      .join(", "),
    ...words,
    ...alone.map((cell) => laidAt(view, cell)),
    view.prompt,
    ...hand.map((card) => secret(handCardName(card))),
  ];
}

/** @param {Table} play @returns {import("../narration.js").Narrator} */
export const narratorOf = (play) => ({
  hasSecrets: true,
  event: (event) => eventLine(play.view, event),
  remark: (message) => ({ text: forTheEar(play.view, message) }),
  advice: () => advice(play),
  table: () => wholeTable(play.view),
});
