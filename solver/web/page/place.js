// Where the page's data is stored. `lettrier site` replaces this module.

/** A server has its origin to itself, and its path changes with its key. */
export const PREFIX = "lettrier.2.";
