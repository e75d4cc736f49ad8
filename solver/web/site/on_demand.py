"""On a phone: chardet and the rarer codecs are loaded when a player first opens a file."""

import encodings
import os
import sys
from collections.abc import Sequence
from types import ModuleType

from solver.lexicon.index.parts import MissingSectionError

DECODER = "python/decoder"
"""The name of their zip archive in the site's data."""


class DecoderFinder:
    """Stands first in `sys.meta_path`, so that `import chardet` makes the page fetch it."""

    def __init__(self, folder: str) -> None:
        self._archive = os.path.join(folder, DECODER)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> None:
        """Puts the archive on the path, and leaves the finding to Python's own finders."""
        if name != "chardet" or self._archive in sys.path:
            return
        if not os.path.exists(self._archive):
            raise MissingSectionError(*DECODER.split("/"))
        sys.path.append(self._archive)
        encodings.__path__.append(os.path.join(self._archive, "encodings"))
