// Every question that the page asks. It adds this phone's house words and family mode to each.

import * as engine from "../engine.js";
import { _, language, learn } from "./i18n.js";
import { notice } from "./notices.js";
import { houseWords, isFamily, playedList } from "./preferences.js";
import { load, save } from "./store.js";

/** @typedef {import("../types/routes").Answers} Answers */
/** @typedef {import("../types/routes").Start} Start */

const RETRY = 1500;

/** The question was understood, and its message says why the answer is no. */
export class Refusal extends Error {
  /** @param {string} reason @param {import("../types/session").Fact} [about] */
  constructor(reason, about) {
    super(reason);
    this.about = about;
  }
}
/** Nothing answered. */
export class Gone extends Error {}

/** @type {Pick<Start, "version" | "messages" | "options" | "camera">} */
export let known = load("cache.start", { version: "", messages: {}, options: {}, camera: null });
learn(known.messages);

let isGone = false;

async function reach() {
  known = await engine.start();
  learn(known.messages);
  save("cache.start", known);
}

/** Tries until the engine answers again, then sends the event `reached`. */
async function lose() {
  if (isGone) return;
  isGone = true;
  notice("gone", () =>
    _("Lettrier does not answer. Your games are safe, and the page keeps trying."),
  );
  while (isGone) {
    await new Promise((wake) => setTimeout(wake, RETRY));
    isGone = await reach().then(
      () => false,
      () => true,
    );
  }
  notice("gone");
  dispatchEvent(new Event("reached"));
}

export const connect = () => reach().catch(() => void lose());

/** All that an answer depends on, beside its own fields. */
export const circumstances = () =>
  JSON.stringify([language(), isFamily(), houseWords(), playedList()]);

/** @template {keyof Answers} Route @param {Route} route @param {object} fields @returns {Promise<Answers[Route]>} */
export async function ask(route, fields) {
  const all = { family: isFamily(), house: houseWords(), page: true, ...fields };
  const { ok, json } = await engine.call(route, language(), all).catch(() => {
    lose();
    throw new Gone();
  });
  if (!ok) throw new Refusal(json.error, json.about);
  return json;
}
