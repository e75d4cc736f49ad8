// Keeps a whole build on this phone. The service worker serves the page that is kept as ROOT, so a
// build takes over by that one write, made only once all its files are here.

import { load, save } from "../core/store.js";
import { isDefinitions } from "./contents.js";
import {
  Cut,
  download,
  forget,
  inTurn,
  keep,
  kept,
  keptPaths,
  ROOT,
  sizeOf,
  VERSION,
} from "./downloads.js";
import { sparePaths } from "./unpacked.js";

/** The content of build.json. @typedef {{version: string, files: import("./downloads.js").Entry[]}} Build */
/** @typedef {(share: number) => void} Advance */

const FORMAT = 1;
const PATIENCE = 20_000;
const UPDATE = "update.json";
const OWN = `app/${VERSION}/build.json`;
const IN_USE = `lettrier ${ROOT} `;

/** The browser's storage is full, or refused. */
export class NoRoom extends Error {}

export const wantsDefinitions = () => load("definitions", false);

/** @param {string} path @returns {Promise<Build | undefined>} */
const keptBuild = async (path) => (await kept(path))?.json().catch(() => undefined);

/** @param {string} path @param {BodyInit} content */
async function mustKeep(path, content, type = "application/json") {
  if (!(await keep(path, content, type))) throw new NoRoom();
}

/** @param {Build} build */
async function lacking({ files }, withDefinitions = false) {
  const here = await keptPaths();
  return files.filter(([path]) => !here.has(path) && (withDefinitions || !isDefinitions(path)));
}

/** @param {Build} build @param {Advance} advance */
async function complete(build, advance, withDefinitions = false) {
  const entries = await lacking(build, withDefinitions);
  let done = 0;
  await inTurn(entries, async (entry) => {
    const [path, size] = entry;
    if (isDefinitions(path) && !wantsDefinitions()) return;
    advance(done / sizeOf(entries));
    if (!(await kept(path)) && !(await download(entry)).isKept) throw new NoRoom();
    done += size;
  });
}

/** @returns {Promise<Build>} */
async function published() {
  const options = { signal: AbortSignal.timeout(PATIENCE) };
  const build = await fetch(`${ROOT}build.json`, { cache: "no-store", ...options })
    .then((response) => response.json())
    .catch(() => undefined);
  if (build?.["lettrier site"] !== FORMAT || !Array.isArray(build.files)) throw new Cut();
  return build;
}

/** @param {Build} build */
async function putInService(build) {
  const page = await kept(`app/${build.version}/index.txt`);
  if (!page) throw new Cut();
  await mustKeep(`app/${build.version}/build.json`, JSON.stringify(build));
  await mustKeep("", await page.arrayBuffer(), "text/html; charset=utf-8");
}

/** Whether this phone has all that it needs, and would open without the network. */
export async function isInstalled() {
  const own = await keptBuild(OWN);
  return Boolean(own && (await kept("")) && !(await lacking(own)).length);
}

/** If the host has moved on from this page's build, the newer is installed. @param {Advance} advance */
export async function install(advance) {
  const build = await published();
  await complete(build, advance);
  if (build.version !== VERSION) await mustKeep(UPDATE, JSON.stringify(build));
  if (build.version === VERSION || !(await kept(""))) await putInService(build);
}

/** Downloads a newer build, if there is one. It changes nothing of what runs. */
export async function fetchUpdate() {
  const build = await published();
  if (build.version === VERSION) return void (await forget(UPDATE));
  await complete(build, () => undefined, wantsDefinitions());
  await mustKeep(UPDATE, JSON.stringify(build));
}

/** A newer build, if all of it is here. */
export async function update() {
  const build = await keptBuild(UPDATE);
  return build && build.version !== VERSION && !(await lacking(build)).length ? build : undefined;
}

export async function applyUpdate() {
  const build = await update();
  if (build) await putInService(build); // or another tab has
  await forget(UPDATE);
  location.reload();
}

/** @param {Advance} advance */
export async function fetchDefinitions(advance) {
  const own = await keptBuild(OWN);
  if (own && wantsDefinitions()) await complete(own, advance, true);
}

/** @param {boolean} isWanted */
export async function chooseDefinitions(isWanted) {
  save("definitions", isWanted);
  if (!isWanted) await Promise.all([...(await keptPaths())].filter(isDefinitions).map(forget));
}

/** Removes older builds, unless a tab still runs one. Only for a page that is up to date. */
export async function tidy() {
  const own = await keptBuild(OWN);
  const { held = [] } = await navigator.locks.query();
  const isShared = held.some(({ name }) => name?.startsWith(IN_USE) && name !== IN_USE + VERSION);
  const page = await (await kept(""))?.text();
  if (!own || isShared || !page?.includes(VERSION)) return;
  const needed = new Set(["", OWN, ...own.files.map(([path]) => path), ...(await sparePaths())]);
  await Promise.all([...(await keptPaths())].filter((path) => !needed.has(path)).map(forget));
}

navigator.locks
  ?.request(IN_USE + VERSION, { mode: "shared" }, () => new Promise(() => undefined))
  .catch(() => undefined);
