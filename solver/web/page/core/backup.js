// All of a phone's data as one file. Importing one adds to what is here, and erases nothing.

import { Refusal } from "./client.js";
import { download } from "./files.js";
import { currentGame } from "./games.js";
import { _ } from "./i18n.js";
import { houseWords } from "./preferences.js";
import { FORMAT, isSpare, load, names, save } from "./store.js";

const MOST_BYTES = 10_000_000;

export function exportAll() {
  const kept = names().filter((name) => !isSpare(name));
  const data = Object.fromEntries(kept.map((name) => [name, load(name, null)]));
  download("lettrier", "json", JSON.stringify({ lettrier: FORMAT, data }, null, 1));
}

/** Whether the page could have stored this. @param {string} name @param {any} value */
function isSound(name, value) {
  if (name === "house")
    return Object.entries(value).every(([w, is]) => /^[A-Z]{2,}$/.test(w) && is === !!is);
  if (name === "lang") return ["fr", "en"].includes(value);
  if (!name.startsWith("game.")) return !isSpare(name);
  const texts = [value.id, value.kind, value.route, value.record ?? "", value.title ?? ""];
  return (
    name === `game.${value.id}` && value.at > 0 && texts.every((text) => typeof text === "string")
  );
}

/** @param {File} file @returns {Promise<[string, any][]>} */
async function entriesOf(file) {
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    const encoding = { 254: "utf-16be", 255: "utf-16le" }[bytes[0]];
    const { lettrier, data } = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
    const entries = Object.entries(data);
    if (lettrier === FORMAT && entries.every(([name, value]) => isSound(name, value)))
      return entries;
  } catch {
    // It gets the same refusal.
  }
  throw new Refusal(_("this file is damaged, or is not an export of Lettrier's data"));
}

/** @param {File} file @returns {Promise<number>} how many games it held */
export async function importAll(file) {
  const entries = await entriesOf(file);
  for (const [name, value] of entries) {
    const here = load(name, value);
    if (name === "house") save(name, { ...value, ...houseWords() });
    else if (name.startsWith("current.") && currentGame(name.slice("current.".length))) continue;
    else if (!name.startsWith("game.") || here.record === value.record) save(name, value);
    else save(`${name}+`, { ...value, id: `${value.id}+` }); // both versions of that game stay
  }
  return entries.filter(([name]) => name.startsWith("game.")).length;
}
