"""Questions put to a site's engine as the page puts them, and seeded ones for every game."""

import random

from benchmarks import positions
from tests.jackmot.reference import Dealer, Game, Words, typed_hand

_TIMED = """async ([route, fields]) => {
  const main = document.querySelector("script[type=module]").src;
  const { call } = await import(new URL("engine.js", main));
  const start = performance.now();
  const { json } = await call(route, "en", fields);
  return [JSON.stringify(json), performance.now() - start];
}"""
READY = "html[data-offline=ready]"


def timed(page, route, /, **fields):
    """The answer's JSON text, and the milliseconds that the page waited for it."""
    return page.evaluate(_TIMED, [route, fields])


def steals(lexicon, count):
    for board, reserve in positions.boards(lexicon, count, range(4, 8), range(3, 9)):
        yield {"board": " ".join(board), "reserve": reserve}


def verdicts(lexicon, count):
    """Every third word has a wrong letter."""
    rng = random.Random(1)
    for at, word in enumerate(
        rng.sample(lexicon.export(rules="jarnac", vocabulary="known"), count)
    ):
        place = rng.randrange(len(word))
        slip = word[:place] + rng.choice(positions.TILES) + word[place + 1 :]
        yield {"word": slip if at % 3 == 2 else word}


def clues(_lexicon, count):
    rng = random.Random(1)
    for _ in range(count):
        stands, players = rng.sample(positions.TILES, 5), rng.randint(1, 5)
        yield {"players": ",".join(stands[:players]), "neutral": "".join(stands[players:])}


def placements(lexicon, count):
    """On tables of 3 to 25 cards."""
    known = lexicon.export(vocabulary="known")
    words, short = Words(known), [word for word in known if len(word) <= 7]
    for seed in range(count):
        dealer = Dealer(seed, short)
        game = dealer.grown(Game(words), dealer.random.randint(3, 25))
        yield {"table": game.text(), "hand": typed_hand(dealer.hand())}


USUAL = {
    "jarnac/steal": steals,
    "check": verdicts,
    "letterjam/clue": clues,
    "jackmot/place": placements,
}
