// Starts a worker that runs Python, and speaks to it.

import { contents } from "./contents.js";
import { Cut, forgetSpares, sizeOf } from "./downloads.js";
import { showProgress } from "./news.js";
import { unpacked, WASM, wasmAddress } from "./unpacked.js";

/** Counted in ticks, of which a frozen page has none. Python stops itself sooner: see phone.py. */
const PATIENCE = { ticks: 60, tick: 1000 };

export class TooOld extends Error {}
export class TooLong extends Error {}

/** @param {Worker} worker @param {unknown[]} task @param {ArrayBuffer[]} given @returns {Promise<any>} */
export function perform(worker, task, given = [], mostTicks = PATIENCE.ticks) {
  const { port1, port2 } = new MessageChannel();
  let timer = 0;
  const done = new Promise((resolve, reject) => {
    let ticks = 0;
    const tick = () => {
      ticks += 1;
      if (ticks >= mostTicks) reject(new TooLong());
    };
    if (Number.isFinite(mostTicks)) timer = setInterval(tick, PATIENCE.tick);
    worker.onerror = () => reject(new Cut("the worker did not load"));
    port1.onmessage = ({ data: { result, failure, isTooOld } }) =>
      failure ? reject(isTooOld ? new TooOld(failure) : new Error(failure)) : resolve(result);
  });
  worker.postMessage(task, [port2, ...given]);
  return done.finally(() => {
    clearInterval(timer);
    port1.close();
  });
}

/** With a bar, if any must be downloaded. @param {string[]} names */
export async function load(names) {
  const { data } = await contents();
  const total = sizeOf(names.flatMap((name) => data[name]));
  let done = 0;
  let isOver = false;
  /** @param {import("./downloads.js").Entry} entry @param {Promise<unknown>} coming */
  async function fetching([, size], coming) {
    if (!isOver) showProgress("loading", done / total);
    await coming.catch(() => undefined);
    done += size;
    if (!isOver) showProgress("loading", done / total);
  }
  try {
    return await Promise.all(names.map((name) => unpacked(name, fetching)));
  } finally {
    isOver = true;
    showProgress("loading");
  }
}

/** @param {Worker} worker @param {string} name @param {ArrayBuffer} content */
export const give = (worker, name, content) => perform(worker, ["give", name, content], [content]);

/**
 * @param {string} lexicon @param {string[]} names @param {typeof load} loadFiles
 * @param {string} [address] that of the wasm, if the worker can fetch it
 */
async function launched(lexicon, names, loadFiles, address) {
  const { python, habits } = await contents();
  const worker = new Worker(new URL("../workers/worker.js", import.meta.url), { type: "module" });
  const needed = python.filter((name) => !(address && name === WASM));
  try {
    const [files] = await Promise.all([load(needed), perform(worker, ["prepare", address])]);
    const named = Object.fromEntries(needed.map((name, at) => [name, files[at]]));
    const [parts] = await Promise.all([
      loadFiles(names).catch(() => []), // they are asked for again, if they are needed
      perform(worker, ["start", named, lexicon, habits], files),
    ]);
    await Promise.all(parts.map((part, at) => give(worker, names[at], part)));
  } catch (failure) {
    worker.terminate();
    throw failure;
  }
  return worker;
}

/** `names` are the files that come while Python starts. @param {string} lexicon @param {string[]} names @param {typeof load} loadFiles */
export async function started(lexicon, names, loadFiles) {
  if (document.getElementById("too-old")) throw new TooOld();
  const address = await wasmAddress();
  try {
    return await launched(lexicon, names, loadFiles, address);
  } catch (failure) {
    if (!address || failure instanceof Cut) throw failure;
    await forgetSpares(); // the wasm's copy may be damaged
    return launched(lexicon, names, loadFiles);
  }
}
