// A piece of the definitions. A verdict does not wait long for one: the screen catches up.

import { contents } from "./contents.js";
import { read } from "./downloads.js";

const PATIENCE = 3000;
const RETRY = { first: 2000, most: 30_000 };

/** The pieces that were late, with their content once it has come. @type {Map<string, ArrayBuffer | undefined>} */
const late = new Map();

/** Until the delay is over, or the network is back. @param {number} delay @returns {Promise<undefined>} */
function lull(delay) {
  return new Promise((resolve) => {
    function wake() {
      clearTimeout(timer);
      removeEventListener("online", wake);
      resolve(undefined);
    }
    const timer = setTimeout(wake, delay);
    addEventListener("online", wake);
  });
}

/** @param {string} name */
const reading = async (name) => read((await contents()).data[name]).catch(() => undefined);

/**
 * Tries until the piece is here, then has the screen ask again.
 * @param {string} name @param {Promise<ArrayBuffer | undefined>} underWay
 */
async function catchUp(name, underWay) {
  late.set(name, undefined);
  let content = await underWay;
  for (let delay = RETRY.first; !content; delay = Math.min(delay * 2, RETRY.most)) {
    await lull(delay);
    content = await reading(name);
  }
  late.set(name, content);
  dispatchEvent(new Event("reached"));
}

/** Its content, or nothing if it is not here in time. @param {string} name */
export async function senses(name) {
  const arrived = late.get(name);
  if (arrived) {
    late.delete(name);
    return arrived;
  }
  const underWay = reading(name);
  const inTime = await Promise.race([underWay, lull(PATIENCE)]);
  if (!inTime && !late.has(name)) catchUp(name, underWay);
  return inTime;
}
