// Every game that the page follows, by the address of its screen.

import { jackmot } from "./jackmot/game.js";
import { jarnac } from "./jarnac/game.js";
import { position } from "./jarnac/position.js";
import { training } from "./jarnac/training.js";
import { letterjam } from "./letterjam/game.js";
import { loveletter } from "./loveletter.js";

export const GAMES = Object.fromEntries(
  [jarnac, position, training, letterjam, jackmot, loveletter].map((game) => [
    game.play.kind,
    game,
  ]),
);
