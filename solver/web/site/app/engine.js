// Where questions go on a phone alone: to Python, in a worker. This replaces the page's engine.js.

import { _ } from "./core/i18n.js";
import { contents } from "./phone/contents.js";
import { Cut } from "./phone/downloads.js";
import { TooLong, TooOld } from "./phone/launch.js";
import { adviseIPhone, showTrouble } from "./phone/news.js";
import { answer, pause, python } from "./phone/python.js";
import { reader, sighted } from "./phone/reader.js";
import { lookAgain } from "./phone/settings.js";
import { keepUp, open, watch } from "./phone/upkeep.js";

export { settings } from "./phone/settings.js";

let isAwake = false;
/** The last question. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** The screen comes first, then what a player waits for, then the rest of the download. */
async function wake() {
  await pause(0);
  adviseIPhone();
  open().catch(() => undefined); // the upkeep meets the same failure, and tells it
  await python().catch(() => undefined);
  await queue;
  await watch();
  await lookAgain();
}

export async function start() {
  const { start: known } = await contents();
  if (!isAwake) wake();
  isAwake = true;
  return known;
}

/** @param {unknown} failure */
function reasonFor(failure) {
  if (failure instanceof TooOld) return _("this browser is too old to run Lettrier");
  if (failure instanceof TooLong)
    return _("this takes too long here: ask it from the command line");
  if (failure instanceof Cut) {
    showTrouble("cut");
    keepUp();
    return _("this needs a part of Lettrier that is not downloaded yet: connect to the network");
  }
  console.error(failure);
  return _("Lettrier stopped, perhaps for lack of memory. Your games are safe: try again");
}

/**
 * One sentence replaces the definitions, which would be empty but for a link that needs the network too.
 * @param {import("./core/client.js").Answers["check"]} answer
 */
function excuseDefinitions({ words, said }) {
  for (const verdict of words) verdict.definitions = [];
  said.credit = _("This definition needs the network. The settings can keep them all.");
}

/** @param {string} route @param {string} language @param {object} fields */
async function answered(route, language, fields) {
  try {
    const asked = route === "photo/read" ? await sighted(/** @type {any} */ (fields)) : fields;
    const { ok, json, lacksSenses } = await answer(route, language, asked);
    if (lacksSenses && json.said) excuseDefinitions(json);
    return { ok, json };
  } catch (failure) {
    return { ok: false, json: { error: reasonFor(failure) } };
  }
}

/** The reader starts while the picture is being taken. The question meets any failure again. */
export const expectPicture = () => void reader().catch(() => undefined);

/** One at a time. @type {typeof answered} */
export function call(...question) {
  const reply = queue.then(() => answered(...question));
  queue = reply;
  return reply;
}
