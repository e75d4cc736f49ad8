"""Games that were given no file: they are kept in the data folder, where --resume finds them.

A `kind` starts the names of one command's files, as "jarnac-table" does.
"""

import os
import shlex
import time
from itertools import count

from solver.errors import InputError
from solver.files import shown_path
from solver.folders import data_folder
from solver.i18n import _
from solver.terminal import show


def folder() -> str:
    return os.path.join(data_folder(), "games")


def new_path(kind: str) -> str:
    """A name that no saved game has."""
    stem = os.path.join(folder(), f"{kind}-{time.strftime('%Y%m%d-%H%M%S')}")
    paths = (f"{stem}-{copy}.txt" if copy > 1 else f"{stem}.txt" for copy in count(1))
    return next(path for path in paths if not os.path.exists(path))


def _latest(kind: str) -> str | None:
    names = os.listdir(folder()) if os.path.isdir(folder()) else []
    ours = [name for name in names if name.startswith(f"{kind}-") and name.endswith(".txt")]
    paths = (os.path.join(folder(), name) for name in ours)
    return max(paths, key=lambda path: (os.path.getmtime(path), path), default=None)


def latest_path(kind: str) -> str:
    if path := _latest(kind):
        return path
    raise InputError(_("no game has been saved in {folder}").format(folder=shown_path(folder())))


def tell_how_to_resume(command: str, kind: str, path: str, *, before_file: str = "") -> None:
    """With --resume if that would find the game; `before_file` is an option that a file needs."""
    if not os.path.exists(path):
        return
    by_name = f"{before_file} {shlex.quote(shown_path(path))}".lstrip()
    again = f"lettrier {command} {'--resume' if path == _latest(kind) else by_name}"
    show.note("\n" + _("To resume: {command}").format(command=again))
