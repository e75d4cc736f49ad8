// Unpacking takes much of a start, so the phone also keeps unpacked copies of the runtime and of the
// index, each from its first use. They are spares: the chunks can always give them again.

import { contents } from "./contents.js";
import { keep, kept, ROOT, read, SPARES } from "./downloads.js";
import { isServedByUs } from "./service.js";

export const WASM = "pyodide.asm.wasm";

/** @param {{digest: string}} file */
const pathOf = ({ digest }) => SPARES + digest;

/** Where this build's copies are, or will be. */
export const sparePaths = async () => Object.values((await contents()).unpacked).map(pathOf);

/** As `_digest` in build.py. @param {ArrayBuffer} content */
async function digestOf(content) {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", content), 0, 8);
  return Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Undoes the planes of `_Data.packed` in build.py. @param {ArrayBuffer} packed @param {number} width */
function interleaved(packed, width) {
  if (width === 1) return packed;
  const planes = new Uint8Array(packed);
  const content = new Uint8Array(planes.length);
  let from = 0;
  for (let byte = 0; byte < width; byte += 1)
    for (let to = byte; to < content.length; to += width) content[to] = planes[from++];
  return content.buffer;
}

/**
 * A data file: from its copy if that is sound, or else from its chunks.
 * @param {string} name @param {Parameters<typeof read>[1]} fetching
 */
export async function unpacked(name, fetching) {
  const { data, unpacked: files } = await contents();
  const file = files[name];
  if (!file) return read(data[name], fetching);
  const copy = await (await kept(pathOf(file)))?.arrayBuffer().catch(() => undefined);
  if (copy && (await digestOf(copy)) === file.digest) return copy;
  const content = interleaved(await read(data[name], fetching), file.width);
  const type = name === WASM ? "application/wasm" : "application/octet-stream";
  keep(pathOf(file), content, type); // it takes its own copy at once, and nobody waits for the disk
  return content;
}

/** A browser compiles what it fetches as it comes, and keeps the machine code for the next time. */
export async function wasmAddress() {
  const path = pathOf((await contents()).unpacked[WASM]);
  return isServedByUs() && (await kept(path)) ? ROOT + path : undefined;
}
