// The frame around every screen: a bar, a table that scrolls, and a dock under the thumb.

import { Gone, Refusal } from "./client.js";
import { $, h, show } from "./dom.js";
import { _, capitalised } from "./i18n.js";
import { icon } from "./icons.js";
import { markWords } from "./marks.js";
import { controlsIn, identity } from "./patch.js";
import { drawSheets } from "./sheet.js";

/** @typedef {import("./dom.js").Child} Child */
/** When `news` is something else than before, the table goes back to its top. */
/** @typedef {{title: Child, back?: string, tools?: Child, table: Child, dock?: Child, news?: unknown}} Picture */
/** `open` brings it up to date: on arrival, and when another tab or the server comes back. */
/** @typedef {{open?: () => unknown, picture: () => Picture}} Screen */

/** @type {Screen | undefined} */
let screen;
/** @type {unknown} */
let lastNews;
/** The address that the screen was mounted for. @type {string | undefined} */
let mountedAt;
/** @type {Refusal["about"]} */
let refused;
let waiting = 0;
let queue = Promise.resolve();

/**
 * The line above the dock, which says why something was not done.
 * @param {string} reason @param {Refusal["about"]} [about]
 */
export function refuse(reason, about) {
  refused = about;
  $("refusal").textContent = capitalised(reason);
}

export const refusal = () => $("refusal").textContent ?? "";

/** What the refusal that is shown is about, such as a cell. */
export const refusedAbout = () => refused;

/** A failure as a sentence for the player. @param {unknown} failure */
export function reasonOf(failure) {
  if (failure instanceof Refusal) return capitalised(failure.message);
  if (failure instanceof Gone) return _("Lettrier does not answer.");
  return _("The page met a fault of its own. Your games are safe: reload it, and try again.");
}

/** @param {unknown} failure */
function fail(failure) {
  if (failure instanceof Gone) refuse(_("Lettrier did not answer, so this was not done."));
  else if (failure instanceof Refusal) refuse(reasonOf(failure), failure.about);
  else reportError(failure); // and so to the listener below
}

addEventListener("error", ({ error }) => error && refuse(reasonOf(error)));
addEventListener("unhandledrejection", ({ reason }) => refuse(reasonOf(reason)));

/** A control that has moved keeps the keyboard; one that has gone leaves it to the table. @param {Element} lost */
function refocus(lost) {
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const same = controlsIn(within).find((control) => identity(control) === identity(lost));
  (same ?? $("table")).focus({ preventScroll: true });
}

function announce() {
  const lines = [...document.querySelectorAll(".said, .retraced, .ask")];
  const text = lines.map((line) => line.textContent).join(" ");
  if ($("spoken").textContent !== text) $("spoken").textContent = text;
}

/** Draws the screen and its sheets from what is known now. It may be called at any time. */
export function redraw() {
  if (!screen) return;
  markWords();
  const { title, back, tools, table, dock, news } = screen.picture();
  const focused = document.activeElement;
  const leave =
    back !== undefined && h("a.icon", { href: `#${back}`, "aria-label": _("Back") }, icon("back"));
  show($("bar"), leave, h("h1", {}, title), tools);
  show($("table"), table);
  show($("dock"), dock);
  drawSheets();
  if (news && news !== lastNews) $("table").scrollTop = 0;
  lastNews = news;
  if (focused && focused !== document.activeElement) refocus(focused);
  announce();
  dispatchEvent(new Event("drawn"));
}

/** A change that needs no answer from the engine. @param {() => unknown} work */
export function change(work) {
  refuse("");
  work();
  redraw();
}

/** Whether an answer is on its way, or another screen. */
export const isBusy = () => waiting > 0 || location.hash !== mountedAt;

/** @param {number} more */
function wait(more) {
  waiting += more;
  document.body.setAttribute("aria-busy", String(isBusy()));
  if (!isBusy()) dispatchEvent(new Event("idle"));
}

/**
 * Work that needs the engine. It waits its turn, as does what is tapped meanwhile, and a refusal
 * is shown.
 * @param {() => unknown} work
 */
export function attempt(work) {
  wait(1);
  queue = queue
    .then(() => refuse(""))
    .then(work)
    .catch(fail)
    .then(redraw)
    .catch(fail)
    .then(() => wait(-1));
  return queue;
}

export function refresh() {
  try {
    screen?.open?.();
    redraw();
  } catch (failure) {
    fail(failure);
  }
}

/** Another screen inherits nothing from the last. @param {Screen} next */
export function mount(next) {
  screen = next;
  mountedAt = location.hash;
  refuse("");
  show($("table"));
  refresh();
  $("table").scrollTop = 0;
  wait(0);
}

/** @param {string} address what follows the # */
export function go(address) {
  location.hash = address;
}
