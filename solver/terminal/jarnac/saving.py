"""The file in which a game is kept."""

import os
import time
from itertools import count

from solver.errors import InputError
from solver.files import naming, read_text, shown_path, write_text
from solver.folders import data_folder
from solver.i18n import _
from solver.jarnac.notation import MOST_CHARACTERS, read_record
from solver.jarnac.record import Record


def _folder() -> str:
    return os.path.join(data_folder(), "games")


def new_path(kind: str) -> str:
    """A name that no saved game has. `kind` is the command's name."""
    stem = os.path.join(_folder(), f"jarnac-{kind}-{time.strftime('%Y%m%d-%H%M%S')}")
    paths = (f"{stem}-{copy}.txt" if copy > 1 else f"{stem}.txt" for copy in count(1))
    return next(path for path in paths if not os.path.exists(path))


def latest_path(kind: str = "") -> str:
    names = os.listdir(_folder()) if os.path.isdir(_folder()) else []
    ours = [name for name in names if name.startswith(f"jarnac-{kind}") and name.endswith(".txt")]
    if not ours:
        raise InputError(
            _("no game has been saved in {folder}").format(folder=shown_path(_folder()))
        )
    paths = (os.path.join(_folder(), name) for name in ours)
    return max(paths, key=lambda path: (os.path.getmtime(path), path))


class GameFile:
    """Remembers what it last read or wrote, so as never to overwrite somebody else's change."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._text = ""
        self.unworthy = ""  # a text that is not worth making the file for

    def _on_disk(self) -> str:
        return read_text(self.path, most=4 * MOST_CHARACTERS)

    def load(self) -> Record:
        text = self._on_disk()
        with naming(self.path):
            record = read_record(text)
        self._text = text
        return record

    def has_changed(self) -> bool:
        """Whether the file holds something that was not loaded or saved here."""
        return os.path.exists(self.path) and self._on_disk().strip() not in (self._text.strip(), "")

    def save(self, text: str) -> None:
        if text != (self._text if os.path.exists(self.path) else self.unworthy):
            write_text(self.path, text)
            self._text = text
