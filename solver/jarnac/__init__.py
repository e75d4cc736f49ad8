"""Jarnac: the plays of a position, the best coup, advice, and whole games."""

from typing import TYPE_CHECKING

from solver.lazy import lazy_exports

if TYPE_CHECKING:
    from solver.jarnac.api import (
        advise,
        after,
        best_coup,
        best_coups,
        follow,
        lawful_moves,
        play,
        plays,
        review,
        steal,
        table,
        train,
    )
    from solver.jarnac.referee import Table
    from solver.jarnac.rules.game import Game
    from solver.jarnac.rules.moves import Draw, End, Exchange, Lay, Pass, Theft
    from solver.jarnac.search.plays import Coup, Play
    from solver.jarnac.text.advice import Advice
    from solver.jarnac.text.review import Review
    from solver.jarnac.text.setup import Setup
    from solver.jarnac.text.steal import Steal
    from solver.jarnac.trainer import Training

__all__ = [
    "Advice",
    "Coup",
    "Draw",
    "End",
    "Exchange",
    "Game",
    "Lay",
    "Pass",
    "Play",
    "Review",
    "Setup",
    "Steal",
    "Table",
    "Theft",
    "Training",
    "advise",
    "after",
    "best_coup",
    "best_coups",
    "follow",
    "lawful_moves",
    "play",
    "plays",
    "review",
    "steal",
    "table",
    "train",
]

if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "api": "advise after best_coup best_coups follow lawful_moves play plays review "
            "steal table train",
            "referee": "Table",
            "rules.game": "Game",
            "rules.moves": "Draw End Exchange Lay Pass Theft",
            "search.plays": "Coup Play",
            "text.advice": "Advice",
            "text.review": "Review",
            "text.setup": "Setup",
            "text.steal": "Steal",
            "trainer": "Training",
        },
    )
