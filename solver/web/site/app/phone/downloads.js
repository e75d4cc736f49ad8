// The site's files: from this phone if it has them, else fetched, checked and kept.

/** A file's path, size and checksum. @typedef {[string, number, string]} Entry */

export const ROOT = new URL("../../../", import.meta.url).href;
export const VERSION = import.meta.url.slice(ROOT.length).split("/")[1];
/** The folder of the unpacked copies. The service worker serves all that is under app/. */
export const SPARES = "app/unpacked/";

const AT_ONCE = 4;
const PATIENCE = 120_000;

/** A file did not come, or came damaged. */
export class Cut extends Error {}

/** Undefined where a browser keeps nothing, as without HTTPS. */
export const shelf = (async () => caches.open(`lettrier ${ROOT}`))().catch(() => undefined);

/** @param {string} path */
export const kept = async (path) => (await shelf)?.match(ROOT + path).catch(() => undefined);

/** @param {string} path @param {BodyInit} content @param {string} type */
async function put(path, content, type) {
  const response = new Response(content, { headers: { "Content-Type": type } });
  const keeping = (await shelf)?.put(ROOT + path, response).then(() => true);
  return (await keeping?.catch(() => false)) ?? false;
}

/** Whether there was room. Spares give way to any other file. @param {string} path @param {BodyInit} content @param {string} type */
export async function keep(path, content, type) {
  if (await put(path, content, type)) return true;
  if (path.startsWith(SPARES)) return false;
  await forgetSpares();
  return put(path, content, type);
}

/** @param {string} path */
export const forget = async (path) => (await shelf)?.delete(ROOT + path);

export async function keptPaths() {
  const requests = (await (await shelf)?.keys()) ?? [];
  return new Set(requests.map(({ url }) => url.slice(ROOT.length)));
}

export async function forgetSpares() {
  const spares = [...(await keptPaths())].filter((path) => path.startsWith(SPARES));
  await Promise.all(spares.map(forget));
}

/** @param {Entry} entry @param {RequestCache} cache */
async function fetched([path, , integrity], cache) {
  const signal = AbortSignal.timeout(PATIENCE);
  const response = await fetch(ROOT + path, { integrity, cache, signal });
  if (!response.ok) throw new Cut(path);
  const content = await response.arrayBuffer();
  return { content, isKept: await keep(path, content, response.headers.get("Content-Type") ?? "") };
}

/** @type {Map<string, ReturnType<typeof fetched>>} */
const underWay = new Map();

/** The browser's own cache has the scripts already, but may hold a damaged copy. @param {Entry} entry */
export function download(entry) {
  const [path] = entry;
  const coming =
    underWay.get(path) ??
    fetched(entry, path.startsWith("app/") ? "force-cache" : "no-store")
      .catch(() => fetched(entry, "reload"))
      .catch(() => Promise.reject(new Cut(path)))
      .finally(() => underWay.delete(path));
  underWay.set(path, coming);
  return coming;
}

/**
 * A few at a time. After a failure, no more are started.
 * @template T @param {Entry[]} entries @param {(entry: Entry) => Promise<T>} work
 */
export async function inTurn(entries, work) {
  /** @type {T[]} */
  const results = [];
  let next = 0;
  async function lane() {
    while (next < entries.length) {
      const at = next++;
      results[at] = await work(entries[at]);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, lane)).finally(() => {
    next = entries.length;
  });
  return results;
}

/** @param {Entry[]} entries */
export const sizeOf = (entries) => entries.reduce((sum, [, size]) => sum + size, 0);

/**
 * A data file, from its chunks. `fetching` is told of each download that it needs.
 * @param {Entry[]} chunks @param {(entry: Entry, coming: Promise<unknown>) => void} [fetching]
 * @returns {Promise<ArrayBuffer>}
 */
export async function read(chunks, fetching, mayRetry = true) {
  const contents = await inTurn(chunks, async (entry) => {
    const content = await (await kept(entry[0]))?.arrayBuffer().catch(() => undefined);
    if (content) return content;
    const coming = download(entry);
    fetching?.(entry, coming);
    return (await coming).content;
  });
  const opened = new Response(await new Blob(contents).arrayBuffer()).body;
  try {
    return await new Response(opened?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch (failure) {
    if (!mayRetry) throw failure;
    await Promise.all(chunks.map(([path]) => forget(path))); // it was damaged on this phone
    return read(chunks, fetching, false);
  }
}
