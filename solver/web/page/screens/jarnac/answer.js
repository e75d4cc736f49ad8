// The answer to “Is there a Jarnac?”: the coup in known words, the expert's, then every play.

import { button, classes, h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { tiles, wordButton } from "../../parts/tiles.js";

/** @typedef {import("../../types/jarnac").JarnacAnswer} Answer */
/** @typedef {import("../../types/jarnac").Offer} Offer */
/** @typedef {import("../../types/jarnac").Play} Play */

/** A line's other plays are folded away. */
const PLAYS_IN_SIGHT = 8;

/** The places that have been told: lines from 1, and 0 for the reserve. @param {Answer | null} [answer] */
export const litPlaces = (answer) => [...(answer?.lines ?? []), ...(answer?.new_words ? [0] : [])];

/** @param {Play} play */
function stolenWord({ word, from, added, line, withheld }) {
  const made = withheld ? from : `${from} + ${[...added].join(" ")}`;
  return h(
    "li",
    {},
    h("small", {}, from ? _("Line {line}: {made}", { line, made }) : _("A new word")),
    withheld
      ? h("span", { "aria-hidden": true }, tiles(word))
      : wordButton(word, tiles(word, from ? added : "")),
  );
}

/** @param {Offer["coup"]} coup */
function stakes({ plays, lost, swing, exact }) {
  const count = plays.length;
  return [
    count === 1 ? _("It takes 1 empty line.") : _("It takes {count} empty lines.", { count }),
    lost > 0 && _("The other side loses {lost}: a swing of {swing}.", { lost, swing }),
    !exact && _("With so long a reserve, a better one may exist."),
  ];
}

/**
 * @param {string} kind @param {string} title @param {Offer} offer
 * @param {(offer: Offer) => unknown} [take] @param {string} [remark]
 */
function coupCard(kind, title, offer, take, remark) {
  const { coup } = offer;
  const taking =
    take &&
    offer.take &&
    button(_("Take it"), () => take(offer), "", { "data-id": `take ${kind}` });
  return h(
    `section.card.coup.${kind}`,
    { "aria-label": title, "data-id": kind, "data-told": true },
    h("h2.ask", {}, h("span", {}, title), " ", h("b", {}, _("{points} points", coup))),
    remark && h("p", {}, remark),
    h("ul", {}, coup.plays.map(stolenWord)),
    h("div.under", {}, h("p.note", {}, stakes(coup).filter(Boolean).join(" ")), taking),
  );
}

/** A hint, or the coups. With `take`, each has a button. @param {Answer} answer @param {(offer: Offer) => unknown} [take] */
export function answerCards({ jarnac, sentence, known, expert }, take) {
  const lead = known ?? expert;
  if (!lead) return h(classes("div.card.hint", jarnac && "open"), {}, h("p.ask", {}, sentence));
  const expertTitle = known ? _("For experts") : _("Only with a rare word");
  const whyWithheld = lead.take ? undefined : sentence;
  return [
    known && coupCard("known", _("Jarnac!"), known, take, whyWithheld),
    expert && coupCard("expert", expertTitle, expert, take, known ? undefined : whyWithheld),
  ];
}

/** @param {Play[]} plays */
const playButtons = (plays) =>
  h(
    "div.found",
    {},
    plays.map(({ word, from, added, rarity }) =>
      wordButton(word, [word, from && h("small", {}, `+${added}`)], rarity),
    ),
  );

/** @param {Answer["by_line"][number]} linePlays */
function playsOfLine({ line, word, plays, total }) {
  const folded = plays.slice(PLAYS_IN_SIGHT);
  const untold = total - plays.length;
  return h(
    "div.field",
    { "data-id": `plays ${line}` },
    h("h3.title", {}, word ? _("Line {line}: {made}", { line, made: word }) : _("New words")),
    playButtons(plays.slice(0, PLAYS_IN_SIGHT)),
    folded.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, _("Show the others ({count})", { count: total - PLAYS_IN_SIGHT })),
        playButtons(folded),
        untold > 0 && h("p.note", {}, _("And {count} more.", { count: untold })),
      ),
  );
}

/** @param {Answer} answer */
export const everyPlay = ({ by_line }) =>
  by_line.length > 0 &&
  h("section.every-play", {}, h("h2", {}, _("Every play, line by line")), by_line.map(playsOfLine));
