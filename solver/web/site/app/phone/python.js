// The worker that runs Python: it is started once, given the files it asks for, and replaced if it fails.

import { playedList } from "../core/preferences.js";
import { contents, isDefinitions } from "./contents.js";
import { Cut } from "./downloads.js";
import { give, perform, started, TooOld } from "./launch.js";
import { played } from "./lists/played.js";
import { senses } from "./senses.js";

/** What every game of Jarnac reads: it comes while Python starts. */
const FIRST_PARTS = ["flags", "familiarity", "offsets", "text", "anagrams"];

/** @type {ReturnType<typeof launch> | undefined} */
let running;
/** The list that it was started for. */
let runningFor = "";

/** @param {number} delay @returns {Promise<undefined>} */
export const pause = (delay) => new Promise((wake) => setTimeout(wake, delay));

async function launch() {
  const { name, load } = await played();
  const first = FIRST_PARTS.map((part) => `${name}/${part}`);
  return { worker: await started(name, first, load), load };
}

/** A start that fails is forgotten, unless another has taken its place meanwhile. */
function start() {
  const starting = launch();
  starting.catch((failure) => {
    if (running === starting) running = undefined;
    if (failure instanceof TooOld) dispatchEvent(new Event("too-old"));
  });
  return starting;
}

function stop() {
  running?.then(({ worker }) => worker.terminate()).catch(() => undefined);
  running = undefined;
}

/** A worker has one lexicon, so another list takes another worker. */
export function python() {
  if (runningFor !== playedList()) stop();
  runningFor = playedList();
  running ??= start();
  return running;
}

/**
 * @param {Awaited<ReturnType<typeof launch>>} engine @param {string} route @param {string} language @param {object} fields
 * @returns {Promise<{ok: boolean, json: any, lacksSenses: boolean}>}
 */
async function answerOf({ worker, load }, route, language, fields) {
  const hasSenses = Object.keys((await contents()).data).some(isDefinitions);
  const question = ["answer", route, language, JSON.stringify(fields)];
  const asked = new Set();
  let lacksSenses = false;
  for (;;) {
    const reply = JSON.parse(await perform(worker, [...question, hasSenses && !lacksSenses]));
    const { missing } = reply;
    if (!missing) return { ...reply, lacksSenses };
    if (isDefinitions(missing)) {
      const piece = !asked.has(missing) && (await senses(missing));
      if (piece) await give(worker, missing, piece);
      else lacksSenses = true; // the next try answers without any definition
    } else {
      if (asked.has(missing)) throw new Error(`unreadable: ${missing}`);
      const [content] = await load([missing]);
      await give(worker, missing, content);
    }
    asked.add(missing);
  }
}

/** A worker that fails is replaced. A download that is cut is no fault of its own. @param {string} route @param {string} language @param {object} fields */
export async function answer(route, language, fields) {
  const engine = await python();
  try {
    return await answerOf(engine, route, language, fields);
  } catch (failure) {
    if (failure instanceof Cut) throw failure;
    stop();
    throw failure;
  }
}
