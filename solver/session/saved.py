"""The file in which a game is kept: the user's own, or else one in the data folder.

A `kind` starts the names of one command's files there, as "jarnac-table" does.
"""

import os
import time
from contextlib import suppress
from hashlib import sha256
from typing import Generic

from solver.errors import InputError, LettrierError
from solver.files import naming, read_stored, read_text, shown_path, write_text
from solver.folders import cache_folder, data_folder
from solver.i18n import _
from solver.session.record import Move, Notation, Record, State


def folder() -> str:
    return os.path.join(data_folder(), "games")


def new_path(kind: str) -> str:
    """Two games that start in the same second get different names."""
    name = f"{kind}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.txt"
    return os.path.join(folder(), name)


def saved_paths(kind: str) -> list[str]:
    """The latest comes last."""
    names = os.listdir(folder()) if os.path.isdir(folder()) else []
    ours = [name for name in names if name.startswith(f"{kind}-") and name.endswith(".txt")]
    paths = (os.path.join(folder(), name) for name in ours)
    return sorted(paths, key=lambda path: (os.path.getmtime(path), path))


def latest_path(kind: str) -> str:
    if paths := saved_paths(kind):
        return paths[-1]
    raise InputError(_("no game has been saved in {folder}").format(folder=shown_path(folder())))


class GameFile(Generic[State, Move]):
    """Remembers what it last read or wrote, so as never to overwrite somebody else's change.

    Undone lines are not in the record. They wait in the cache, so that a later command can redo.
    """

    def __init__(self, path: str, notation: Notation[State, Move]) -> None:
        self.path = path
        self.undone: tuple[str, ...] = ()
        self.unworthy = ""  # a text that is not worth making the file for
        self._notation = notation
        self._text = ""
        key = sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:32]
        self._undone_path = os.path.join(cache_folder(), "undone", f"{key}.txt")

    def _on_disk(self) -> str:
        return read_text(self.path, most=self._notation.most_bytes)

    def _digest(self) -> str:
        return sha256(self._text.encode(errors="replace")).hexdigest()

    def load(self, **agreed: object) -> Record[State, Move]:
        text = self._on_disk()
        with naming(self.path):
            record = self._notation.read(text, **agreed)
        self._text, self.undone = text, ()
        with suppress(LettrierError):
            digest, *undone = read_stored(self._undone_path).split("\n")
            self.undone = tuple(undone) if digest == self._digest() else ()
        return record

    def has_changed(self) -> bool:
        """Whether the file holds something that was not loaded or saved here."""
        return os.path.exists(self.path) and self._on_disk().strip() not in (self._text.strip(), "")

    def save(self, text: str, undone: tuple[str, ...] = ()) -> None:
        """Raises ChangedError, and writes nothing, if another command has written meanwhile."""
        is_there = os.path.exists(self.path) and bool(self._on_disk().strip())
        needs_no_writing = self._text if is_there else self.unworthy
        if text == needs_no_writing:
            return
        write_text(self.path, text, over=self._text if is_there else "")
        self._text = text
        with suppress(LettrierError, OSError):
            if undone:
                write_text(self._undone_path, "\n".join([self._digest(), *undone]))
            elif self.undone:
                os.remove(self._undone_path)
        self.undone = undone
