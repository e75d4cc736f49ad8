// The frame around every screen: a bar, a table that scrolls, and a dock under the thumb.

import { Gone, Refusal } from "./client.js";
import { $, h, show } from "./dom.js";
import { _, capitalised } from "./i18n.js";
import { icon } from "./icons.js";

/** @typedef {import("./dom.js").Child} Child */
/** When `news` is something else than before, the table goes back to its top. */
/** @typedef {{title: Child, back?: string, tools?: Child, table: Child, dock?: Child, news?: unknown}} Picture */
/** `open` brings it up to date: on arrival, and when another tab or the server comes back. */
/** @typedef {{open?: () => unknown, picture: () => Picture}} Screen */

/** @type {Screen | undefined} */
let screen;
/** @type {unknown} */
let lastNews;
let waiting = 0;
let queue = Promise.resolve();

/** @param {Element} control */
const identity = (control) =>
  `${control.tagName} ${control.getAttribute("name") ?? control.getAttribute("aria-label") ?? control.textContent}`;

/** The keyboard stays on the same control; if that has gone, it goes to the question. @param {string} was */
function refocus(was) {
  const controls = /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll("button:enabled, input, a"),
  ]);
  (controls.find((control) => identity(control) === was) ?? $("table")).focus({
    preventScroll: true,
  });
}

/**
 * Never for news that comes by itself, which must fill an element of its own: a control that is
 * replaced under a finger loses the tap.
 */
function redraw() {
  if (!screen) return;
  const { title, back, tools, table, dock, news } = screen.picture();
  const focused = document.activeElement;
  const scrolled = [news && news !== lastNews ? 0 : $("table").scrollTop, $("dock").scrollTop];
  lastNews = news;
  const leave =
    back !== undefined && h("a.icon", { href: `#${back}`, "aria-label": _("Back") }, icon("back"));
  show($("bar"), leave, h("h1", {}, title), tools);
  show($("table"), table);
  show($("dock"), dock);
  [$("table").scrollTop, $("dock").scrollTop] = scrolled;
  if (focused && !focused.isConnected) refocus(identity(focused));
  const said = [...document.querySelectorAll(".said, .ask")]
    .map((line) => line.textContent)
    .join(" ");
  if ($("spoken").textContent !== said) $("spoken").textContent = said;
  dispatchEvent(new Event("drawn"));
}

/** A change that needs no answer from the engine. @param {() => unknown} work */
export function change(work) {
  refuse("");
  work();
  redraw();
}

/** @param {string} reason */
function refuse(reason) {
  $("refusal").textContent = capitalised(reason);
}

export const isBusy = () => waiting > 0;

/** @param {number} more */
function wait(more) {
  waiting += more;
  document.body.setAttribute("aria-busy", String(isBusy()));
  dispatchEvent(new Event(isBusy() ? "busy" : "idle"));
}

/**
 * Work that needs the engine. It waits its turn, the controls are off meanwhile, and a refusal is shown.
 * @param {() => unknown} work
 */
export function attempt(work) {
  wait(1);
  queue = queue.then(async () => {
    refuse("");
    try {
      await work();
    } catch (failure) {
      if (failure instanceof Refusal) refuse(failure.message);
      else if (!(failure instanceof Gone)) reportError(failure);
    }
    try {
      redraw();
    } catch (failure) {
      reportError(failure);
    }
    wait(-1);
  });
  return queue;
}

export function refresh() {
  screen?.open?.();
  redraw();
}

/** @param {Screen} next */
export function mount(next) {
  screen = next;
  refuse("");
  refresh();
  $("table").scrollTop = 0;
}

/** @param {string} address what follows the # */
export function go(address) {
  location.hash = address;
}
