// What was stored in format 1 becomes today's games and settings. The old keys are left as they are.

import { keep, makeCurrent, newGame } from "./games.js";
import { inherit } from "./inheritance.js";
import { load, save } from "./store.js";

/** @template T @param {string} name @param {T} otherwise @returns {T} */
const old = (name, otherwise) => load(name, otherwise, "lettrier.1.");

/** @param {string} text */
const lettersOf = (text = "") =>
  text
    .normalize("NFD")
    .toUpperCase()
    .replace(/[^A-Z\s,]/g, "");

/** @param {string} kind @param {string} route @param {object} fields @param {object[]} [earlier] */
function bring(kind, route, fields, earlier) {
  const game = { ...newGame(kind, route), fields, earlier };
  keep(game);
  makeCurrent(game);
}

function position() {
  /** @type {Record<string, string>} */
  const form = old("position-form", {});
  const sides = [
    [form.board, form.reserve],
    [form.thief_board, form.thief_reserve],
  ];
  if (!sides.flat().some(Boolean)) return;
  const lines = sides.flatMap(([board, reserve], at) => [
    `${at + 1} board ${lettersOf(board)}`,
    `${at + 1} reserve ${lettersOf(reserve)}`,
  ]);
  const head = [
    `rules ${form.rules ?? "jarnac"}`,
    form.different_root ? "variants different-root" : "",
  ];
  bring("position", "jarnac/follow", { record: [...head, "2 turn jarnac", ...lines].join("\n") });
}

/** Each earlier table is a step of undo. */
function jackmot() {
  /** @type {Record<string, string>} */
  const form = old("jackmot-form", {});
  const tables = old("jackmot", [""]).map((table) => ({ ...form, table }));
  const last = tables.pop();
  if (last && (last.table || form.hand || tables.length))
    bring("jackmot", "jackmot/follow", last, tables);
}

/** The stands become a table that is joined under way, and the notes my cards. */
function letterjam() {
  /** @type {Record<string, string>} */
  const form = old("clue-form", {});
  /** @type {{clues: string[], kept: {letter: string, clues: string[]}[]}} */
  const { clues, kept } = old("notes", { clues: [], kept: [] });
  const stands = [1, 2, 3, 4, 5].map((n) => ({
    isPlayer: (form[`kind${n}`] ?? (n > 3 ? "" : "player")) === "player",
    letter: lettersOf(form[`letter${n}`]).trim(),
  }));
  if (!clues.length && !kept.length && !stands.some(({ letter }) => letter)) return;
  stands.sort((a, b) => Number(b.isPlayer) - Number(a.isPlayer));
  const others = Math.max(1, stands.filter(({ isPlayer }) => isPlayer).length);
  const shown = stands.map(
    ({ letter }, at) => letter && `${at < others ? `P${at + 2}` : `N${at - others + 1}`}=${letter}`,
  );
  const cards = [...kept, { letter: "?", clues }];
  const length = Math.min(7, Math.max(5, kept.length));
  const noted = cards.flatMap((card, at) => [
    `/card ${Math.min(at, length) + 1} ${card.clues.map((clue) => clue.replace(/[\s,-]/g, "")).join(" ")}`,
    at < length && card.letter !== "?" ? `${at + 1}=${card.letter}` : "",
  ]);
  const [bonus, seen] = [
    lettersOf(form.bonus),
    lettersOf(old("notes-form", { seen: "" }).seen),
  ].map((letters) => letters.replace(/\W/g, ""));
  const lines = [
    `players ${others + 1}`,
    `length ${length}`,
    ...shown,
    ...noted,
    bonus && `/bonus ${bonus}`,
    seen && `/seen ${seen}`,
  ];
  bring("letterjam", "letterjam/follow", { record: lines.join("\n") });
}

export function migrate() {
  inherit();
  if (load("migrated", false)) return;
  for (const name of ["lang", "theme"]) save(name, old(name, null));
  /** @type {Record<string, string>} */
  const dictionary = old("dictionary-form", {});
  for (const name of ["word", "rules"]) save(name, dictionary[name] ?? null);
  if (old("record", "")) bring("jarnac", "jarnac/follow", { record: old("record", "") });
  position();
  jackmot();
  letterjam();
  save("migrated", true);
}
