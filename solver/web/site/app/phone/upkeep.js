// When this phone installs, looks for an update, and takes it.

import { shownGame, shownKind } from "../core/games.js";
import { Cut } from "./downloads.js";
import * as builds from "./install.js";
import { offerUpdate, showProgress, showTrouble } from "./news.js";
import { register } from "./service.js";

const RETRY = { first: 2000, most: 60_000 };
const BETWEEN_LOOKS = 3_600_000;
const GAME_IS_LEFT = 3 * 3_600_000;

let work = Promise.resolve();
let delay = RETRY.first;
let timer = 0;
let lookedAt = 0;

export const isReady = () => document.documentElement.dataset.offline === "ready";

/** Whether the screen shows a game that was played lately. */
function isMidGame() {
  const game = shownGame(shownKind());
  return Boolean(game && Date.now() - game.at < GAME_IS_LEFT);
}

const takeUpdate = () => builds.applyUpdate().catch(() => showTrouble("room"));

async function markReady() {
  const isWhole = (await register()) && (await builds.isInstalled());
  if (isWhole) document.documentElement.dataset.offline = "ready";
  else delete document.documentElement.dataset.offline;
}

/** As the page opens, before anything is asked. It needs no network. */
export async function open() {
  const hasUpdate = Boolean(await builds.update());
  if (hasUpdate && !isMidGame()) return takeUpdate();
  if (hasUpdate) offerUpdate(takeUpdate);
  return markReady();
}

async function lookForUpdate() {
  if (Date.now() - lookedAt < BETWEEN_LOOKS) return;
  try {
    await builds.fetchUpdate();
  } catch (failure) {
    if (failure instanceof Cut) return; // being offline is usual; the next look goes on from here
    throw failure;
  }
  lookedAt = Date.now();
  if (await builds.update()) offerUpdate(takeUpdate);
  else await builds.tidy();
}

async function round() {
  if (!(await register())) return showTrouble("refused");
  await markReady();
  if (!isReady()) {
    await builds.install((share) => showProgress("installing", share));
    navigator.storage?.persist?.().catch(() => undefined);
    await markReady();
  }
  showProgress("installing");
  if (showTrouble() === "cut") dispatchEvent(new Event("reached"));
  await lookForUpdate();
  await builds.fetchDefinitions((share) => showProgress("definitions", share));
  delay = RETRY.first;
}

/** @param {unknown} failure */
function failed(failure) {
  if (!(failure instanceof Cut)) return showTrouble("room");
  if (!isReady()) showTrouble("cut");
  timer = setTimeout(keepUp, delay);
  delay = Math.min(delay * 2, RETRY.most);
}

/** Finishes whatever is left to download, and tries again until it has. */
export function keepUp() {
  work = work.then(async () => {
    clearTimeout(timer);
    await round().catch(failed);
    showProgress("installing");
    showProgress("definitions");
  });
  return work;
}

export function watch() {
  addEventListener("online", keepUp);
  document.addEventListener("visibilitychange", () => document.hidden || keepUp());
  return keepUp();
}
