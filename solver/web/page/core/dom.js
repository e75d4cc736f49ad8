// Building elements. Text only ever becomes text nodes.
// What is built is only a drawing: `show` may keep the element that is already there in its place,
// so a handler finds its element in the event, and a screen keeps no element.

import { patchChildren, setHandlers } from "./patch.js";

/** @typedef {Node | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Array<Child>} Children */
/** @typedef {Record<string, unknown>} Attributes */

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** From the lowest to the highest. */
export const openSheets = () => [...document.querySelectorAll("dialog")].filter(({ open }) => open);

export const topSheet = () => openSheets().at(-1);

/** Scrolls no further than it must, once the next drawing is made. @param {string} selector */
export const keepInSight = (selector) =>
  requestAnimationFrame(() =>
    document.querySelector(selector)?.scrollIntoView({ block: "nearest" }),
  );

/** @param {Child} child @returns {Node[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child instanceof Node) return [child];
  const isText = typeof child === "number" || (typeof child === "string" && child !== "");
  return isText ? [document.createTextNode(String(child))] : [];
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element @param {Attributes} attributes @param {Children} children
 */
function filled(element, attributes, children) {
  /** @type {import("./patch.js").Handlers} */
  const handlers = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) handlers[name.slice(2)] = /** @type {any} */ (value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (typeof value === "boolean" && !name.startsWith("aria-"))
      element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  setHandlers(element, handlers);
  element.append(...nodes(children));
  return element;
}

/**
 * `h("p.note", {title, onclick, "--size": 3}, "text", child)`. False and null children are left out.
 * @param {string} selector @param {Attributes} attributes @param {Children} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  return filled(element, attributes, children);
}

/** Classes as `h` and `button` take them, less those that are false. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(".");

/** @param {string} tag @param {Attributes} attributes @param {Children} children */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Makes the element hold this drawing, changing only what differs. @param {Element} element @param {Children} children */
export const show = (element, ...children) => patchChildren(element, nodes(children));

/**
 * `kind` is its classes, as in "main.wide". `data-key` names the key that presses it.
 * It is known by its label from one drawing to the next, unless it has a `data-id`.
 * @param {Child} label @param {() => unknown} onclick @param {Attributes} attributes
 */
export const button = (label, onclick, kind = "", attributes = {}) =>
  h(`button.${kind}`, { type: "button", onclick: () => onclick(), ...attributes }, label);

/** A row of controls, or nothing if there are none. @param {Children} children */
export const row = (...children) => nodes(children).length > 0 && h("div.row", {}, children);

/** A picture, and what a screen reader says in its place. @param {string} name @param {Child} picture */
export const described = (name, picture) => [
  h("span.picture", { "aria-hidden": true }, picture),
  h("span.unseen", {}, name),
];
