"""Love Letter: exact odds for the other hands, from a few cards or a whole log, and the score."""

from typing import TYPE_CHECKING

from solver.lazy import lazy_exports

if TYPE_CHECKING:
    from solver.loveletter.advice import Play
    from solver.loveletter.counting import Odds, odds
    from solver.loveletter.game import Seat, Situation, follow
    from solver.loveletter.scoring import Score, score

__all__ = ["Odds", "Play", "Score", "Seat", "Situation", "follow", "odds", "score"]

if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "advice": "Play",
            "counting": "Odds odds",
            "game": "Seat Situation follow",
            "scoring": "Score score",
        },
    )
