"""Jarnac: the plays of a position, and the best coup."""

from typing import TYPE_CHECKING

from solver.lazy import lazy_exports

if TYPE_CHECKING:
    from solver.jarnac.report import Steal, steal
    from solver.jarnac.search import Coup, Play, best_coup, plays

__all__ = ["Coup", "Play", "Steal", "best_coup", "plays", "steal"]

if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_exports(
        __name__, {"report": "Steal steal", "search": "Coup Play best_coup plays"}
    )
