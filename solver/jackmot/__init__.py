"""JackMot: every placement on a table, and a game followed card by card. Tables go in as text."""

from typing import TYPE_CHECKING

from solver.lazy import lazy_exports

if TYPE_CHECKING:
    from solver.jackmot.api import apply, follow, opening, place, show, start
    from solver.jackmot.referee import Referee
    from solver.jackmot.text.placement import Placement
    from solver.jackmot.text.results import Advice, Opening, Survey, Turn
    from solver.jackmot.text.table import Table

__all__ = [
    "Advice",
    "Opening",
    "Placement",
    "Referee",
    "Survey",
    "Table",
    "Turn",
    "apply",
    "follow",
    "opening",
    "place",
    "show",
    "start",
]

if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "api": "apply follow opening place show start",
            "referee": "Referee",
            "text.placement": "Placement",
            "text.results": "Advice Opening Survey Turn",
            "text.table": "Table",
        },
    )
