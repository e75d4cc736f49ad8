// A sheet that rises over the screen: a menu, a verdict, a list.

import { announce } from "./announcer.js";
import { button, h, openSheets, row, show } from "./dom.js";
import { _ } from "./i18n.js";
import { iconButton } from "./icons.js";

/** @typedef {import("./dom.js").Child} Child */

/** The body of each open sheet, and how it is drawn. @type {Map<Element, () => Child>} */
const sheets = new Map();

export function drawSheets() {
  for (const [body, content] of sheets) show(body, content());
}

// A sheet stands on a step of the browser's history, so that Back closes it and stays in the game.
// The step is left there when the sheet closes otherwise: going back takes time, and would undo
// whatever the sheet's button has just opened.

const position = () => ({ address: location.hash, isSheet: history.state === "sheet" });
let last = position();

function addStep() {
  if (history.state !== "sheet") history.pushState("sheet", "");
  last = position();
}

addEventListener("popstate", () => {
  const hasLeftSheet = last.isSheet && last.address === location.hash;
  last = position();
  if (!hasLeftSheet || last.isSheet) return;
  const open = openSheets();
  const top = open.pop();
  if (top) top.close();
  else history.back();
  if (open.length) addStep();
});

/** Its content is drawn again with the screen, until it closes. @param {string} title @param {() => Child} content */
export function openSheet(title, content) {
  const body = h("div.body", { tabindex: 0 }, content());
  const top = h(
    "div.top",
    {},
    h("h2", {}, title),
    iconButton("close", _("Close"), () => sheet.close()),
  );
  const parts = [
    top,
    body,
    h("div.requests"),
    h("div.unseen", { role: "log", "aria-live": "polite" }),
  ];
  const sheet = /** @type {HTMLDialogElement} */ (h("dialog", { "aria-label": title }, parts));
  sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
  sheet.addEventListener("close", () => {
    sheets.delete(body);
    sheet.remove();
    announce();
  });
  sheets.set(body, content);
  document.body.append(sheet);
  sheet.showModal();
  addStep();
  announce();
  return sheet;
}

export function closeSheets() {
  sheets.clear();
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/** For a button on a sheet: it closes the sheet first. @param {() => unknown} run */
export const leaving = (run) => () => {
  closeSheets();
  run();
};

/** @typedef {[label: Child, run: () => unknown]} Entry */

/** A sheet's buttons, which wait their turn as the screen's do. @param {(Entry | false | undefined)[]} entries */
export function menuOf(entries) {
  const buttons = entries.map((entry) => entry && button(entry[0], leaving(entry[1])));
  return h("div.list.menu", {}, buttons);
}

/** @param {string} title @param {(Entry | false | undefined)[]} entries */
export const openMenu = (title, entries) => openSheet(title, () => menuOf(entries));

/**
 * A menu of values, which says which one is in force.
 * @template T
 * @param {string} title @param {[T, string][]} choices @param {T} chosen @param {(value: T) => unknown} choose
 */
export function openChoice(title, choices, chosen, choose) {
  /** @type {Entry[]} */
  const entries = choices.map(([value, label]) => [
    [label, value === chosen && h("small", {}, _("in force"))],
    () => choose(value),
  ]);
  openMenu(title, entries);
}

/** Fields, which "Done" or the keyboard's Enter sends. @param {string} title @param {() => Child} fields @param {() => unknown} send */
export function openForm(title, fields, send) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    closeSheets();
    send();
  }
  const sheet = openSheet(title, () =>
    h("form", { onsubmit }, fields(), row(h("button.main", {}, _("Done")))),
  );
  sheet.querySelector("input")?.focus();
}

/**
 * Asks before something is erased for good.
 * @param {{question: string, detail?: string, no: string, yes: string}} words @param {() => unknown} erase
 */
export function confirmErasing({ question, detail, no, yes }, erase) {
  openSheet(question, () => [
    h("p", {}, detail),
    row(button(no, closeSheets), button(yes, leaving(erase), "danger")),
  ]);
}
