// A whole position at once: from a text, from a link, or from a saved game.

import { ask, Refusal } from "../../core/client.js";
import { _ } from "../../core/i18n.js";
import { FOLLOW } from "../jarnac/setup.js";
import { EMPTY, kept, SIZES, withLoot } from "./kept.js";

/** @typedef {Partial<import("./kept.js").Position>} Changes */

const LINK = "jarnac=";

/** @param {string} address */
export const isPositionLink = (address) => address.startsWith(LINK);

/** The engine reads it, and refuses what no board can hold. @param {string} position @param {number} free_lines */
const read = (position, free_lines) =>
  ask("jarnac/steal", { position, free_lines, hint: "whether" });

/** @param {string} text @returns {Promise<Changes>} */
export async function fromText(text) {
  const { board, reserve } = await read(text, kept().free_lines);
  return { board, ...withLoot(reserve ?? "") };
}

/** @param {string} address as in `jarnac=CARIES,SORBETS+SN&free=2` @returns {Promise<Changes>} */
export async function fromLink(address) {
  const fields = new URLSearchParams(address.replaceAll("+", "%2B")); // else it reads a space
  const free = fields.get("free") ?? String(SIZES.lines);
  if (!/^\d{1,9}$/.test(free))
    throw new Refusal(_("in this link, the thief's empty lines are not a number"));
  const { board, reserve } = await read(fields.get("jarnac") ?? "", Number(free));
  const terms = { ...kept().terms, own_letters: false };
  return { ...EMPTY, board, reserve: reserve ?? "", free_lines: Number(free), terms };
}

/**
 * Earlier versions kept a position as a game, whose first side had just passed.
 * @param {import("../../core/games.js").Saved} game @returns {Promise<Changes>}
 */
export async function fromSavedGame({ fields, record }) {
  const { sides, rules, variants } = await ask(FOLLOW, fields ?? { record });
  const [{ board, reserve }, thief] = sides;
  return {
    board,
    reserve,
    thief_reserve: thief.reserve,
    free_lines: SIZES.lines - thief.board.length,
    terms: {
      rules,
      different_root: variants.includes("different-root"),
      own_letters: variants.includes("own-letters"),
    },
  };
}
