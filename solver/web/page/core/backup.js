// All of a phone's data as one file. Importing one adds to what is here, and erases nothing.

import { Refusal } from "./client.js";
import { download } from "./files.js";
import { addGame, currentGame, isEmpty, makeCurrent } from "./games.js";
import { _, language } from "./i18n.js";
import { INHERITED } from "./inheritance.js";
import { houseWords, isFamily } from "./preferences.js";
import { isSpare, load, names, save } from "./store.js";

/** @typedef {import("./games.js").Saved} Saved */
/** What a file holds, by the names that it is stored under. @typedef {Record<string, any>} Data */
/**
 * @typedef {object} Imported
 * @property {ReturnType<typeof addGame>[]} games what became of each
 * @property {number} words how many house words were added
 * @property {Data} settings those that differ from this phone's, and were not taken
 */

const FORMAT = 2;
const MOST_BYTES = 10_000_000;
/** By the first byte of their byte order mark. Any other file is UTF-8. @type {Record<number, string>} */
const ENCODINGS = { 254: "utf-16be", 255: "utf-16le" };

/** The values that each setting may have, and the one in force. @type {Record<string, {values: unknown[], now: () => unknown}>} */
const SETTINGS = {
  lang: { values: ["fr", "en"], now: language },
  theme: { values: ["", "light", "dark"], now: () => load("theme", "") },
  family: { values: [true, false], now: isFamily },
  keypad: { values: ["abc", "azerty"], now: () => load("keypad", "abc") },
};

export function exportAll() {
  const kept = names().filter((name) => !isSpare(name) && name !== INHERITED);
  const data = Object.fromEntries(kept.map((name) => [name, load(name, null)]));
  download("lettrier", "json", JSON.stringify({ lettrier: FORMAT, data }, null, 1));
}

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {unknown} value @returns {value is object} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {unknown} value @param {(item: unknown) => boolean} isItem */
const isListOf = (value, isItem) => Array.isArray(value) && value.every(isItem);

/** Whether the page could have stored this game. @param {string} name @param {any} game */
function isSoundGame(name, game) {
  const { id, kind, route, at, record, fields, title, opening, undone, earlier } = game ?? {};
  return (
    [id, kind, route, title ?? "", opening ?? ""].every(isText) &&
    name === `game.${id}` &&
    /^[\w+-]+$/.test(id) &&
    Number.isFinite(at) &&
    (record === undefined ? isObject(fields) : isText(record) && fields === undefined) &&
    isListOf(undone ?? [], isText) &&
    isListOf(earlier ?? [], isObject)
  );
}

/** @param {Data} data */
const gamesIn = (data) => Object.entries(data).filter(([name]) => name.startsWith("game."));

/** @param {Uint8Array} bytes @param {string} [encoding] */
function parsed(bytes, encoding) {
  try {
    return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

/** Undefined if the file is no JSON at all, as a game's record is not. @param {File} file @returns {Promise<Data | undefined>} */
export async function readExport(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const encoding = ENCODINGS[bytes[0]];
  if (!/^\s*[[{]/.test(new TextDecoder(encoding).decode(bytes))) return undefined;
  const { lettrier, data } = parsed(bytes, encoding) ?? {};
  if (Number.isInteger(lettrier) && lettrier > FORMAT)
    throw new Refusal(
      _("this file comes from a newer version: update Lettrier, then open it again"),
    );
  const isExport = lettrier === FORMAT && isObject(data);
  if (isExport && gamesIn(data).every(([name, game]) => isSoundGame(name, game))) return data;
  throw new Refusal(_("this file is damaged, or is not an export of Lettrier's data"));
}

/** The file's game under way becomes ours only where we have none. @param {Saved} game @param {Data} data */
function bringGame(game, data) {
  const added = addGame(game);
  const ours = currentGame(game.kind);
  const takesOver = !ours || (isEmpty(ours) && !isEmpty(game));
  if (takesOver && data[`current.${game.kind}`] === game.id) makeCurrent(added.kept);
  return added;
}

/** Our own rulings stand. @param {unknown} house @returns {number} how many are new */
function bringHouseWords(house) {
  const ours = houseWords();
  const added = Object.entries(isObject(house) ? house : {}).filter(
    ([word, isAllowed]) =>
      /^[A-Z]{2,}$/.test(word) && typeof isAllowed === "boolean" && !(word in ours),
  );
  if (added.length) save("house", { ...ours, ...Object.fromEntries(added) });
  return added.length;
}

/** Takes the games and the house words. Whatever else the file holds is left out. @param {Data} data @returns {Imported} */
export function importAll(data) {
  const different = Object.entries(SETTINGS).filter(
    ([name, { values, now }]) => values.includes(data[name]) && data[name] !== now(),
  );
  return {
    games: gamesIn(data).map(([, game]) => bringGame(game, data)),
    words: bringHouseWords(data.house),
    settings: Object.fromEntries(different.map(([name]) => [name, data[name]])),
  };
}
