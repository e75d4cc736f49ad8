// What a position's answer also depends on: the thief's empty lines, and the table's rules.

import { button, h, row } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { closeSheets, openSheet } from "../../core/sheet.js";
import { countsUpTo, defaults, segments } from "../../parts/form.js";
import { keypadPicker } from "../../parts/rack.js";
import { FOLLOW, variantNames, wordRules } from "../jarnac/setup.js";
import { kept, SIZES } from "./kept.js";

/** @typedef {(changes: Partial<import("./kept.js").Position>) => unknown} Setter */

/** @param {Setter} set */
function chooseFreeLines(set) {
  const title = _("The thief's empty lines");
  const counts = countsUpTo(SIZES.lines);
  /** @param {number} count */
  function choose(count) {
    closeSheets();
    set({ free_lines: count });
  }
  openSheet(title, () => [
    h("p.note", {}, _("Each stolen word takes an empty line on the thief's board.")),
    h("div.free-lines", {}, segments(title, counts, kept().free_lines, choose)),
  ]);
}

/** @param {Setter} set */
function chooseRules(set) {
  const terms = { ...kept().terms };
  const sheet = openSheet(_("Rules and keypad"), () =>
    h("div.form", {}, wordRules(terms), keypadPicker()),
  );
  sheet.addEventListener("close", () => {
    if (JSON.stringify(terms) !== JSON.stringify(kept().terms)) set({ terms });
  });
}

/** The rules in force, so that none applies unseen. */
function inForce() {
  const { rules, different_root, own_letters } = { ...defaults(FOLLOW), ...kept().terms };
  const names = [rules, different_root && "different-root", own_letters && "own-letters"];
  return names.map((name) => name && variantNames()[name]).filter(Boolean);
}

/** @param {Setter} set */
export function termsControls(set) {
  const freeLines = [_("The thief's empty lines"), h("b.token", {}, kept().free_lines)];
  return [
    row(
      button(freeLines, () => chooseFreeLines(set), "", { "data-id": "free lines" }),
      button(_("Rules and keypad"), () => chooseRules(set)),
    ),
    inForce().length > 0 && h("p.note", {}, inForce().join(" · ")),
  ];
}
