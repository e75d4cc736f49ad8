"""Lettrier: a solver and clue assistant for French word games.

What `__all__` names, here and in each game's package, is public. All else is private.
The names are listed in `__init__.pyi`, and each is imported when it is first used.
"""

import lazy_loader

from solver.version import __version__ as __version__

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
