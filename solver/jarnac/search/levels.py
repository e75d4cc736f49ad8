"""The ten levels. The lower ones are weak as people are: fewer words, and plays overlooked."""

from typing import NamedTuple

from solver.jarnac.rules.game import Game


class Level(NamedTuple):
    known: float  # the share that it has learnt of the known words, beyond the everyday ones,
    rare: float  # and of the rare ones
    sight: float  # the chance of seeing one of its own one-letter plays, in a given turn
    watch: float  # the same for a Jarnac
    judges: bool = False  # by the table: its steps, its exchanges and the eighth line


TOP = 10
LEVELS = {
    1: Level(0, 0, 0.68, 0.05),
    2: Level(0.15, 0, 0.73, 0.08),
    3: Level(0.38, 0, 0.77, 0.11),
    4: Level(0.63, 0, 0.8, 0.14),
    5: Level(0.95, 0, 0.85, 0.17),
    6: Level(1, 0.12, 0.87, 0.19, True),
    7: Level(1, 0.42, 0.92, 0.21, True),
    8: Level(1, 0.67, 0.955, 0.23, True),
    9: Level(1, 1, 1, 0.25, True),
    TOP: Level(1, 1, 1, 1, True),
}
_LEVEL_APART = 0.18  # the lead that one level gives, as a share of both scores


def even_level(game: Game) -> int | None:
    """Once a game against the computer is over, the level that would have made it even."""
    setup = game.setup
    if not setup.level or game.expects != "over":
        return None
    computer, player = game.sides[setup.computer - 1].score, game.sides[2 - setup.computer].score
    apart = (player - computer) / (player + computer or 1) / _LEVEL_APART
    return max(1, min(TOP, setup.level_number + round(apart)))
