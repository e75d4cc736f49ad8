"""The cache of compiled lexicons: one file each, mapped into memory, rebuilt when in doubt.

A file is a line with its format and source, a line with the checksum of the rest, a line that
lists the sections, and the sections, each followed by room for house words.
"""

import gc
import mmap
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import BinaryIO

from solver.errors import LettrierError
from solver.files import write_atomically
from solver.folders import cache_folders, writable
from solver.version import __version__

FORMAT = 3
SUFFIX = ".index"
_HEADER = 1024
_ROOM = 1 << 16
_DAY = 86_400

Sections = dict[str, memoryview]


class Image:
    """A compiled lexicon's sections. Writing to them changes this process's copy only."""

    def __init__(self, content: memoryview) -> None:
        self.sections: Sections = {}
        self._with_room: Sections = {}
        for entry in bytes(content[:_HEADER]).decode().split("\n")[2].split():
            name, kind, start, size = entry.split(":")
            whole = content[int(start) : int(start) + int(size) + _ROOM]
            self._with_room[name] = whole.cast("i") if kind == "i" else whole
            self.sections[name] = self._with_room[name][: int(size) // (4 if kind == "i" else 1)]

    def extend(self, name: str, more: memoryview) -> None:
        """Lengthens a section, once: in place if there is room, else in a copy."""
        section, whole = self.sections[name], self._with_room[name]
        if len(section) + len(more) > len(whole):
            whole = memoryview(bytearray(section) + bytes(more.nbytes))
            whole = whole.cast("i") if section.format == "i" else whole
        whole[len(section) : len(section) + len(more)] = more
        self.sections[name] = whole[: len(section) + len(more)]


def gzip_fingerprint(path: str) -> str:
    """A gzip file ends with the checksum and size of its content, so little need be read."""
    with open(path, "rb") as file:
        file.seek(-8, os.SEEK_END)
        return file.read().hex()


def _built(build: Callable[[], Sections]) -> Sections:
    collecting = gc.isenabled()
    gc.disable()  # millions of objects and no cycle: collecting would double the time
    try:
        return build()
    finally:
        if collecting:
            gc.enable()


def _title(fingerprint: str) -> bytes:
    return f"lettrier {__version__} cache {FORMAT} {sys.byteorder} {fingerprint}\n".encode()


def _chunks(sections: Sections, fingerprint: str) -> list[bytes | memoryview]:
    import zlib

    body: list[bytes | memoryview] = []
    entries = []
    start = _HEADER
    for name, section in sections.items():
        entries.append(f"{name}:{section.format}:{start}:{section.nbytes}")
        body += [section.cast("B"), bytes(_ROOM + -section.nbytes % 64)]
        start += section.nbytes + len(body[-1])
    title = _title(fingerprint)
    body.insert(0, f"{' '.join(entries)}\n".encode().ljust(_HEADER - len(title) - 9))
    checksum = 0
    for chunk in body:
        checksum = zlib.crc32(chunk, checksum)
    return [title, b"%08x\n" % checksum, *body]


def _is_sound(file: BinaryIO, path: str) -> bool:
    """Checks the checksum, unless that was done today and the file has not been touched since."""
    status = os.fstat(file.fileno())
    today = int(time.time() // _DAY)
    stamp = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino} {today}"
    with suppress(OSError), open(f"{path}.checked", "rb") as checked:
        if checked.read() == stamp.encode():
            return True
    import zlib

    expected, checksum = file.read(9), 0
    while chunk := file.read(1 << 18):
        checksum = zlib.crc32(chunk, checksum)
    if expected != b"%08x\n" % checksum:
        return False
    with suppress(OSError), open(f"{path}.checked", "wb") as stamped:
        stamped.write(stamp.encode())
    return True


def _mapped(path: str, fingerprint: str) -> Image | None:
    with suppress(OSError), open(path, "rb") as file:
        if file.readline(_HEADER) == _title(fingerprint) and _is_sound(file, path):
            return Image(memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)))
    return None


def _forgotten(folder: str) -> Iterator[str]:
    """Lexicons that have not been opened for two months, and what killed builds of 1.0.0 left."""
    for entry in os.scandir(folder):
        is_old = time.time() - entry.stat().st_mtime > 60 * _DAY
        if is_old and f"{SUFFIX}." in entry.name:
            yield from {entry.path, entry.path.removesuffix(".checked")}


def load(key: str | None, fingerprint: str, build: Callable[[], Sections]) -> Image:
    """The cached lexicon, built if need be. With no key or no folder, it lives in memory."""
    for folder in cache_folders() if key else ():
        path = os.path.join(folder, f"{key}{SUFFIX}")
        if image := _mapped(path, fingerprint):
            return image
        if writable(folder):
            with suppress(OSError):
                for forgotten in _forgotten(folder):
                    os.remove(forgotten)
            chunks = _chunks(_built(build), fingerprint)
            with suppress(LettrierError):  # a full disk, say: the answer does not need the cache
                write_atomically(path, chunks)
            return _mapped(path, fingerprint) or Image(memoryview(bytearray().join(chunks)))
    return Image(memoryview(bytearray().join(_chunks(_built(build), fingerprint))))


def discard(key: str) -> None:
    for folder in cache_folders():
        for ending in (SUFFIX, f"{SUFFIX}.checked"):
            with suppress(OSError):
                os.remove(os.path.join(folder, f"{key}{ending}"))
