// What is said of any game: each event once, and of a secret one only that it has happened.

import { secret } from "../core/announcer.js";
import { _ } from "../core/i18n.js";

/** @typedef {import("../core/announcer.js").Line} Line */
/** @typedef {import("../core/announcer.js").Lines} Lines */
/** @typedef {import("../types/session").Event} Event */
/**
 * A game's own words.
 * @typedef {object} Narrator
 * @property {() => Lines} table
 * @property {(event: Event) => Line | false} [event] by default, its sentence
 * @property {(message: string) => Line | false} [remark] for the other messages; by default, as they are
 * @property {() => Lines} [advice] what is said when it appears, after the events
 * @property {boolean} [hasSecrets]
 */

/** The arrow that was last pressed. */
export const arrow = { isUndo: true };

/** @param {import("./game.js").AnyPlay} play @param {Narrator} narrator @returns {Lines} */
function news(play, { event, remark, hasSecrets }) {
  /** @type {import("../core/play.js").View} */
  const view = play.view;
  const { happened, asides = [] } = view; // an answer that an older page has kept has none
  const cover = arrow.isUndo ? _("Undone.") : _("Redone.");
  const lines = [
    play.retraced && (hasSecrets ? secret(play.retraced, cover) : { text: play.retraced }),
    ...(play.retraced ? [] : happened).map((one) => event?.(one) ?? { text: one.sentence }),
    ...asides.map((text) => remark?.(text) ?? { text }),
  ];
  return lines.map((line) => line && { ...line, during: view });
}

/** @param {import("./game.js").AnyPlay} play @param {Narrator} narrator @returns {import("../core/announcer.js").Script} */
export function scriptOf(play, narrator) {
  const { table, advice, hasSecrets } = narrator;
  /** @type {import("../core/play.js").View} */
  const { doubts } = play.view;
  const told = play.table.preview
    ? doubts.map(({ sentence }) =>
        hasSecrets ? secret(sentence, _("Something looks wrong.")) : sentence,
      )
    : [...news(play, narrator), ...(advice?.() ?? [])];
  return { told, table, hasSecrets };
}
