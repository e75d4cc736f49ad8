"""Where users' data and our caches live. Nothing here is created before it is needed."""

import os
import stat
import sys
from collections.abc import Iterator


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
