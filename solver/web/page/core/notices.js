// Lines above the screen, about the page itself: a lost server, a full storage.

import { $, h, show } from "./dom.js";

/** @type {Map<string, () => import("./dom.js").Child>} */
const notices = new Map();

export function drawNotices() {
  show(
    $("notices"),
    [...notices].map(([name, said]) =>
      h("div.notice", { "data-notice": name, "data-id": name }, said()),
    ),
  );
}

/**
 * Sets a notice; without `said`, takes it away. It is worded anew when the language changes.
 * @param {string} name @param {() => import("./dom.js").Child} [said]
 */
export function notice(name, said) {
  if (said) notices.set(name, said);
  else if (!notices.delete(name)) return;
  drawNotices();
}
