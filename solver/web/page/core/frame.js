// The frame around every screen: a bar, a table that scrolls, and a dock under the thumb.

import { announce, beginVisit, voiceRefusal } from "./announcer.js";
import { stayAwake } from "./awake.js";
import { Gone, Refusal } from "./client.js";
import { $, h, show, topSheet } from "./dom.js";
import { _, capitalised } from "./i18n.js";
import { icon } from "./icons.js";
import { markWords } from "./marks.js";
import { controlsIn, identity } from "./patch.js";
import { drawSheets } from "./sheet.js";

/** @typedef {import("./dom.js").Child} Child */
/**
 * @typedef {object} Picture
 * @property {Child} title
 * @property {string} [back]
 * @property {Child} [tools]
 * @property {Child} table
 * @property {Child} [dock]
 * @property {unknown} [news] when it is something else than before, the table goes back to its top
 * @property {import("./announcer.js").Script} [script]
 * @property {boolean} [staysLit]
 */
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
  voiceRefusal(refusal());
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

/**
 * A control that has moved keeps the keyboard. One that has gone leaves it to the sheet, the dock or
 * the table where it was, so that the next answer is near.
 * @param {Element} lost @param {boolean} wasDocked
 */
function refocus(lost, wasDocked) {
  const sheet = topSheet();
  const same = controlsIn(sheet ?? document).find((other) => identity(other) === identity(lost));
  const body = /** @type {HTMLElement | undefined} */ (sheet?.querySelector(".body"));
  const region = $(wasDocked && $("dock").hasChildNodes() ? "dock" : "table");
  (same ?? body ?? region).focus({ preventScroll: true });
}

/** Draws the screen and its sheets from what is known now. It may be called at any time. */
export function redraw() {
  if (!screen) return;
  markWords();
  const { title, back, tools, table, dock, news, script = {}, staysLit = false } = screen.picture();
  const focused = document.activeElement;
  const wasDocked = $("dock").contains(focused);
  const leave =
    back !== undefined && h("a.icon", { href: `#${back}`, "aria-label": _("Back") }, icon("back"));
  show($("bar"), leave, h("h1", { id: "title" }, title), tools);
  show($("table"), table);
  show($("dock"), dock);
  $("dock").setAttribute("aria-label", _("Your answer"));
  drawSheets();
  if (news && news !== lastNews) $("table").scrollTop = 0;
  lastNews = news;
  if (focused && focused !== document.activeElement) refocus(focused, wasDocked);
  announce(script);
  stayAwake(staysLit);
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
  beginVisit();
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
