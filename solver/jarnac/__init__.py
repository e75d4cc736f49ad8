"""Jarnac: the plays of a position, the best coup, advice, and whole games."""

from typing import TYPE_CHECKING

from solver.lazy import lazy_exports

if TYPE_CHECKING:
    from solver.jarnac.advice import Advice, advise
    from solver.jarnac.batches import best_coups
    from solver.jarnac.referee import play, table
    from solver.jarnac.report import Steal, steal
    from solver.jarnac.reviewing import Review, review
    from solver.jarnac.search import Coup, Play, best_coup, plays
    from solver.jarnac.setup import Setup
    from solver.jarnac.state import Table

__all__ = [
    "Advice",
    "Coup",
    "Play",
    "Review",
    "Setup",
    "Steal",
    "Table",
    "advise",
    "best_coup",
    "best_coups",
    "play",
    "plays",
    "review",
    "steal",
    "table",
]

if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "advice": "Advice advise",
            "batches": "best_coups",
            "referee": "play table",
            "report": "Steal steal",
            "reviewing": "Review review",
            "search": "Coup Play best_coup plays",
            "setup": "Setup",
            "state": "Table",
        },
    )
