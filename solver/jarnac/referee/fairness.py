"""A gentle game against the computer: a warning before a pass that leaves a Jarnac."""

from solver.jarnac.report import questions
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Pass
from solver.jarnac.rules.turns import after
from solver.jarnac.search.lawful import open_coup
from solver.jarnac.search.plays import is_withheld
from solver.lexicon.index.corpus import Corpus

_EVERYDAY_UP_TO = 3  # at these levels the player may be a child


def warn_before_pass(corpus: Corpus, game: Game, look_again: str, count: int) -> None:
    """Asks the player, if passing leaves a Jarnac in words that he could know.

    `look_again` is the line that does not pass. The answer replaces `count` tokens.
    """
    simple = game.setup.level_number <= _EVERYDAY_UP_TO or game.setup.vocabulary == "everyday"
    coup = open_coup(corpus, after(game, Pass()), "everyday" if simple else "known")
    if coup and not is_withheld(coup):
        raise questions.pass_anyway(game, coup, look_again, ".!", count)
