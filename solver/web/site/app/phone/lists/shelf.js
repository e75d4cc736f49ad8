// Where a phone keeps its own word list. It is apart from the site's files, which an update replaces,
// and from the page's storage, which an export copies. Each change is one transaction: whole or undone.

import { ROOT } from "../downloads.js";

/**
 * @typedef {object} List
 * @property {string} id another at each import
 * @property {string} name what verdicts call it
 * @property {number} count of its words
 * @property {string} index the stamp of the index that its parts were compiled beside
 */
/** @typedef {Record<string, ArrayBuffer>} Parts */

const FORMAT = 1;
const STORE = "list";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<Awaited<T>>} once the transaction is over
 */
async function transact(mode, work) {
  const opening = indexedDB.open(`lettrier ${ROOT}`, FORMAT);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await resultOf(opening);
  const transaction = database.transaction(STORE, mode);
  const over = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  database.close(); // it waits for the transaction
  const whole = async () => work(transaction.objectStore(STORE));
  const working = whole().catch((failure) => {
    transaction.abort();
    throw failure;
  });
  const [result] = await Promise.all([working, over]);
  return result;
}

/** @param {string} key */
const get = (key) => transact("readonly", (store) => resultOf(store.get(key)));

/** With these in its key, no tab can read a part of another list or build. @param {List} list @param {string} part */
const keyOf = ({ id, index }, part) => `part ${id} ${index} ${part}`;

/** @returns {Promise<List | undefined>} */
export const keptList = () => get("about");

/** One a line, in capitals. @returns {Promise<ArrayBuffer>} */
export const keptWords = () => get("words");

/** @param {List} list @param {string} part @returns {Promise<ArrayBuffer>} */
export async function keptPart(list, part) {
  const content = await get(keyOf(list, part));
  if (!content) throw new Error(`another tab has changed the list: ${part}`);
  return content;
}

/** In place of any other. @param {List} list @param {ArrayBuffer} words @param {Parts} parts */
export const keepList = (list, words, parts) =>
  transact("readwrite", (store) => {
    store.clear();
    store.put(list, "about");
    store.put(words, "words");
    for (const [part, content] of Object.entries(parts)) store.put(content, keyOf(list, part));
  });

export const forgetList = () => transact("readwrite", (store) => void store.clear());
