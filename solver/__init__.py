"""Lettrier: a solver and clue assistant for French word games.

What `__all__` names, here and in each game's package, is public. All else is private.
"""

from typing import TYPE_CHECKING

from solver.lazy import lazy_exports

if TYPE_CHECKING:
    from solver import jackmot, jarnac, letterjam, loveletter
    from solver.errors import AmbiguousError, IllegalMoveError, InputError, LettrierError
    from solver.lexicon.facade import Lexicon, open_lexicon

__version__ = "1.0.0"

__all__ = [
    "AmbiguousError",
    "IllegalMoveError",
    "InputError",
    "LettrierError",
    "Lexicon",
    "jackmot",
    "jarnac",
    "letterjam",
    "loveletter",
    "open_lexicon",
]

if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "errors": "AmbiguousError IllegalMoveError InputError LettrierError",
            "lexicon.facade": "Lexicon open_lexicon",
        },
        packages="jackmot jarnac letterjam loveletter",
    )
