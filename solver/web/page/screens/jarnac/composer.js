// Making a word by thumb: a line, if it extends one, then tiles.

import { toldOnce } from "../../core/announcer.js";
import { button, h } from "../../core/dom.js";
import { change } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { iconButton } from "../../core/icons.js";
import { Lookup } from "../../core/lookup.js";
import { asking, doneKey, eraseKey, key } from "../../parts/rack.js";
import { openVerdict, without } from "../../parts/tiles.js";

/** @typedef {{typed?: string, line?: number}} Word */

const MOST_SUGGESTED = 12;

/** Tapping the chosen line again lets it go. @param {Word} draft @param {string[]} lines @param {number} line */
export function chooseLine(draft, lines, line) {
  const chosen =
    line === draft.line ? { line: undefined, typed: "" } : { line, typed: lines[line - 1] };
  Object.assign(draft, chosen);
}

/** A key for each tile; those in `used` stay in their place, off. @param {string} letters @param {string} used @param {(letter: string) => unknown} add */
export function pool(letters, used, add, kind = "", more = {}) {
  let left = used;
  return [...letters].map((letter) => {
    const disabled = left.includes(letter);
    left = left.replace(letter, "");
    return key(letter, () => add(letter), kind, { disabled, ...more });
  });
}

/** @type {Lookup<"words">} */
const anagrams = new Lookup();

/**
 * The words that the tapped letters make, so that nobody spells out what he has just laid.
 * @param {string} rack @param {string} rules @param {(word: string) => unknown} lay
 */
function suggestions(rack, rules, lay) {
  const { answer } = anagrams.of("words", { rack, exact: true, rules, limit: MOST_SUGGESTED });
  const words = (answer?.words ?? []).filter(({ offensive }) => !offensive);
  const chips = words.map(({ word }) => button(word, () => lay(word), "main"));
  return h("div.chips", {}, chips);
}

/**
 * @param {object} table
 * @param {Word} table.draft
 * @param {string[]} table.lines
 * @param {string} table.reserve
 * @param {number} table.shortest the fewest letters of a word
 * @param {string} table.question
 * @param {(word: string) => unknown} table.done takes the word, followed by its line's number if one was chosen
 * @param {string[]} [table.open] the lines whose verdict may be opened; by default, all
 * @param {string} [table.rules] given if the dictionary may help
 */
export function composer({ draft, lines, reserve, shortest, question, done, open = lines, rules }) {
  const { typed = "", line } = draft;
  const old = line ? lines[line - 1] : "";
  /** @param {string} letters */
  const set = (letters) => change(() => (draft.typed = letters));
  /** @param {string} letter */
  const add = (letter) => set(typed + letter);
  /** @param {string} word */
  const lay = (word) => done(word + (line ?? ""));
  const isIntact = old !== "" && typed.startsWith(old);
  const mayBeLaid = typed.length >= shortest && typed !== old && !without(old, typed);
  const forKeyboard = line ? "" : [...new Set(lines.join(""))].join("");
  return [
    rules && mayBeLaid && suggestions(typed, rules, lay),
    toldOnce(asking(typed ? "" : question, typed)),
    h(
      "div.pool",
      {},
      !isIntact && pool(old, typed, add),
      pool(reserve, without(typed, old), add, line ? "added" : ""),
      pool(forKeyboard, "", add, "", { hidden: true }),
    ),
    (typed || line) &&
      h(
        "div.row.tools",
        {},
        button(
          _("Cancel"),
          () => change(() => Object.assign(draft, { typed: "", line: undefined })),
          "",
          { "data-key": "Escape" },
        ),
        isIntact && button(_("Reorder"), () => set(""), "", { "data-key": "-" }),
        eraseKey(() => set(typed.slice(0, -1)), !typed),
        typed === old && open.includes(old)
          ? iconButton("book", _("Look {word} up", { word: old }), () => openVerdict(old))
          : doneKey(() => lay(typed), typed.length < shortest),
      ),
  ];
}
