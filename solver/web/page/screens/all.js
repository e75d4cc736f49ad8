// Every game that the page follows, by the address of its screen.

import { _ } from "../core/i18n.js";
import { jackmot } from "./jackmot/game.js";
import { jarnac } from "./jarnac/game.js";
import { training } from "./jarnac/training.js";
import { letterjam } from "./letterjam/game.js";
import { loveletter } from "./loveletter/game.js";

export const FOLLOWED = Object.fromEntries(
  [jarnac, training, letterjam, jackmot, loveletter].map((game) => [game.play.kind, game]),
);

/** Every kind of saved game. Earlier versions saved a position as one. @type {Record<string, {name: () => string}>} */
export const GAMES = { ...FOLLOWED, position: { name: () => _("One position") } };
