// The word list in the settings: adding one, choosing between it and the site's, and removing it.

import { button, h, row } from "../../core/dom.js";
import { download, fileButton } from "../../core/files.js";
import { attempt, change, redraw } from "../../core/frame.js";
import { _ } from "../../core/i18n.js";
import { playedList } from "../../core/preferences.js";
import { confirmErasing } from "../../core/sheet.js";
import { segments, titled } from "../../parts/form.js";
import { importList, wordCount } from "./importing.js";
import { playBy } from "./played.js";
import { forgetList, keptList, keptWords } from "./shelf.js";

/** @typedef {import("./shelf.js").List} List */

/** @type {List | undefined} */
let kept;

/** It takes a moment to find, so it is drawn once it has changed. */
async function lookAgain() {
  const found = await keptList().catch(() => undefined);
  if (found?.id === kept?.id) return;
  kept = found;
  redraw();
}

/** @param {string} label */
const chooser = (label) => fileButton(label, (file) => importList(file, kept, lookAgain));

/** @param {List} list */
const exportList = async ({ name }) =>
  download(name, "txt", new TextDecoder().decode(await keptWords()));

async function remove() {
  playBy();
  await forgetList();
  await lookAgain();
}

/** @param {List} list */
function confirmRemoval({ name }) {
  const words = {
    question: _("Remove “{name}”?", { name }),
    detail: _("Lettrier will play by its own list. Your games stay."),
    no: _("Cancel"),
    yes: _("Remove"),
  };
  confirmErasing(words, () => attempt(remove));
}

/** @param {List} list */
function controls(list) {
  /** @type {[boolean, string][]} */
  const choices = [
    [false, _("Lettrier's")],
    [true, _("Yours")],
  ];
  /** @param {boolean} isOwn */
  const choose = (isOwn) => change(() => playBy(isOwn ? list : undefined));
  return [
    segments(_("Word list"), choices, Boolean(playedList()), choose),
    h("p", {}, _("“{name}”: {words}", { name: list.name, words: wordCount(list.count) })),
    row(
      chooser(_("Replace")),
      button(_("Save a copy"), () => attempt(() => exportList(list))),
      button(_("Remove"), () => confirmRemoval(list)),
    ),
  ];
}

export function listSettings() {
  lookAgain();
  const note = kept
    ? _("It stays on this phone, and “Export all” leaves it out.")
    : _("To play by your club's words, choose a text, CSV or Excel file. It stays on this phone.");
  return titled(_("Word list"), kept ? controls(kept) : row(chooser(_("Add your own list"))), note);
}
