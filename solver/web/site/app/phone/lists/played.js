// The words that this phone plays by: the site's, or its own list's.

import { button } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { notice } from "../../core/notices.js";
import { playedList } from "../../core/preferences.js";
import { save } from "../../core/store.js";
import { contents } from "../contents.js";
import { load } from "../launch.js";
import { showProgress } from "../news.js";
import { keepList, keptList, keptPart, keptWords } from "./shelf.js";
import { indexStamp, Workshop } from "./workshop.js";

/** A lexicon's name, and how the worker's files are had. @typedef {{name: string, load: typeof load}} Played */
/** @typedef {import("./shelf.js").List} List */

/** Without a list, by the site's words. @param {List} [list] */
export const playBy = (list) => save("list", list?.id ?? null);

/** @param {string} name @param {(part: string) => Promise<ArrayBuffer>} partOf @returns {Played} */
function withParts(name, partOf) {
  /** @param {string} file */
  const loadOne = async (file) =>
    file.startsWith(`${name}/`) ? partOf(file.slice(name.length + 1)) : (await load([file]))[0];
  return { name, load: (files) => Promise.all(files.map(loadOne)) };
}

/** After an update. If there is no room for the parts, they serve until the page is closed. @param {List} list */
async function compiledAgain(list) {
  const workshop = new Workshop();
  try {
    showProgress("list", 0);
    const words = await keptWords();
    const { made, error } = await workshop.compile(words, (share) => showProgress("list", share));
    if (error) throw new Error(error);
    const isStillKept = (await keptList())?.id === list.id;
    if (isStillKept) await keepList(list, words, made).catch(() => undefined);
    return withParts(list.name, async (part) => made[part].slice(0));
  } finally {
    workshop.close();
    showProgress("list");
  }
}

function tellOfLoss() {
  notice("lost-list", () => [
    _("The browser no longer has your word list, so Lettrier plays by its own."),
    button(_("Close"), () => notice("lost-list")),
  ]);
}

/** @returns {Promise<Played>} */
export async function played() {
  const ours = { name: (await contents()).lexicon, load };
  if (!playedList()) return ours;
  const [list, index] = await Promise.all([keptList().catch(() => undefined), indexStamp()]);
  if (!list) {
    playBy();
    tellOfLoss();
    return ours;
  }
  if (list.index !== index) return compiledAgain({ ...list, index });
  return withParts(list.name, (part) => keptPart(list, part));
}
