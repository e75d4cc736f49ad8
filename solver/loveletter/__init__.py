"""Love Letter: exact odds for the other hands, from a few cards or a whole log, and the score."""

from typing import TYPE_CHECKING

from solver.lazy import lazy_exports

if TYPE_CHECKING:
    from solver.loveletter.api import follow, odds, score
    from solver.loveletter.text.results import Odds, Play, Score, Seat, Situation

__all__ = ["Odds", "Play", "Score", "Seat", "Situation", "follow", "odds", "score"]

if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_exports(
        __name__, {"api": "follow odds score", "text.results": "Odds Play Score Seat Situation"}
    )
