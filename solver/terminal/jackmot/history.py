"""What a table file held before each card, kept apart so that the file stays as people edit it.

An earlier table is filed under the path and the text that followed it. So a file that was changed
by hand finds none, and that change is never lost to an undo.
"""

import os
from contextlib import suppress
from hashlib import sha256

from solver.errors import InputError, LettrierError
from solver.files import read_text, shown_path, write_text
from solver.i18n import _
from solver.terminal import saved_games, show


def _entry(path: str, text: str) -> str:
    key = sha256(os.fsencode(os.path.realpath(path)) + b"\0" + text.encode(errors="replace"))
    return os.path.join(saved_games.folder(), "jackmot-undo", f"{key.hexdigest()[:32]}.txt")


def advance(path: str, before: str, after: str) -> None:
    write_text(path, after)
    try:
        write_text(_entry(path, after), before)
    except LettrierError as error:
        show.warn(_("{error}; this card is laid, but cannot be undone").format(error=error))


def earlier(path: str, text: str) -> str:
    """The text that the file had before its last card."""
    if not os.path.exists(entry := _entry(path, text)):
        problem = _("nothing to undo: no card was laid in {file} since it was started or edited")
        raise InputError(problem.format(file=shown_path(path)))
    return read_text(entry)


def go_back(path: str, text: str, before: str) -> None:
    write_text(path, before)
    with suppress(OSError):
        os.remove(_entry(path, text))
