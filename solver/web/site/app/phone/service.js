// Our service worker. Another site's, at the origin's root, would control this page too, and serve
// none of its files.

import { Cut, ROOT, shelf } from "./downloads.js";

const SCRIPT = `${ROOT}sw.js`;

export const isServedByUs = () => navigator.serviceWorker?.controller?.scriptURL === SCRIPT;

/** @param {ServiceWorker} worker @returns {Promise<void>} */
const activation = (worker) =>
  new Promise((resolve, reject) => {
    function look() {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject(new Cut());
    }
    worker.addEventListener("statechange", look);
    look();
  });

/** False where the browser cannot keep a site at all. */
export async function register() {
  if (!navigator.serviceWorker || !(await shelf)) return false;
  if (isServedByUs()) return true;
  const registration = await navigator.serviceWorker.register(SCRIPT).catch((failure) => {
    if (failure instanceof TypeError) throw new Cut();
  });
  const worker = registration?.installing ?? registration?.waiting ?? registration?.active;
  if (worker) await activation(worker);
  return Boolean(worker);
}
