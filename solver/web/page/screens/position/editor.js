// Copying a position by touch. Each letter is kept as it is tapped, so nothing needs confirming.

import { asWord, spelt } from "../../core/diction.js";
import { button, classes, described, h, keepInSight } from "../../core/dom.js";
import { change } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { Lookup } from "../../core/lookup.js";
import { labelsMark } from "../../core/marks.js";
import { asking, rack } from "../../parts/rack.js";
import { looseTiles, tile, tiles, without } from "../../parts/tiles.js";
import {
  alter,
  amend,
  kept,
  lettersAt,
  loot,
  RESERVE,
  SIZES,
  withLettersAt,
  withLoot,
} from "./kept.js";

const MOST_ANAGRAMS = 8;

/** The place that the keypad writes to, and what it held when it was chosen. @type {{place: number, held: string, isTouched: boolean} | undefined} */
let entry;
/** @type {Lookup<"words">} */
const anagrams = new Lookup();

export const chosenPlace = () => entry?.place;

/** Puts the keypad away. A line that was emptied closes up. */
export function leavePlace() {
  const { board } = kept();
  if (!board.every(Boolean)) amend({ board: board.filter(Boolean) });
  entry = undefined;
}

/** On a short screen, the keypad may cover the place that it writes to. */
const showPlace = () => keepInSight(".place[aria-pressed=true]");

/** Any empty line stands for the first one. @param {number} wanted */
export function choosePlace(wanted) {
  const above = kept().board.slice(0, wanted - 1);
  const place = wanted === RESERVE ? RESERVE : above.filter(Boolean).length + 1;
  leavePlace();
  entry = { place, held: lettersAt(place), isTouched: false };
  showPlace();
}

/** All that is written in one place is one step of undo. @param {Partial<import("./kept.js").Position>} changes */
function write(changes) {
  if (!entry) return;
  if (entry.isTouched) amend(changes);
  else alter(changes);
  entry.isTouched = true;
  showPlace();
}

export const reserveName = () =>
  kept().terms.own_letters ? _("The thief's reserve") : _("Reserve");

/** The eight lines and the reserve. @param {number[]} lit @param {(place: number) => unknown} choose */
export function positionBoard(lit, choose) {
  /** @param {number} place */
  const said = (place) => (place === RESERVE ? spelt : asWord)(lettersAt(place));
  /** @param {number} place @param {string} name @param {import("../../core/dom.js").Child} label */
  function placeButton(place, name, label) {
    const kind = classes("place", place === RESERVE && "tray", lit.includes(place) && "stolen");
    return button(described(`${name} ${said(place)}`.trim(), label), () => choose(place), kind, {
      "aria-pressed": place === entry?.place,
      "data-id": `place ${place}`,
      "data-key": place === RESERVE ? "+" : place,
    });
  }
  const lines = Array.from({ length: SIZES.lines }, (_none, at) => {
    const [line, word] = [at + 1, lettersAt(at + 1)];
    const label = [h("small", {}, line), word && tiles(word)];
    return placeButton(line, _("Line {line}", { line }), label);
  });
  const heap = [h("small", {}, reserveName()), loot() && looseTiles(loot())];
  return h(
    "section.position",
    { "aria-label": _("The side that has passed") },
    h("div.places", {}, lines),
    placeButton(RESERVE, reserveName(), heap),
  );
}

/** The reserve's tiles, which leave it when they are tapped. @param {number} place */
function reserveTiles(place) {
  const isLine = place !== RESERVE;
  /** @param {string} letter */
  function move(letter) {
    write(withLoot(without(loot(), letter)));
    if (isLine) write(withLettersAt(place, lettersAt(place) + letter));
  }
  const keys = [...loot()].map((letter, at) =>
    button(tile(letter), () => change(() => move(letter)), "key", {
      "aria-label": isLine
        ? _("Add {letter} from the reserve", { letter })
        : _("Remove {letter}", { letter }),
      "data-id": `loot ${at} ${letter}`,
      disabled: isLine && lettersAt(place).length >= SIZES.line,
    }),
  );
  const title = isLine ? _("Extend with") : _("Remove");
  return h("div.offered", {}, h("span.title", {}, title), h("div.chips.loot", {}, keys));
}

/** A line that has gained letters is put in order by one tap. @param {number} place */
function reorderings(place) {
  const letters = lettersAt(place);
  const fields = { rack: [...letters].sort().join(""), exact: true, limit: MOST_ANAGRAMS };
  const { answer, reason } = anagrams.of("words", { ...fields, rules: "any", vocabulary: "all" });
  const chips = answer?.words.map(({ word, ...labels }) =>
    button([word, labelsMark(labels)], () => change(() => write(withLettersAt(place, word))), "", {
      "aria-pressed": word === letters,
    }),
  );
  return h(
    "div.offered",
    { "data-id": "anagrams", "aria-busy": !answer && !reason },
    h("span.title", {}, chips?.length === 0 ? _("These letters make no word yet.") : _("The word")),
    h("div.chips", {}, chips),
  );
}

/** @param {number} place */
function question(place) {
  if (place === RESERVE)
    return kept().terms.own_letters
      ? _("Which letters are in the thief's reserve?")
      : _("Which letters are in the reserve?");
  if (place === 1) return _("Copy the words of the side that has passed, with ✓ after each.");
  return _("The next word, or ✓ for the reserve.");
}

/** The keypad, if a place is chosen. @param {() => unknown} finish what follows the reserve */
export function keypadDock(finish) {
  if (!entry) return null;
  const { place, held } = entry;
  const typed = lettersAt(place);
  const isLine = place !== RESERVE;
  const isNewWord = isLine && !held && typed !== "";
  const next = isNewWord && place < SIZES.lines ? place + 1 : RESERVE;
  const hasGrown = isLine && held !== "" && typed.length > held.length;
  // Under "own letters", the reserve that is shown is not the one that extends this board.
  const offersTiles = held && loot() && !(isLine && kept().terms.own_letters);
  const prompt = isLine && typed ? _("Line {line}, then ✓", { line: place }) : question(place);
  return [
    hasGrown && reorderings(place),
    offersTiles ? reserveTiles(place) : h("div.offered", {}, asking(prompt)),
    rack({
      typed,
      set: (letters) => write(withLettersAt(place, letters)),
      done: () => (isLine ? change(() => choosePlace(next)) : finish()),
      least: 0,
      most: isLine ? SIZES.line : SIZES.reserve,
    }),
  ];
}
