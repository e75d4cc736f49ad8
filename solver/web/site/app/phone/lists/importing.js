// The sheet on which a list is imported: its question, its report, and the wait. Nothing is stored
// before the last step, and closing the sheet gives up.

import { button, h, row } from "../../core/dom.js";
import { redraw } from "../../core/frame.js";
import { _, capitalised, language } from "../../core/i18n.js";
import { closeSheets, openSheet } from "../../core/sheet.js";
import { toggle } from "../../parts/form.js";
import { Cut } from "../downloads.js";
import { playBy } from "./played.js";
import { keepList } from "./shelf.js";
import { indexStamp, Workshop } from "./workshop.js";

/** @typedef {import("../../core/dom.js").Child} Child */
/** @typedef {import("./shelf.js").List} List */
/** @typedef {import("./workshop.js").Choices} Choices */
/** @typedef {import("./workshop.js").Report} Report */

/** The importer's own limit: a larger file is not even loaded. */
const MOST_BYTES = 200_000_000;

/** @param {number} count */
export const wordCount = (count) =>
  count === 1 ? _("1 word") : _("{count} words", { count: count.toLocaleString(language()) });

/** Without a share, the bar only shows that work goes on. @param {string} said @param {number} [share] */
const waiting = (said, share) => [
  h("p", { role: "status" }, said),
  h("progress", { "aria-label": _("Progress"), value: share }),
  row(button(_("Cancel"), closeSheets)),
];

/** @param {string} reason */
const refused = (reason) => [
  h("p.reason", { role: "alert" }, capitalised(reason)),
  h("p", {}, _("Nothing was changed.")),
];

/** @param {unknown} failure */
function reasonFor(failure) {
  if (failure instanceof Cut)
    return _("this needs a part of Lettrier that is not downloaded yet: connect to the network");
  console.error(failure);
  return _("this list could not be read, perhaps for lack of memory");
}

class Import {
  #workshop = new Workshop();
  #isOver = false;
  /** @type {Choices} */
  #choices = {};
  /** @type {() => Child} */
  #step = () => waiting(_("Reading the list…"));

  /** @param {File} file @param {List | undefined} replaced @param {() => unknown} onKept */
  constructor(file, replaced, onKept) {
    this.file = file;
    this.replaced = replaced;
    this.onKept = onKept;
  }

  open() {
    this.sheet = openSheet(_("Your word list"), () => this.#step());
    this.sheet.addEventListener("close", () => {
      this.#isOver = true;
      this.#workshop.close();
    });
    this.#read({});
  }

  /** @param {() => Child} step */
  #show(step) {
    this.#step = step;
    if (!this.#isOver) redraw();
  }

  /** @param {string} reason */
  #refuse(reason) {
    this.#workshop.close();
    this.#show(() => refused(reason));
  }

  /** @param {Choices} more */
  async #read(more) {
    const { file } = this;
    if (file.size > MOST_BYTES) return this.#refuse(_("this list is too large for this phone"));
    this.#choices = { ...this.#choices, ...more };
    this.#show(() => waiting(_("Reading the list…")));
    try {
      const reply = await this.#workshop.read(file.name, await file.arrayBuffer(), this.#choices);
      const { report, question, error = "", made } = reply;
      if (report) this.#show(() => this.#report(report, made.words));
      else if (question) this.#show(() => this.#question(question));
      else this.#refuse(error);
    } catch (failure) {
      this.#refuse(reasonFor(failure));
    }
  }

  /** @param {import("./workshop.js").Question} question */
  #question({ option, ways }) {
    const asked =
      option === "encoding"
        ? _("The accents of this file can be read in several ways. Which is right?")
        : _("This file can be read in several ways. Which are your words?");
    const offers = ways.map(({ answer, examples }) =>
      button(
        h(
          "span",
          {},
          `${examples.join(", ")}…`,
          option === "column" && h("small", {}, placeOf(answer)),
        ),
        () => this.#read({ [option]: answer }),
        "",
        { "data-id": answer },
      ),
    );
    return [h("p", {}, asked), h("div.list.ways", {}, offers)];
  }

  /** @param {Report} report @param {ArrayBuffer} words */
  #report(report, words) {
    const { name, count, first, how, notes, skipped, hasNames } = report;
    const keepsNames = this.#choices.keep_capitalised ?? false;
    return [
      h(
        "div.card",
        {},
        h("strong", {}, _("“{name}”: {words}", { name, words: wordCount(count) })),
        h("p", {}, first.join(", "), count > first.length && "…"),
        h("p.note", {}, how),
      ),
      notes.map((note) => h("p", {}, _("Note: {note}", { note }))),
      skipped.length > 0 &&
        h(
          "div.skipped",
          {},
          _("Skipped:"),
          h(
            "ul",
            {},
            skipped.map((line) => h("li", {}, line)),
          ),
        ),
      (hasNames || keepsNames) &&
        toggle(_("Keep the capitalised words"), "", keepsNames, (isOn) =>
          this.#read({ keep_capitalised: isOn }),
        ),
      this.replaced && h("p", {}, _("It will replace “{name}”.", { name: this.replaced.name })),
      h(
        "div.row.decision",
        {},
        button(_("Cancel"), closeSheets),
        button(_("Play by this list"), () => this.#adopt(report, words), "main"),
      ),
    ];
  }

  /** @param {Report} report @param {ArrayBuffer} words */
  async #adopt({ name, count }, words) {
    /** @param {number} share */
    const advance = (share) => this.#show(() => waiting(_("Preparing your word list…"), share));
    advance(0);
    try {
      const { made, error } = await this.#workshop.compile(words, advance);
      if (error) return this.#refuse(error);
      this.#workshop.close();
      const list = { id: Date.now().toString(36), name, count, index: await indexStamp() };
      if (!this.#isOver) await this.#keep(list, words, made);
    } catch (failure) {
      this.#refuse(reasonFor(failure));
    }
  }

  /** @param {List} list @param {ArrayBuffer} words @param {import("./shelf.js").Parts} parts */
  async #keep(list, words, parts) {
    try {
      await keepList(list, words, parts);
    } catch {
      return this.#refuse(_("this browser has no room for this list"));
    }
    playBy(list);
    await this.onKept();
    this.sheet?.close();
  }
}

/** Where an answer's words are, in plain words. It may start with a sheet, as in "Feuil2!3". @param {string} answer @returns {string} */
function placeOf(answer) {
  /** @param {string} place */
  function worded(place) {
    if (place === "all") return _("all of them");
    if (place === "line") return _("each whole line");
    return /^\d+$/.test(place) ? _("column {column}", { column: place }) : place;
  }
  return answer.split("!").map(worded).join(" · ");
}

/** @param {File} file @param {List | undefined} replaced @param {() => unknown} onKept */
export const importList = (file, replaced, onKept) => new Import(file, replaced, onKept).open();
