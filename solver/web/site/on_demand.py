"""On a phone: what only serves to read a player's file is loaded when one is first opened."""

import encodings
import os
import sys
from collections.abc import Sequence
from types import ModuleType

from solver.lexicon.index.parts import MissingSectionError

DECODER = "python/decoder"
SPREADSHEETS = "python/spreadsheets"
_ARCHIVES = {"chardet": DECODER, "openpyxl": SPREADSHEETS}
"""For each package, the name in the site's data of a zip archive that has all that it needs."""


class OnDemandFinder:
    """Stands first in `sys.meta_path`, so that `import chardet` makes the page fetch it."""

    def __init__(self, folder: str) -> None:
        self._folder = folder

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> None:
        """Puts the archive on the path, and leaves the finding to Python's own finders."""
        if name not in _ARCHIVES:
            return
        archive = os.path.join(self._folder, _ARCHIVES[name])
        if archive in sys.path:
            return
        if not os.path.exists(archive):
            raise MissingSectionError(*_ARCHIVES[name].split("/"))
        sys.path.append(archive)
        encodings.__path__.append(os.path.join(archive, "encodings"))
