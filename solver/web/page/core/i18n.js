// The page's messages come from the same catalogue as the command line's.

/** @type {Record<string, string>} */
let french = {};

export const language = () => document.documentElement.lang;

/** @param {Record<string, string>} catalogue */
export function learn(catalogue) {
  french = catalogue;
}

/** @param {string} message @param {Record<string, unknown>} values for its {placeholders} */
export function _(message, values = {}) {
  const text = language() === "fr" && Object.hasOwn(french, message) ? french[message] : message;
  return text.replace(/\{(\w+)\}/g, (_whole, name) => String(values[name]));
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Only what is sure, or impossible, shows as 100 or 0. @param {number} share */
export function percent(share) {
  const shown = share > 0 && share < 1 ? Math.min(Math.max(share, 0.01), 0.99) : share;
  return shown.toLocaleString(language(), { style: "percent" });
}
