// The worker that runs Python: it is started once, given the files it asks for, and replaced if it fails.

import { contents, isDefinitions } from "./contents.js";
import { Cut, forgetSpares, kept, read, sizeOf } from "./downloads.js";
import { showProgress } from "./news.js";
import { unpacked, WASM, wasmAddress } from "./unpacked.js";

/** Counted in ticks, of which a frozen page has none. Python stops itself sooner: see phone.py. */
const PATIENCE = { ticks: 60, tick: 1000 };
const PATIENCE_FOR_SENSES = 3000;
/** What every game of Jarnac reads: it comes while Python starts. */
const FIRST_PARTS = ["flags", "familiarity", "offsets", "text", "anagrams"];

export class TooOld extends Error {}
export class TooLong extends Error {}

/** @type {Promise<Worker> | undefined} */
let running;

/** @param {number} delay @returns {Promise<undefined>} */
export const pause = (delay) => new Promise((wake) => setTimeout(wake, delay));

/** @param {Worker} worker @param {unknown[]} task @param {ArrayBuffer[]} given @returns {Promise<any>} */
export function perform(worker, task, given = []) {
  const { port1, port2 } = new MessageChannel();
  let timer = 0;
  const done = new Promise((resolve, reject) => {
    let ticks = 0;
    timer = setInterval(() => {
      ticks += 1;
      if (ticks >= PATIENCE.ticks) reject(new TooLong());
    }, PATIENCE.tick);
    worker.onerror = () => reject(new Cut("the worker did not load"));
    port1.onmessage = ({ data: { result, failure, isTooOld } }) =>
      failure ? reject(isTooOld ? new TooOld(failure) : new Error(failure)) : resolve(result);
  });
  worker.postMessage(task, [port2, ...given]);
  return done.finally(() => [clearInterval(timer), port1.close()]);
}

/** With a bar, if any must be downloaded. @param {string[]} names */
export async function load(names) {
  const { data } = await contents();
  const total = sizeOf(names.flatMap((name) => data[name]));
  let [done, isOver] = [0, false];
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
const give = (worker, name, content) => perform(worker, ["give", name, content], [content]);

/** @param {string} [address] that of the wasm, if the worker can fetch it */
async function launched(address) {
  const { python, lexicon, habits } = await contents();
  const worker = new Worker(new URL("../workers/worker.js", import.meta.url), { type: "module" });
  const needed = python.filter((name) => !(address && name === WASM));
  try {
    const [files] = await Promise.all([load(needed), perform(worker, ["prepare", address])]);
    const named = Object.fromEntries(needed.map((name, at) => [name, files[at]]));
    const names = FIRST_PARTS.map((part) => `${lexicon}/${part}`);
    const [parts] = await Promise.all([
      load(names).catch(() => []), // they are asked for again, if they are needed
      perform(worker, ["start", named, lexicon, habits], files),
    ]);
    await Promise.all(parts.map((part, at) => give(worker, names[at], part)));
  } catch (failure) {
    worker.terminate();
    throw failure;
  }
  return worker;
}

async function started() {
  if (document.getElementById("too-old")) throw new TooOld();
  const address = await wasmAddress();
  try {
    return await launched(address);
  } catch (failure) {
    if (!address || failure instanceof Cut) throw failure;
    await forgetSpares(); // the wasm's copy may be damaged
    return launched();
  }
}

export function python() {
  running ??= started().catch((failure) => {
    running = undefined;
    if (failure instanceof TooOld) dispatchEvent(new Event("too-old"));
    throw failure;
  });
  return running;
}

/** A verdict does not wait long for its definition: the screen catches up. @param {string} name */
async function senses(name) {
  const chunks = (await contents()).data[name];
  const reading = read(chunks).catch(() => undefined);
  const inTime = await Promise.race([reading, pause(PATIENCE_FOR_SENSES)]);
  if (!inTime)
    reading
      .then((late) => late && kept(chunks[0][0]))
      .then((is) => is && dispatchEvent(new Event("reached")));
  return inTime;
}

/**
 * @param {Worker} worker @param {string} route @param {string} language @param {object} fields
 * @returns {Promise<{ok: boolean, json: any, lacksSenses: boolean}>}
 */
async function answerOf(worker, route, language, fields) {
  const hasSenses = Object.keys((await contents()).data).some(isDefinitions);
  const question = ["answer", route, language, JSON.stringify(fields)];
  const asked = new Set();
  let lacksSenses = false;
  for (;;) {
    const reply = JSON.parse(await perform(worker, [...question, hasSenses && !lacksSenses]));
    const { missing } = reply;
    if (!missing) return { ...reply, lacksSenses };
    if (asked.has(missing) && !isDefinitions(missing)) throw new Error(`unreadable: ${missing}`);
    const content = isDefinitions(missing)
      ? !asked.has(missing) && (await senses(missing))
      : (await load([missing]))[0];
    asked.add(missing);
    if (content) await give(worker, missing, content);
    else lacksSenses = true;
  }
}

/** A worker that fails is replaced. A download that is cut is no fault of its own. @param {string} route @param {string} language @param {object} fields */
export async function answer(route, language, fields) {
  const worker = await python();
  try {
    return await answerOf(worker, route, language, fields);
  } catch (failure) {
    if (failure instanceof Cut) throw failure;
    worker.terminate();
    running = undefined;
    throw failure;
  }
}
