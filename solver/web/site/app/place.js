// Where a site's data is stored. This replaces the page's place.js.

/** Sites under one origin share a storage, so each puts its own path in its keys. */
export const PREFIX = `lettrier.3.${new URL("../../", import.meta.url).pathname}:`;
