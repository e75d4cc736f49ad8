"""A compiled lexicon in parts, a section each, for a browser that fetches only what it needs.

A part is a header of eight bytes, which gives the section's format and size, then the section.
"""

import io
import os
import struct
from collections.abc import Mapping
from contextlib import suppress

from solver.errors import LettrierError
from solver.i18n import _
from solver.lexicon.index.image import Image, typed

_MARISA = ("keys", "ranks")
_HEADER = struct.Struct("<c3xI")


class MissingSectionError(LettrierError):
    """A part that is absent or damaged. Once it is there, the same call can be made again."""

    def __init__(self, lexicon: str, section: str) -> None:
        super().__init__(lexicon, section)
        self.lexicon = lexicon
        self.section = section

    @property
    def path(self) -> str:
        """The name of the part among a site's data."""
        return f"{self.lexicon}/{self.section}"

    def __str__(self) -> str:
        template = _("the part “{section}” of the lexicon “{lexicon}” is missing or damaged")
        return template.format(section=self.section, lexicon=self.lexicon)


def part_of(section: memoryview) -> bytes:
    return _HEADER.pack(section.format.encode(), section.nbytes) + section.tobytes()


def _section_in(part: io.BufferedIOBase, length: int) -> memoryview:
    """Read straight into its place: a phone's start waits for this."""
    kind, size = _HEADER.unpack(part.read(_HEADER.size))
    if _HEADER.size + size != length:
        raise ValueError(length)
    content = bytearray(size)
    part.readinto(content)
    return typed(memoryview(content), kind.decode())


def parts_of(image: Image) -> dict[str, bytes]:
    """Every part that is of use without marisa-trie, by name."""
    names = [*image.sections, *image.files]
    return {name: part_of(image[name]) for name in names if name not in _MARISA}


class Parts(Image):
    """An image that is read from parts: a mapping, or a folder of files. More may arrive later.

    A file is removed once it is read, since a browser's files take memory.
    """

    def __init__(self, lexicon: str, parts: Mapping[str, bytes] | str) -> None:
        super().__init__({})
        self._lexicon = lexicon
        self._parts = parts

    def _read(self, name: str) -> memoryview:
        if not isinstance(self._parts, str):
            return _section_in(io.BytesIO(self._parts[name]), len(self._parts[name]))
        path = os.path.join(self._parts, name)
        with open(path, "rb") as file:
            section = _section_in(file, os.path.getsize(path))
        os.remove(path)
        return section

    def __getitem__(self, name: str) -> memoryview:
        if name not in self.sections:
            with suppress(LookupError, OSError, ValueError, TypeError, struct.error):
                self.sections[name] = self._read(name)
            if name not in self.sections:
                raise MissingSectionError(self._lexicon, name)
        return self.sections[name]
