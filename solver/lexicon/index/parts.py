"""A compiled lexicon in parts, a section each, for a browser that fetches only what it needs.

A part is the section's format and the size of an item, a byte each, then its zlib stream. In
there the first bytes of all the items come first, then the second: that way they compress better.
"""

import os
import zlib
from collections.abc import Mapping
from contextlib import suppress

from solver.errors import LettrierError
from solver.i18n import _
from solver.lexicon.index.image import Image, typed

_MARISA = ("keys", "ranks")


class MissingSectionError(LettrierError):
    """A part that is absent or damaged. Once it is there, the same call can be made again."""

    def __init__(self, lexicon: str, section: str) -> None:
        super().__init__(lexicon, section)
        self.lexicon = lexicon
        self.section = section

    def __str__(self) -> str:
        template = _("the part “{section}” of the lexicon “{lexicon}” is missing or damaged")
        return template.format(section=self.section, lexicon=self.lexicon)


def _packed(section: memoryview) -> bytes:
    content, width = section.tobytes(), section.itemsize
    planes = b"".join(content[byte::width] for byte in range(width))
    return bytes([ord(section.format), width]) + zlib.compress(planes, zlib.Z_BEST_COMPRESSION)


def _unpacked(part: bytes) -> memoryview:
    kind, width = chr(part[0]), part[1]
    planes = zlib.decompress(memoryview(part)[2:])
    content = bytearray(len(planes))
    count = len(planes) // width
    for byte in range(width):
        content[byte::width] = planes[byte * count : (byte + 1) * count]
    return typed(memoryview(content), kind)


def parts_of(image: Image) -> dict[str, bytes]:
    """Every part that is of use without marisa-trie, by name."""
    return {name: _packed(image[name]) for name in image.sections if name not in _MARISA}


class Parts(Image):
    """An image that is read from parts: a mapping, or a folder of files. More may arrive later."""

    def __init__(self, lexicon: str, parts: Mapping[str, bytes] | str) -> None:
        super().__init__({})
        self._lexicon = lexicon
        self._parts = parts

    def _read(self, name: str) -> bytes:
        if not isinstance(self._parts, str):
            return self._parts[name]
        with open(os.path.join(self._parts, name), "rb") as file:
            return file.read()

    def __getitem__(self, name: str) -> memoryview:
        if name not in self.sections:
            with suppress(LookupError, OSError, ValueError, TypeError, ArithmeticError, zlib.error):
                self.sections[name] = _unpacked(self._read(name))
            if name not in self.sections:
                raise MissingSectionError(self._lexicon, name)
        return self.sections[name]
