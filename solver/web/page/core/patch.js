// Brings what is on the screen up to date with a fresh drawing, and changes only what differs.
// A control that is still there stays the same element, with its focus, caret and scroll.

/** @typedef {Record<string, (event: any) => unknown>} Handlers */

const CONTROLS = "button, a, input, textarea, select, summary";
/** The browser sets these for the player, and a drawing does not take them away. */
const PLAYERS_OWN = ["open", "data-waiting"];

/** @type {WeakMap<EventTarget, Handlers>} */
const handlers = new WeakMap();

/** @param {Event} event */
function dispatch(event) {
  if (event.currentTarget) handlers.get(event.currentTarget)?.[event.type]?.(event);
}

/** These replace the element's earlier ones. @param {Element} element @param {Handlers} byEvent */
export function setHandlers(element, byEvent) {
  handlers.set(element, byEvent);
  for (const type of Object.keys(byEvent)) element.addEventListener(type, dispatch);
}

/**
 * What makes two drawings of an element the same one: its `data-id` if it has one, else the name
 * of a control, or the first class of anything else.
 * @param {Node} node
 */
export function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const own = node.getAttribute("data-id");
  if (own !== null) return `${node.tagName} #${own}`;
  if (!node.matches(CONTROLS)) return `${node.tagName} .${node.classList[0] ?? ""}`;
  const name = node.getAttribute("name") ?? node.getAttribute("aria-label") ?? node.textContent;
  return `${node.tagName} ${name}`;
}

/** @param {ParentNode} parent */
export const controlsIn = (parent) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(CONTROLS)]);

/** @param {Node} node */
const controlsHeld = (node) => (node instanceof Element ? controlsIn(node).map(identity) : []);

/**
 * The old node that each fresh one continues. Among look-alikes, such as two rows of buttons,
 * those that hold the same controls go together; the rest are paired in their order.
 * @param {Node[]} old @param {Node[]} fresh
 */
function pair(old, fresh) {
  /** @type {Map<string, Node[]>} */
  const unpaired = new Map();
  for (const node of old) {
    const alike = unpaired.get(identity(node));
    if (alike) alike.push(node);
    else unpaired.set(identity(node), [node]);
  }
  /** @type {Map<Node, Node | undefined>} */
  const pairs = new Map();
  for (const node of fresh) {
    const alike = unpaired.get(identity(node)) ?? [];
    const held = new Set(controlsHeld(node));
    if (!held.size) continue;
    const at = alike.findIndex((other) => controlsHeld(other).some((name) => held.has(name)));
    if (at >= 0) pairs.set(node, alike.splice(at, 1)[0]);
  }
  for (const node of fresh) {
    if (!pairs.has(node)) pairs.set(node, unpaired.get(identity(node))?.shift());
  }
  return pairs;
}

/** @param {Element} element @param {Element} fresh */
function patchAttributes(element, fresh) {
  for (const name of element.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !PLAYERS_OWN.includes(name)) element.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (element.getAttribute(name) === value) continue;
    // The page's security policy refuses a style that is set as an attribute.
    if (name === "style") /** @type {HTMLElement} */ (element).style.cssText = value;
    else element.setAttribute(name, value);
  }
}

/** A field is written to only if it differs, which would move the caret. @param {Element} field @param {Element} fresh */
function patchValue(field, fresh) {
  if (!(field instanceof HTMLInputElement && fresh instanceof HTMLInputElement)) return;
  field.checked = fresh.checked;
  if (fresh.hasAttribute("value") && field.value !== fresh.value) field.value = fresh.value;
}

/** @param {Node} node @param {Node} fresh */
function patchNode(node, fresh) {
  if (node === fresh) return;
  if (node instanceof Element && fresh instanceof Element) {
    patchAttributes(node, fresh);
    patchValue(node, fresh);
    setHandlers(node, handlers.get(fresh) ?? {});
    patchChildren(node, [...fresh.childNodes]);
  } else if (node.nodeValue !== fresh.nodeValue) {
    node.nodeValue = fresh.nodeValue;
  }
}

/** @param {Element} parent @param {Node[]} fresh */
export function patchChildren(parent, fresh) {
  const pairs = pair([...parent.childNodes], fresh);
  const kept = new Set(pairs.values());
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of fresh) {
    const shown = pairs.get(node) ?? node;
    patchNode(shown, node);
    if (shown === next) next = next.nextSibling;
    else parent.insertBefore(shown, next);
  }
}
