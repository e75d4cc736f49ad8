// What this build is made of: see build.py.

/**
 * @typedef {object} Contents
 * @property {import("../core/client.js").Start} start
 * @property {string} lexicon
 * @property {object} habits
 * @property {string[]} python the data that the worker starts with
 * @property {Record<string, import("./downloads.js").Entry[]>} data the chunks of each file
 * @property {Record<string, {digest: string, width: number}>} unpacked those of which a copy is kept
 */

/** @type {Contents | undefined} */
let known;

export async function contents() {
  known ??= await (await fetch(new URL("../contents.json", import.meta.url))).json();
  return /** @type {Contents} */ (known);
}

/** @param {string} name of a data file, or the path of one of its chunks */
export const isDefinitions = (name) => name.startsWith("definitions/");
