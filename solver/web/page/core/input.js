// Fingers and keyboards. A key presses the control that has its name, a double tap is one move,
// and whatever comes while the engine is busy waits its turn.

import { topSheet } from "./dom.js";
import { isBusy, refusal, refuse } from "./frame.js";
import { _ } from "./i18n.js";
import { controlsIn, identity } from "./patch.js";

const DOUBLE_TAP = { milliseconds: 300, pixels: 30 };
const REGIONS = "header, main, footer, .menu";

/** @typedef {{region: Element, control: HTMLElement, name: string, wasOff: boolean}} Tap */

/** The last tap on a button, and the controls that could be seen then. @type {{event: MouseEvent, control: Element, seen: Set<Element>} | undefined} */
let last;
/** Taps, and the names of keys, in their order. @type {(Tap | string)[]} */
const ahead = [];
let isReplaying = false;

/**
 * The second half of a double tap lands on the same control, or on one that has just come under
 * the finger. A control with `data-repeats`, such as a letter or undo, is meant to be tapped again.
 * @param {MouseEvent} event @param {Element} control
 */
function isTwin(event, control) {
  if (!last || event.timeStamp - last.event.timeStamp > DOUBLE_TAP.milliseconds) return false;
  const gap = Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY);
  if (gap > DOUBLE_TAP.pixels) return false;
  if (control === last.control) return !control.matches("[data-repeats]");
  return !last.seen.has(control);
}

/** A verdict, the menu's button and a link need no answer, but they do not overtake what waits. @param {Element} control */
function mustWait(control) {
  if (isReplaying || !control.closest(REGIONS)) return false;
  return ahead.length > 0 || (isBusy() && !control.matches("a, [data-at-once]"));
}

/**
 * A button that is off hears no tap, though the answer on its way may switch it on. Meanwhile the
 * style sheet lets taps through to what lies under it, and it is found by its place.
 * @param {MouseEvent} event
 */
function controlTapped({ target, clientX, clientY }) {
  const tapped = /** @type {Element} */ (target);
  if (tapped.matches("dialog")) return tapped; // its backdrop, which closes it
  /** @param {Element} control */
  function isUnderFinger(control) {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return left <= clientX && clientX < right && top <= clientY && clientY < bottom;
  }
  const off = isBusy() ? [...tapped.querySelectorAll("button:disabled")] : [];
  return tapped.closest("button, a[href^='#']") ?? off.find(isUnderFinger);
}

/** @param {MouseEvent} event */
function onTap(event) {
  const control = controlTapped(event);
  if (!(control instanceof HTMLElement)) return;
  const isFinger = event.detail > 0;
  const isIgnored = isFinger && isTwin(event, control);
  if (isFinger && !isIgnored) last = { event, control, seen: new Set(controlsIn(document)) };
  if (!isIgnored && !mustWait(control)) return;
  event.preventDefault();
  event.stopPropagation();
  const region = control.closest(REGIONS);
  if (isIgnored || !region) return;
  ahead.push({ region, control, name: identity(control), wasOff: control.matches(":disabled") });
  control.setAttribute("data-waiting", "");
}

/** Whether a control has this key. @param {string} key */
function press(key) {
  const within = topSheet() ?? document;
  const control = within.querySelector(`[data-key~="${CSS.escape(key)}"]:enabled`);
  if (control instanceof HTMLElement) control.click();
  return Boolean(control);
}

/** Whether the control, or one of the same name, is still there to be tapped. @param {Tap} tap */
function tapAgain({ region, control, name }) {
  const found = [control, ...controlsIn(region)].find(
    (other) => other.isConnected && identity(other) === name && !other.matches(":disabled"),
  );
  found?.click();
  return Boolean(found);
}

/** What followed a refusal, or a control that has gone, would be misread: the player is told. */
function giveUp() {
  ahead.length = 0;
  refuse(
    `${refusal()} ${_("Your last taps no longer fit the screen, and were not played.")}`.trim(),
  );
}

function replay() {
  if (ahead.length && refusal()) giveUp();
  isReplaying = true;
  while (ahead.length && !isBusy()) {
    const [next] = ahead.splice(0, 1);
    if (typeof next === "string") press(next);
    else if (!tapAgain(next) && !next.wasOff) giveUp();
  }
  isReplaying = false;
  for (const control of document.querySelectorAll("[data-waiting]")) {
    const waits = ahead.some((next) => typeof next !== "string" && next.control === control);
    control.toggleAttribute("data-waiting", waits);
  }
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
  if (isBusy() && !target.closest("dialog")) ahead.push(key);
  else if (!press(key)) return;
  event.preventDefault();
  document.querySelector("main")?.focus({ preventScroll: true }); // so that Enter ends the word
}

export function listen() {
  addEventListener("click", onTap, true);
  addEventListener("keydown", onKey);
  addEventListener("idle", replay);
}
