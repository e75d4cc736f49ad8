// The worker that runs Python: it is started once, given the files it asks for, and replaced if it fails.

import { contents, isDefinitions } from "./contents.js";
import { Cut, kept, read, sizeOf } from "./downloads.js";
import { showProgress } from "./news.js";

/** Python stops itself sooner: see phone.py. */
const PATIENCE = 60_000;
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
function perform(worker, task, given = []) {
  const { port1, port2 } = new MessageChannel();
  let timer = 0;
  const done = new Promise((resolve, reject) => {
    timer = setTimeout(() => reject(new TooLong()), PATIENCE);
    worker.onerror = () => reject(new Cut("the worker did not load"));
    port1.onmessage = ({ data: { result, failure, isTooOld } }) =>
      failure ? reject(isTooOld ? new TooOld(failure) : new Error(failure)) : resolve(result);
  });
  worker.postMessage(task, [port2, ...given]);
  done.catch(() => {
    worker.terminate();
    running = undefined;
  });
  return done.finally(() => [clearTimeout(timer), port1.close()]);
}

/** With a bar, if any must be downloaded. @param {string[]} names */
async function load(names) {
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
    return await Promise.all(names.map((name) => read(data[name], fetching)));
  } finally {
    isOver = true;
    showProgress("loading");
  }
}

/** @param {Worker} worker @param {string} name @param {ArrayBuffer} content */
const give = (worker, name, content) => perform(worker, ["give", name, content], [content]);

async function started() {
  if (document.getElementById("too-old")) throw new TooOld();
  const { python, lexicon, habits } = await contents();
  const files = await load(python);
  const worker = new Worker(new URL("../workers/worker.js", import.meta.url), { type: "module" });
  const named = Object.fromEntries(python.map((name, at) => [name, files[at]]));
  const names = FIRST_PARTS.map((part) => `${lexicon}/${part}`);
  const [parts] = await Promise.all([
    load(names).catch(() => []), // they are asked for again, if they are needed
    perform(worker, ["start", named, lexicon, habits], files),
  ]);
  await Promise.all(parts.map((part, at) => give(worker, names[at], part)));
  return worker;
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
 * @param {string} route @param {string} language @param {object} fields
 * @returns {Promise<{ok: boolean, json: any, lacksSenses: boolean}>}
 */
export async function answer(route, language, fields) {
  const worker = await python();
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
