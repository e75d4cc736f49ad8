// Building elements. Text only ever becomes text nodes.

export const $ = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** h("p.note", {title: "…", onclick}, "text", child); false and null children are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

export function show(element, ...children) {
  element.replaceChildren(...present(children));
}

export const paragraphs = (sentences, kind = "") => sentences.map((s) => h(`p.${kind}`, {}, s));

/** A word in tiles, which a screen reader says once. The last of each added letter stands out. */
export function tiles(word, added = "") {
  const letters = [...word];
  const fresh = new Set();
  for (const letter of added) fresh.add(letters.findLastIndex((l, at) => l === letter && !fresh.has(at)));
  const drawn = letters.map((letter, at) => h(fresh.has(at) ? "span.tile.added" : "span.tile", {}, letter));
  const element = h("span.word", { role: "img", "aria-label": word }, drawn);
  element.style.setProperty("--letters", letters.length);
  return element;
}

/** Tiles with a label under each. */
export function labelled(word, labels, description) {
  const columns = [...word].map((letter, at) => h("span", {}, h("span.tile", {}, letter), labels[at]));
  return h("div.labelled", { role: "img", "aria-label": description }, columns);
}

/** Marks one of a list's buttons as the chosen one. */
export function press(list, chosen) {
  list.querySelectorAll("button").forEach((b, at) => b.setAttribute("aria-pressed", at === chosen));
}
