"""The ten levels. The lower ones are weak as people are: fewer words, and plays overlooked."""

from typing import NamedTuple

from solver.jarnac.rules.game import Game


class Level(NamedTuple):
    known: float  # the share that it has learnt of the known words, beyond the everyday ones
    rare: float  # the share that it has learnt of the rare words
    sight: float  # the chance of seeing one of its own one-letter plays, in a given turn
    watch: float  # the same for a Jarnac
    judges: bool = False  # whether the learnt table picks its steps, exchanges and eighth line


TOP = 10
LEVELS = {
    1: Level(known=0, rare=0, sight=0.68, watch=0.05),
    2: Level(known=0.15, rare=0, sight=0.73, watch=0.08),
    3: Level(known=0.38, rare=0, sight=0.77, watch=0.11),
    4: Level(known=0.63, rare=0, sight=0.8, watch=0.14),
    5: Level(known=0.95, rare=0, sight=0.85, watch=0.17),
    6: Level(known=1, rare=0.12, sight=0.87, watch=0.19, judges=True),
    7: Level(known=1, rare=0.47, sight=0.92, watch=0.21, judges=True),
    8: Level(known=1, rare=0.83, sight=0.975, watch=0.25, judges=True),
    9: Level(known=1, rare=1, sight=1, watch=0.7, judges=True),
    TOP: Level(known=1, rare=1, sight=1, watch=1, judges=True),
}
_LEVEL_APART = 0.18  # the lead that one level gives, as a share of both scores


def even_level(game: Game) -> int | None:
    """Once a game against the computer is over, the level that would have made it even."""
    setup = game.setup
    if not setup.level or game.expects != "over":
        return None
    computer_side = setup.computer - 1
    computer = game.sides[computer_side].score
    player = game.sides[1 - computer_side].score
    lead = (player - computer) / max(player + computer, 1)
    levels_apart = round(lead / _LEVEL_APART)
    return max(1, min(TOP, setup.level_number + levels_apart))
