// The page's messages come from the same catalogue as the command line's.

let messages = {};

/** A message in the page's language, with its {placeholders} filled. */
export function _(message, values = {}) {
  const text = Object.hasOwn(messages, message) ? messages[message] : message;
  return text.replace(/\{(\w+)\}/g, (_whole, name) => values[name]);
}

/** Only what is sure shows as 100%. */
export function percent(share) {
  const shown = share < 1 ? Math.min(share, 0.99) : 1;
  return shown.toLocaleString(document.documentElement.lang, { style: "percent" });
}

export function translatePage(language, catalogue) {
  messages = catalogue;
  document.documentElement.lang = language;
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const text = node.data.trim();
    if (text && node.parentElement.closest("[translate=no]") === null) node.data = _(text);
  }
  for (const element of document.querySelectorAll("[aria-label]")) {
    element.setAttribute("aria-label", _(element.getAttribute("aria-label")));
  }
}
