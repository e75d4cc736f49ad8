// Sites once shared their origin's storage. Each now takes a copy of it, and leaves it for the others.

import { PREFIX } from "../place.js";
import { addGame, versionsOf } from "./games.js";
import { isAllSaved, isSpare, load, names, save } from "./store.js";

/** @typedef {import("./games.js").Saved} Saved */

const SHARED = "lettrier.2.";
/** Under this name: when each shared game had last changed, as this site last saw it. */
export const INHERITED = "inherited";

function copyOnce() {
  for (const name of names("", SHARED))
    if (!isSpare(name) && load(name, null) === null) save(name, load(name, null, SHARED));
}

export function inherit() {
  if (PREFIX === SHARED) return;
  /** @type {Record<string, number> | undefined} */
  const seen = load(INHERITED, undefined);
  /** @type {Saved[]} */
  const games = names("game.", SHARED).flatMap((name) => load(name, [], SHARED));
  if (seen) {
    // A tab that was open during the update may have played on.
    const played = games.filter((game) => game.at !== seen[game.id]);
    for (const game of played) if (versionsOf(game).length) addGame(game);
  } else {
    copyOnce();
  }
  if (isAllSaved()) save(INHERITED, Object.fromEntries(games.map(({ id, at }) => [id, at])));
}
