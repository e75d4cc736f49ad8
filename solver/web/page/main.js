// Starts the page, and shows the screen that the address names.

import { connect, known } from "./core/client.js";
import { mount, redraw, refresh } from "./core/frame.js";
import { shownKind } from "./core/games.js";
import { listen } from "./core/input.js";
import { migrate } from "./core/migration.js";
import { applyPreferences } from "./core/preferences.js";
import { closeSheets } from "./core/sheet.js";
import { isSpare, load, save } from "./core/store.js";
import { onVoices } from "./core/voice.js";
import { PREFIX } from "./place.js";
import { FOLLOWED, GAMES } from "./screens/all.js";
import { dictionaryScreen } from "./screens/dictionary.js";
import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { pastScreen } from "./screens/past.js";
import { kept } from "./screens/position/kept.js";
import { positionScreen } from "./screens/position/screen.js";
import { isPositionLink } from "./screens/position/sources.js";
import { settingsScreen } from "./screens/settings.js";
import { verdictSheet } from "./screens/verdict.js";

/** @param {string} address */
function screenAt(address) {
  const [name, more] = address.split("/");
  const word = new URLSearchParams(address).get("check");
  if (word !== null || name === "dictionary") return dictionaryScreen(word ?? "");
  if (Object.hasOwn(FOLLOWED, name)) return gameScreen(FOLLOWED[name], more === "new");
  if (name === "position") return positionScreen();
  if (isPositionLink(address)) return positionScreen(address);
  if (name === "games") return pastScreen();
  return name === "settings" ? settingsScreen() : homeScreen();
}

function follow() {
  const address = location.hash.slice(1);
  closeSheets();
  // A link is read once: a reload must not undo what has been changed since.
  if (isPositionLink(address)) history.replaceState(null, "", "#position");
  const shown = location.hash.slice(1);
  save("screen", Object.hasOwn(GAMES, shown) ? shown : null);
  mount(screenAt(address));
}

function catchUp() {
  applyPreferences();
  refresh();
}

migrate();
applyPreferences();
listen();
const before = JSON.stringify(known);
const connecting = connect();
if (!known.version) await connecting; // on a first visit, the page has no French yet
if (!location.hash && load("screen", "")) history.pushState(null, "", `#${load("screen", "")}`);
follow();
addEventListener("hashchange", follow);
onVoices(redraw);
addEventListener("reached", catchUp);
addEventListener("verdict", (event) => {
  const name = shownKind();
  const game = FOLLOWED[name]?.play.shown;
  // A game that has no rule set, as Letter Jam, takes any word.
  const rules = name === "position" ? kept().terms.rules : game && (game.rules ?? "any");
  verdictSheet(/** @type {CustomEvent<string>} */ (event).detail, rules);
});
// Another tab may have played. A phone freezes a tab that is out of sight, and may not tell it.
addEventListener("storage", ({ key }) => {
  if (document.hidden || !key?.startsWith(PREFIX)) return;
  const name = key.slice(PREFIX.length);
  if (name !== "screen" && !isSpare(name)) setTimeout(catchUp, 100);
});
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
await connecting;
if (JSON.stringify(known) !== before) catchUp();
