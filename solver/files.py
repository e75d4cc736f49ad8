"""Reading users' files however they were saved, and writing files that are never half written."""

import errno
import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from solver.decoding import chosen_encoding, decode, decode_stored, tidied
from solver.errors import ChangedError, InputError, LettrierError, excerpt
from solver.folders import locked
from solver.i18n import N_, _, number

StrPath = str | os.PathLike[str]

MOST_STORED_BYTES = 250_000_000
_CAUSES = {
    errno.ENOENT: N_("no such file or folder"),
    errno.ENOTDIR: N_("part of its path is not a folder"),
    errno.EISDIR: N_("it is a folder"),
    errno.EACCES: N_("permission denied"),
    errno.EROFS: N_("the disk is read-only"),
    errno.ENOSPC: N_("the disk is full"),
}
_OLD_DRAFT_SECONDS = 600


def shown_path(path: StrPath) -> str:
    return excerpt(os.fspath(path), 200)


@contextmanager
def naming(path: StrPath) -> Iterator[None]:
    """Puts a file's name before any complaint about its content."""
    try:
        yield
    except InputError as error:
        raise type(error)(_("{file}: {why}").format(file=shown_path(path), why=error)) from None


def _cause(error: OSError) -> str:
    return _(_CAUSES[error.errno]) if error.errno in _CAUSES else error.strerror or str(error)


def cannot_read(path: StrPath, error: OSError) -> InputError:
    return InputError(
        _("cannot read {file}: {cause}").format(file=shown_path(path), cause=_cause(error))
    )


def cannot_write(path: StrPath, error: OSError) -> LettrierError:
    return LettrierError(
        _("cannot write {file}: {cause}").format(file=shown_path(path), cause=_cause(error))
    )


def read_bytes(path: StrPath, most: int) -> bytes:
    try:
        if path == "-":
            content = sys.stdin.buffer.read(most + 1)
        else:
            with open(path, "rb") as file:
                content = file.read(most + 1)
    except OSError as error:
        raise cannot_read(path, error) from None
    if len(content) > most:
        raise InputError(
            _("{file} is too large: the limit is {most} bytes").format(
                file=shown_path(path), most=number(most)
            )
        )
    return content


def read_text(path: StrPath, *, most: int = 1_000_000) -> str:
    """A user's text file of at most `most` bytes; "-" is standard input. --encoding applies."""
    return decode(read_bytes(path, most), shown_path(path), chosen_encoding()).text


def read_stored(path: StrPath) -> str:
    """One of Lettrier's own files, which --encoding is not about."""
    return decode_stored(read_bytes(path, MOST_STORED_BYTES), shown_path(path)).text


@contextmanager
def changing(path: StrPath) -> Iterator[str]:
    """Holds off other writers, making the folder if need be. Gives the file's real path."""
    target = os.path.realpath(path)
    try:
        os.makedirs(os.path.dirname(target), exist_ok=True)
        with locked(os.path.dirname(target)):
            yield target
    except OSError as error:
        raise cannot_write(path, error) from None


def _is_dead_draft(entry: os.DirEntry[str], name: str) -> bool:
    """A draft is written under its folder's lock, so any that the holder finds is a dead one."""
    if re.fullmatch(r"lettrier-[0-9a-f]{16}\.unfinished", entry.name):
        return True
    # An older Lettrier named a draft after its file, and took no lock: only its age tells.
    if re.fullmatch(rf"{re.escape(name)}\.[0-9a-f]{{8}}\.unfinished", entry.name):
        return time.time() - entry.stat().st_mtime > _OLD_DRAFT_SECONDS
    return False


def _remove_drafts(folder: str, name: str) -> None:
    for entry in os.scandir(folder):
        with suppress(OSError):
            if _is_dead_draft(entry, name):
                os.remove(entry)


def write_atomically(
    path: StrPath,
    chunks: Iterable[bytes | memoryview],
    trial: Callable[[str], object] | None = None,
    *,
    private: bool = False,
) -> None:
    """Writes a file so that readers see the old one or the new one, whole.

    Links and permissions are kept, but a `private` file is for its owner alone.
    `trial` is given the finished draft's path: if it fails, the old file stays.
    """
    with changing(path) as target:
        folder, name = os.path.split(target)
        with suppress(OSError):
            _remove_drafts(folder, name)
        draft = os.path.join(folder, f"lettrier-{os.urandom(8).hex()}.unfinished")
        try:
            opener = partial(os.open, mode=0o600 if private else 0o666)
            with open(draft, "xb", opener=opener) as file:
                file.writelines(chunks)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                os.chmod(draft, 0o600 if private else os.stat(target).st_mode)
            if trial:
                trial(draft)
            os.replace(draft, target)
        finally:
            with suppress(OSError):
                os.remove(draft)


def write_text(path: StrPath, text: str, *, over: str | None = None) -> None:
    """Writes UTF-8 atomically; with `over`, only if the file still holds that text.

    `over` is what was last read or written, and "" for a file that was missing or blank.
    """
    with changing(path) as target:
        if over is not None and not _still_holds(target, over):
            said = _("{file} was changed by something else meanwhile: nothing was written")
            raise ChangedError(said.format(file=shown_path(path)))
        write_atomically(path, [text.encode(errors="replace")])


def _still_holds(path: str, text: str) -> bool:
    content = read_bytes(path, MOST_STORED_BYTES) if os.path.exists(path) else b""
    if content == text.encode(errors="replace"):
        return True
    held = decode(content, shown_path(path), chosen_encoding()).text if content else ""
    both_blank = not held.strip() and not text.strip()
    return both_blank or held == tidied(text)
