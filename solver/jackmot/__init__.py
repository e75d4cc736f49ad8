"""JackMot: every placement on a table, and a game followed card by card. Tables go in as text."""

from typing import TYPE_CHECKING

from solver.lazy import lazy_exports

if TYPE_CHECKING:
    from solver.jackmot.advice import Advice, Survey, place, show
    from solver.jackmot.openings import Opening, opening
    from solver.jackmot.placement import Placement
    from solver.jackmot.table import Table
    from solver.jackmot.turns import Turn, apply, start

__all__ = [
    "Advice",
    "Opening",
    "Placement",
    "Survey",
    "Table",
    "Turn",
    "apply",
    "opening",
    "place",
    "show",
    "start",
]

if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "advice": "Advice Survey place show",
            "openings": "Opening opening",
            "placement": "Placement",
            "table": "Table",
            "turns": "Turn apply start",
        },
    )
