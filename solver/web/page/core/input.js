// Fingers and keyboards: a double tap is one move, and a key presses the control that has its name.

import { isBusy } from "./frame.js";

const DOUBLE_TAP = { milliseconds: 450, pixels: 30 };

/** @type {MouseEvent | undefined} */
let lastTap;
/** The tap whose twin must be ignored, since other controls may now lie under it. @type {MouseEvent | undefined} */
let decisive;
/** Typed while the page was thinking. @type {string[]} */
const keysAhead = [];

/** @param {MouseEvent} tap */
function isTwin(tap) {
  if (!decisive || tap.timeStamp - decisive.timeStamp > DOUBLE_TAP.milliseconds) return false;
  return (
    Math.hypot(tap.clientX - decisive.clientX, tap.clientY - decisive.clientY) < DOUBLE_TAP.pixels
  );
}

/** @param {MouseEvent} tap */
function onTap(tap) {
  const target = /** @type {Element} */ (tap.target);
  const isOff = isBusy() && target.closest("button") && !target.closest("dialog");
  if (isOff || (tap.detail > 0 && isTwin(tap))) {
    tap.preventDefault();
    tap.stopPropagation();
  } else if (tap.detail > 0 && !target.matches("input")) {
    lastTap = tap;
    decisive = target.closest("[data-repeats]") ? undefined : tap;
  }
}

/** Whether a control has this key. @param {string} key */
function press(key) {
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const control = within.querySelector(`[data-key~="${CSS.escape(key)}"]:enabled`);
  if (control instanceof HTMLElement) control.click();
  return Boolean(control);
}

/** @param {KeyboardEvent} event */
function keyOf({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  const name = key?.length === 1 ? key.normalize("NFD")[0].toUpperCase() : key;
  if (altKey || !(ctrlKey || metaKey)) return name;
  return { Z: shiftKey ? "Redo" : "Undo", Y: "Redo" }[name];
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const key = keyOf(event);
  if (!key || target.matches("input:not([type=checkbox], [type=radio]), textarea")) return;
  if (["Enter", " "].includes(key) && target.matches("button, a, input, summary")) return;
  if (!/^(\S|Enter|Backspace|Escape|Undo|Redo)$/.test(key)) return;
  if (isBusy()) keysAhead.push(key);
  else if (!press(key)) return;
  event.preventDefault();
  document.querySelector("main")?.focus({ preventScroll: true }); // so that Enter ends the word
}

export function listen() {
  addEventListener("click", onTap, true);
  addEventListener("keydown", onKey);
  addEventListener("busy", () => {
    decisive = lastTap;
  });
  addEventListener("idle", () => {
    if (document.getElementById("refusal")?.textContent) keysAhead.length = 0;
    while (keysAhead.length && !isBusy()) press(keysAhead.splice(0, 1)[0]);
  });
}
