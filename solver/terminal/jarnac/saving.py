"""The file in which a game is kept."""

import os

from solver.files import naming, read_text, write_text
from solver.jarnac.notation import MOST_CHARACTERS, read_record
from solver.jarnac.record import Record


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
