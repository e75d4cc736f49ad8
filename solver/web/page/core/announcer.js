// Says each change once: to a screen reader, and aloud if the player has chosen so.
// It says the lines that a screen gives, then its questions (`.ask`) and whatever has `data-told`,
// whose value, if it has one, is said in place of its text.

import { pronounced, sentencesIn, withStop } from "./diction.js";
import { $, button, h, show, topSheet } from "./dom.js";
import { _, language } from "./i18n.js";
import { isAloud, wearsEarphones } from "./preferences.js";
import { canSpeak, lackingVoice, speak } from "./voice.js";

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {string} [cover] only a secret has one: what is said in its place, which may be nothing
 * @property {boolean} [isForGuest] it is for whoever holds the phone, who may not wear the earphones
 * @property {object} [during] it is said once while this lasts; by default, each time that it appears
 */
/** @typedef {(Line | string | false | null | undefined)[]} Lines */
/**
 * What a screen has to say beyond its drawing.
 * @typedef {object} Script
 * @property {Lines} [told]
 * @property {() => Lines} [table] all of it, for when it is asked for
 * @property {boolean} [hasSecrets]
 */

const TOLD = ".ask, [data-told]";
/** A screen reader may still be reading the earlier entries of a log. */
const ENTRIES_KEPT = 20;

/** @type {Script} */
let script = {};
/** Stands for the visit to this screen. */
let visit = {};
/** The lines that the screen, or a sheet, had when it was last announced. @type {WeakMap<object, Set<string>>} */
const shown = new WeakMap();
/** @type {WeakMap<object, Set<string>>} */
const saidDuring = new WeakMap();
let lastSaid = "";
let lastRefusal = "";
let timer = 0;

/** @param {string} text @returns {Line} */
export const secret = (text, cover = "") => ({ text, cover });

/** Marks a drawing whose words are said only on request. @param {HTMLElement} drawing */
export function secretly(drawing, cover = "") {
  drawing.dataset.cover = cover;
  return drawing;
}

/** Marks instructions, which are said the first time only. @param {HTMLElement} drawing */
export function toldOnce(drawing) {
  drawing.dataset.once = "";
  return drawing;
}

/** Has a drawing said, in other words if they are given. @param {HTMLElement} drawing */
export function told(drawing, text = "") {
  drawing.dataset.told = text;
  return drawing;
}

/** Marks a question that is not worth saying. @param {HTMLElement} drawing */
export function untold(drawing) {
  drawing.dataset.untold = "";
  return drawing;
}

/** @param {Lines} lines @returns {Line[]} */
const tidy = (lines = []) =>
  lines.flatMap((line) => (typeof line === "string" ? { text: line } : line || []));

/** @param {Element} element @returns {Line} */
const lineOf = (element) => ({
  text: element.getAttribute("data-told") || sentencesIn(element),
  cover: element.closest("[data-cover]")?.getAttribute("data-cover") ?? undefined,
  isForGuest: element.hasAttribute("data-for-guest"),
  during: element.closest("[data-once]") ? visit : undefined,
});

/** Those of the top sheet, or else of the screen. */
function currentLines() {
  const sheet = topSheet();
  const drawn = (sheet ? [sheet] : [$("table"), $("dock")])
    .flatMap((region) => [...region.querySelectorAll(TOLD)])
    .filter(
      (element) => !element.parentElement?.closest(TOLD) && !element.closest("[data-untold]"),
    );
  return [...(sheet ? [] : tidy(script.told)), ...drawn.map(lineOf)].filter(({ text }) => text);
}

/** What everybody may hear. @param {Line} line */
const openly = ({ text, cover, isForGuest }) =>
  cover === undefined || (wearsEarphones() && !isForGuest) ? text : cover;

/** @param {string[]} texts */
const inOneBreath = (texts) => [...new Set(texts.filter(Boolean).map(withStop))].join(" ");

/** A sheet has a log of its own, since all that lies under it is silenced. @param {string} text */
function say(text) {
  const pieces = pronounced(text);
  const log = topSheet()?.querySelector("[role=log]") ?? $("spoken");
  const parts = pieces.map(({ text, lang }) =>
    lang === language() ? text : h("span", { lang }, text),
  );
  log.append(h("p", {}, parts));
  if (log.children.length > ENTRIES_KEPT) log.firstElementChild?.remove();
  if (isAloud()) speak(pieces);
}

/** A secret is never kept for repeating, which anybody may ask for. @param {Line[]} lines */
function tell(lines) {
  const text = inOneBreath(lines.map(openly));
  if (!text) return;
  lastSaid = text;
  say(text);
}

function tellSecrets() {
  const table = topSheet() ? [] : tidy(script.table?.());
  const secrets = [...currentLines(), ...table].filter(({ cover }) => cover !== undefined);
  say(inOneBreath([lastRefusal, ...secrets.map(({ text }) => text)]) || _("Nothing is secret."));
}

/** A screen reader hears it as an alert. Its reason may give a secret away. @param {string} reason */
export function voiceRefusal(reason) {
  lastRefusal = script.hasSecrets ? reason : "";
  if (!reason) return;
  lastSaid = openly({ text: reason, cover: script.hasSecrets ? _("That is refused.") : undefined });
  if (isAloud()) speak(pronounced(lastSaid));
}

/** Without the voice they serve a screen reader, and show only under the keyboard's focus. @param {Line[]} lines */
function drawRequests(lines) {
  const sheet = topSheet();
  const table = sheet ? undefined : script.table;
  const hasSecrets = sheet ? lines.some(({ cover }) => cover !== undefined) : script.hasSecrets;
  /** @param {string} label @param {() => unknown} run */
  const request = (label, run) => button(label, run, "", { "data-at-once": true });
  const isHeard = isAloud() && canSpeak();
  const buttons = h(
    `div.row.${isHeard ? "" : "on-focus"}`,
    { role: "group", "aria-label": _("Listen") },
    request(_("Repeat"), () => say(lastSaid)),
    table && request(_("Read the table"), () => tell(tidy(table()))),
    hasSecrets && request(_("My secrets"), tellSecrets),
  );
  show(
    sheet?.querySelector(".requests") ?? $("requests"),
    table && isAloud() && !canSpeak() && h("p.note", {}, lackingVoice()),
    (table || (isHeard && lines.length > 0)) && buttons,
  );
}

/** @param {Line} line @param {Set<string> | undefined} before */
function isNews({ text, during }, before) {
  if (!during) return !before?.has(text);
  const said = saidDuring.get(during) ?? new Set();
  if (said.has(text)) return false;
  saidDuring.set(during, said.add(text));
  return true;
}

function tellNews() {
  const lines = currentLines();
  const layer = topSheet() ?? visit;
  const before = shown.get(layer);
  const title = layer === visit && !before ? [{ text: sentencesIn($("title")) }] : [];
  shown.set(layer, new Set(lines.map(({ text }) => text)));
  tell([...title, ...lines.filter((line) => isNews(line, before))]);
}

/**
 * It follows every drawing, and a sheet's coming or going. Of drawings that replace each other
 * before anybody could see them, only the last is said.
 * @param {Script} [next]
 */
export function announce(next = script) {
  script = next;
  if (!$("title")) return; // nothing is drawn yet
  drawRequests(currentLines());
  clearTimeout(timer);
  timer = setTimeout(tellNews);
}

/** Another screen begins: all of it is news. */
export function beginVisit() {
  visit = {};
  script = {};
  show($("spoken"));
}
