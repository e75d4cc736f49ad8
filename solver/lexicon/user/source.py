"""What a name or path stands for: the shipped lexicon, an imported list, or any list file."""

import os
from collections.abc import Set
from functools import cache
from typing import TYPE_CHECKING

from solver.errors import InputError, excerpt
from solver.files import StrPath, cannot_read, shown_path
from solver.i18n import _, percent
from solver.letters import MOST_LETTERS, SHORTEST_WORD, fold, is_word
from solver.lexicon.index import sources, store
from solver.lexicon.index.corpus import shipped_corpus
from solver.lexicon.index.image import Image, Sections
from solver.progress import warn
from solver.stored import StoredFormat

if TYPE_CHECKING:
    from solver.lexicon.importer.report import ListReport

FORMAT = StoredFormat("lexicon", 1)
ORIGIN = "# from "
MUCH_SKIPPED = 20
"""From this percentage, a list file is warned of at each use, and not only the first."""


def read_imported(path: str) -> tuple[list[str], str]:
    """An imported lexicon's lines of words, and the name of the file that they came from."""
    lines = FORMAT.read(path)
    origin = next((line[len(ORIGIN) :] for line in lines[:3] if line.startswith(ORIGIN)), "")
    return [line for line in lines if line.strip() and line[0] != "#"], origin


def _imported_words(path: str) -> list[str]:
    """They may have been edited by hand."""
    words = [word.strip() for word in fold("\n".join(read_imported(path)[0])).split("\n")]
    for word in words:
        if not is_word(word) or not SHORTEST_WORD <= len(word) <= MOST_LETTERS:
            said = _("{file}: “{text}” is not a word of 2 to 32 letters")
            raise InputError(said.format(file=shown_path(path), text=excerpt(word)))
    return words


def read_list(
    path: StrPath, *, column: str | None = None, keep_capitalised: bool = False
) -> tuple[Set[str], "ListReport"]:
    from solver.lexicon.importer.wordlist import read_word_list

    shipped = cache(shipped_corpus)  # opened only if a table's columns must be told apart
    return read_word_list(
        path, lambda cell: shipped().id_of(fold(cell)) >= 0, column, keep_capitalised
    )


def _compile_file(path: str) -> Sections:
    """For a list that is used without being imported, and so has no other report."""
    from solver.lexicon.index.compiler import compile_list

    words, report = read_list(path)
    lost = [s for s in report.skipped if s.reason not in ("header", "comment", "duplicate")]
    if lost:
        said, why = _("{said}; skipped: {entries}"), _("; ").join(s.describe() for s in lost)
        warn(said.format(said=shown_path(path), entries=why))
    for note in report.notes:
        warn(_("{file}: {why}").format(file=shown_path(path), why=note))
    sections = compile_list(words, sources.load_shipped())
    count = sum(skipped.entries for skipped in lost)
    if (share := 100 * count // (count + len(words))) >= MUCH_SKIPPED:
        sections["skipped"] = memoryview(bytearray([share]))
    return sections


def _status(path: str) -> os.stat_result:
    try:
        return os.stat(path)
    except OSError as error:
        raise cannot_read(path, error) from None


class Source:
    """A lexicon's origin. Making one checks that it exists, and reads nothing."""

    def __init__(self, name_or_path: StrPath, *, importing: bool = False) -> None:
        self.name = os.fspath(name_or_path)
        self.path: str | None = None
        self.is_installed = False
        named = isinstance(name_or_path, str) and sources.is_name(name_or_path)
        if named and self.name.lower() in (sources.SHIPPED, *sources.in_use):
            self.name = self.name.lower()
        elif named and (importing or os.path.isfile(sources.installed_path(self.name))):
            self.name = self.name.lower()
            self.path, self.is_installed = sources.installed_path(self.name), True
        elif named and not os.path.exists(self.name):
            said = _("no lexicon or file is named “{name}”: see “lettrier dict list”")
            raise InputError(said.format(name=excerpt(self.name)))
        else:
            self.path = os.path.expanduser(self.name)
            _status(self.path)

    def load(self, draft: str | None = None) -> Image:
        """Its compiled form, from the cache unless the source has changed.

        `draft` is a file that is about to be renamed as this imported lexicon.
        """
        if self.path is None:
            return sources.in_use.get(self.name) or sources.load_shipped()
        status = _status(path := draft or self.path)
        changed = 0 if self.is_installed else status.st_ctime_ns  # which a renaming changes
        stamp = f" {status.st_size} {status.st_mtime_ns} {changed} {status.st_ino}"
        key = cache_key(self.path) if os.path.isfile(path) else None  # a pipe is read only once
        image = store.load(key, sources.shipped_fingerprint() + stamp, lambda: self._compile(path))
        if "skipped" in image.sections:
            said = _("{file}: {percent} of it is skipped: see “lettrier dict add --dry-run”")
            warn(said.format(file=shown_path(path), percent=percent(image["skipped"][0] / 100)))
        return image

    def _compile(self, path: str) -> Sections:
        from solver.lexicon.index.compiler import compile_list

        if not self.is_installed:
            return _compile_file(path)
        return compile_list(_imported_words(path), sources.load_shipped())


def cache_key(path: str) -> str:
    import zlib

    return f"list-{zlib.crc32(os.fsencode(os.path.abspath(path))):08x}"
