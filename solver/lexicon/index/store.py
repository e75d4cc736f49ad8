"""The cache of compiled lexicons: one file each, mapped into memory, rebuilt when in doubt.

A file is a line with its format and source, a line with the checksum of the rest, a line that
lists the sections, and the sections, each followed by room for house words.
"""

import os
import sys
import time
from _thread import RLock
from collections.abc import Callable
from contextlib import suppress
from typing import BinaryIO

from solver import progress
from solver.errors import LettrierError
from solver.files import write_atomically
from solver.folders import cache_folder, cache_folders, writable
from solver.i18n import _
from solver.lazy import held_across_forks, uncollected
from solver.lexicon.index.image import Image, Sections, typed
from solver.version import __version__

FORMAT = 9
SUFFIX = ".index"
_NOTE = ".checked"  # ends the name of a small file that says when a lexicon was last checked
_HEADER = 1024  # the bytes that the three lines are padded to
_ROOM = 1 << 13  # the bytes left after each section, for house words
_ALIGNMENT = 64  # each section starts on a cache line
_CHECKSUM_LINE = b"%08x\n"
_CHECKSUM_SIZE = len(_CHECKSUM_LINE % 0)
_CHUNK = 1 << 18  # the bytes that are read at a time, to check a file in little memory
_GZIP_TRAILER = 8  # the bytes of a checksum and a size
_DAY = 86_400
_FORGOTTEN_AFTER = 60 * _DAY

_building = held_across_forks(RLock())


class _FileImage(Image):
    """The sections of a file's content."""

    def __init__(self, content: memoryview) -> None:
        super().__init__({})
        self.starts: dict[str, int] = {}
        for entry in bytes(content[:_HEADER]).decode().split("\n")[2].split():
            name, kind, start, size = entry.split(":")
            self.starts[name] = int(start)
            self.sections[name] = typed(content[int(start) : int(start) + int(size)], kind)


class _MappedImage(_FileImage):
    """A file mapped into memory. It stays open, so it still works once the cache is emptied."""

    def __init__(self, file: BinaryIO) -> None:
        self._descriptor = -1
        super().__init__(_mapping(file.fileno()))
        self._descriptor = os.dup(file.fileno())

    def __del__(self, close: Callable[[int], None] = os.close) -> None:
        if self._descriptor >= 0:
            close(self._descriptor)

    def private(self, name: str, more: int) -> memoryview:
        """Maps the file again, so that only the pages that are written to get copied."""
        section, start = self[name], self.starts[name]
        if more * section.itemsize > _ROOM:
            return super().private(name, more)
        end = start + section.nbytes + more * section.itemsize
        return typed(_mapping(self._descriptor)[start:end], section.format)


def _mapping(descriptor: int) -> memoryview:
    import mmap

    return memoryview(mmap.mmap(descriptor, 0, access=mmap.ACCESS_COPY))


def gzip_fingerprint(path: str) -> str:
    """The checksum and the size of a gzip file's content, which are its last bytes."""
    with open(path, "rb") as file:
        file.seek(-_GZIP_TRAILER, os.SEEK_END)
        return file.read().hex()


def _title(fingerprint: str) -> bytes:
    return f"lettrier {__version__} cache {FORMAT} {sys.byteorder} {fingerprint}\n".encode()


def file_chunks(sections: Sections, fingerprint: str) -> list[bytes | memoryview]:
    """The content of the file for these sections, in pieces so that none is copied."""
    import zlib

    body: list[bytes | memoryview] = []
    entries = []
    start = _HEADER
    for name, section in sections.items():
        entries.append(f"{name}:{section.format}:{start}:{section.nbytes}")
        padding = _ROOM + (-section.nbytes) % _ALIGNMENT
        body += [section.cast("B"), bytes(padding)]
        start += section.nbytes + padding
    title = _title(fingerprint)
    contents = f"{' '.join(entries)}\n".encode()
    body.insert(0, contents.ljust(_HEADER - len(title) - _CHECKSUM_SIZE))
    checksum = 0
    for chunk in body:
        checksum = zlib.crc32(chunk, checksum)
    return [title, _CHECKSUM_LINE % checksum, *body]


def _is_sound(file: BinaryIO, note: str) -> bool:
    """Checks the checksum, unless that was done today and the file has not been touched since."""
    status = os.fstat(file.fileno())
    today = int(time.time() // _DAY)
    stamp = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino} {today}"
    with suppress(OSError), open(note, "rb") as checked:
        if checked.read() == stamp.encode():
            return True
    import zlib

    expected = file.read(_CHECKSUM_SIZE)
    checksum = 0
    while chunk := file.read(_CHUNK):
        checksum = zlib.crc32(chunk, checksum)
    if expected != _CHECKSUM_LINE % checksum:
        return False
    with suppress(OSError):
        os.makedirs(os.path.dirname(note), exist_ok=True)
        with open(note, "wb") as stamped:
            stamped.write(stamp.encode())
    return True


def _opened(path: str, fingerprint: str, note: str = "") -> Image | None:
    with suppress(OSError), open(path, "rb") as file:
        is_current = file.readline(_HEADER) == _title(fingerprint)
        if is_current and _is_sound(file, note or path + _NOTE):
            with suppress(ImportError, OSError):
                return _MappedImage(file)
            file.seek(0)
            return _FileImage(memoryview(bytearray(file.read())))
    return None


def prebuilt(path: str, fingerprint: str) -> Image | None:
    """A file that was installed with the package, if it is sound and suits this machine."""
    return _opened(path, fingerprint, os.path.join(cache_folder(), f"installed{SUFFIX}{_NOTE}"))


def _remove(path: str) -> None:
    """Removes a compiled lexicon and its note, whichever of them is there."""
    for file in (path, path + _NOTE):
        with suppress(OSError):
            os.remove(file)


def _remove_forgotten(folder: str) -> None:
    """Removes the lexicons that nobody has opened for two months, and drafts that are as old.

    The note beside a lexicon tells, since it is written again on each day that it is opened.
    """
    for entry in os.scandir(folder):
        with suppress(OSError):
            is_old = time.time() - entry.stat().st_mtime > _FORGOTTEN_AFTER
            if is_old and f"{SUFFIX}." in entry.name:
                _remove(entry.path.removesuffix(_NOTE))


def _cached(key: str, fingerprint: str) -> Image | None:
    for folder in cache_folders():
        if image := _opened(os.path.join(folder, f"{key}{SUFFIX}"), fingerprint):
            return image
    return None


def _keep(key: str, chunks: list[bytes | memoryview]) -> None:
    """Writes the file in the first folder that takes it. If none does, that is only a warning."""
    failures = []
    for folder in filter(writable, cache_folders()):
        with suppress(OSError):
            _remove_forgotten(folder)
        try:
            return write_atomically(os.path.join(folder, f"{key}{SUFFIX}"), chunks)
        except LettrierError as error:
            failures.append(str(error))
    why = failures[0] if failures else _("cannot write in {folder}").format(folder=cache_folder())
    progress.warn(_("{why}; until that is mended, every run will be this slow").format(why=why))
    return None


def load(key: str | None, fingerprint: str, build: Callable[[], Sections]) -> Image:
    """The cached lexicon, built if need be. With no key or no folder, it lives in memory."""
    if key and (image := _cached(key, fingerprint)):
        return image
    with _building:  # threads that ask at once wait for the first
        if key and (image := _cached(key, fingerprint)):
            return image
        with uncollected():
            chunks = file_chunks(build(), fingerprint)
        if key:
            _keep(key, chunks)
            if image := _cached(key, fingerprint):
                return image
        return _FileImage(memoryview(bytearray().join(chunks)))


def discard(key: str) -> None:
    for folder in cache_folders():
        _remove(os.path.join(folder, f"{key}{SUFFIX}"))
