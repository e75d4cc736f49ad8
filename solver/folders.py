"""Where users' data and our caches live, and how a folder is locked."""

import os
import stat
import sys
from _thread import get_ident
from collections.abc import Iterator
from contextlib import contextmanager

from solver.errors import LettrierError
from solver.i18n import _

_PATIENCE_SECONDS = 60
_held: set[tuple[int, str]] = set()  # a thread, and a folder that it has locked


def _usual(xdg_variable: str, xdg: str, windows_variable: str, macos: str) -> str:
    home = os.path.expanduser("~")
    if sys.platform == "win32":
        base = os.environ.get(windows_variable) or home
    elif sys.platform == "darwin":
        base = os.path.join(home, "Library", macos)
    else:
        chosen = os.environ.get(xdg_variable, "")
        base = chosen if os.path.isabs(chosen) else os.path.join(home, xdg)
    return os.path.join(base, "lettrier")


def data_folder() -> str:
    """Settings, imported lexicons, house words and games: what cannot be rebuilt."""
    if home := os.environ.get("LETTRIER_HOME"):
        return os.path.abspath(os.path.expanduser(home))
    return _usual("XDG_DATA_HOME", ".local/share", "APPDATA", "Application Support")


def cache_folder() -> str:
    """What can be deleted at any time."""
    if chosen := os.environ.get("LETTRIER_CACHE"):
        return os.path.abspath(os.path.expanduser(chosen))
    if os.environ.get("LETTRIER_HOME"):
        return os.path.join(data_folder(), "cache")
    return _usual("XDG_CACHE_HOME", ".cache", "LOCALAPPDATA", "Caches")


def cache_folders() -> Iterator[str]:
    """The cache folder, then a private temporary one for when that cannot be written."""
    yield cache_folder()
    user = os.getuid() if sys.platform != "win32" else 0
    temporary = os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/tmp"
    spare = os.path.join(temporary, f"lettrier-{user}")
    try:
        if not os.path.lexists(spare):
            os.mkdir(spare, 0o700)
        found = os.lstat(spare)
    except OSError:
        return
    # Caches hold machine code, so a folder that somebody else could write is never used.
    private = sys.platform == "win32" or (found.st_uid == user and not found.st_mode & 0o077)
    if stat.S_ISDIR(found.st_mode) and private:
        yield spare


def writable(folder: str) -> bool:
    """Whether files can be made in the folder, which is created if need be."""
    import tempfile

    try:
        os.makedirs(folder, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder):
            return True
    except OSError:
        return False


def _lock_file(folder: str) -> str:
    """It is kept apart, so as to leave nothing among users' files.

    The temporary folder is preferred, since it is the same whatever LETTRIER_HOME says.
    """
    import zlib

    *_others, temporary = cache_folders()
    key = zlib.crc32(os.fsencode(os.path.normcase(folder)))
    return os.path.join(temporary, f"{key:08x}.lock")


@contextmanager
def locked(folder: str) -> Iterator[None]:
    """Holds off other processes and threads that lock this real path. A holder may ask again."""
    holder = get_ident(), folder
    if holder in _held or sys.platform == "emscripten":  # a browser runs one thread, alone
        yield
        return

    from filelock import FileLock, Timeout

    try:
        lock = FileLock(_lock_file(folder)).acquire(_PATIENCE_SECONDS, poll_interval=0.01)
    except Timeout:
        raise LettrierError(_("another command is writing Lettrier's data: try again")) from None
    with lock:
        _held.add(holder)
        try:
            yield
        finally:
            _held.discard(holder)
