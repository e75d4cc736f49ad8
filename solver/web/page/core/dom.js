// Building elements. Text only ever becomes text nodes.

/** @typedef {Node | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Array<Child>} Children */
/** @typedef {Record<string, unknown>} Attributes */

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Child} child @returns {(Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (typeof child === "number") return [String(child)];
  return child && child !== true ? [child] : [];
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element @param {Attributes} attributes @param {Children} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), /** @type {any} */ (value));
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (typeof value === "boolean" && !name.startsWith("aria-"))
      element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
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

/** @param {string} tag @param {Attributes} attributes @param {Children} children */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {Element} element @param {Children} children */
export const show = (element, ...children) => element.replaceChildren(...nodes(children));

/**
 * `kind` is its classes, as in "main.wide". `data-key` names the key that presses it.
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
