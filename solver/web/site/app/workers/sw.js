// The service worker: it serves what the page has kept, and decides nothing. See phone/install.js.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;

/** @param {Request} request @param {string} name */
async function keptOrFetched(request, name) {
  const kept = await caches.match(name, { cacheName: `lettrier ${ROOT}` }).catch(() => undefined);
  return kept ?? fetch(request);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0].slice(ROOT.length);
  if (path === "" || path === "index.html") event.respondWith(keptOrFetched(event.request, ROOT));
  else if (path.startsWith("app/")) event.respondWith(keptOrFetched(event.request, ROOT + path));
});
