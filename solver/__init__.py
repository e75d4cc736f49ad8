"""Lettrier: a solver and clue assistant for French word games.

What `__all__` names, here and in each game's package, is public. All else is private.
"""

from typing import TYPE_CHECKING

from solver.lazy import lazy_exports
from solver.version import __version__ as __version__

if TYPE_CHECKING:
    from solver import jackmot, jarnac, letterjam, loveletter
    from solver.errors import AmbiguousError, IllegalMoveError, InputError, LettrierError
    from solver.i18n import language
    from solver.lexicon.api import Lexicon, open_lexicon
    from solver.lexicon.user.house import allow_words, ban_words, forget_words, house_words
    from solver.lexicon.user.shelf import add_lexicon, list_lexicons, remove_lexicon
    from solver.lexicon.verdicts.verdict import Verdict
    from solver.settings import store_setting, stored_settings

__all__ = [
    "AmbiguousError",
    "IllegalMoveError",
    "InputError",
    "LettrierError",
    "Lexicon",
    "Verdict",
    "add_lexicon",
    "allow_words",
    "ban_words",
    "forget_words",
    "house_words",
    "jackmot",
    "jarnac",
    "language",
    "letterjam",
    "list_lexicons",
    "loveletter",
    "open_lexicon",
    "remove_lexicon",
    "store_setting",
    "stored_settings",
]

if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "errors": "AmbiguousError IllegalMoveError InputError LettrierError",
            "i18n": "language",
            "lexicon.api": "Lexicon open_lexicon",
            "lexicon.user.house": "allow_words ban_words forget_words house_words",
            "lexicon.user.shelf": "add_lexicon list_lexicons remove_lexicon",
            "lexicon.verdicts.verdict": "Verdict",
            "settings": "store_setting stored_settings",
        },
        packages="jackmot jarnac letterjam loveletter",
    )
