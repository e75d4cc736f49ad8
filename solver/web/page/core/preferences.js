// The choices that hold on every screen.

import { drawNotices } from "./notices.js";
import { load } from "./store.js";

export const isFamily = () => load("family", true);

/** True for a word that the house allows, false for one that it bans. @returns {Record<string, boolean>} */
export const houseWords = () => load("house", {});

/** The id of this phone's own word list, if it plays by one. Only a site can. */
export const playedList = () => load("list", "");

export const isAloud = () => load("aloud", false);

/** Nobody else hears, so secrets are said with the rest. */
export const wearsEarphones = () => load("earphones", false);

/** In hundredths of the browser's own size. */
export const textSize = () => load("text", "100");

/** From this many pixels, the layout makes room: see style/large.css. */
const LARGE_TEXT = 22;

const dark = matchMedia("(prefers-color-scheme: dark)");

export function applyPreferences() {
  const root = document.documentElement;
  root.dataset.theme = load("theme", "") || (dark.matches ? "dark" : "light");
  root.lang = load("lang", navigator.language.startsWith("fr") ? "fr" : "en");
  root.dataset.text = textSize();
  root.classList.toggle("large", Number.parseFloat(getComputedStyle(root).fontSize) >= LARGE_TEXT);
  drawNotices();
}

dark.addEventListener("change", applyPreferences);
