"""What a name or path stands for: the shipped lexicon, an imported list, or any list file."""

import os
from collections.abc import Set
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from solver.decoding import chosen_encoding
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
_HEAD_LINES = 3  # the origin is looked for within these, in case a line was added by hand


class Imported(NamedTuple):
    """An imported lexicon, as it is stored."""

    words: list[str]  # its lines, which may have been edited by hand
    origin: str  # the name of the file that they came from


def read_imported(path: str) -> Imported:
    lines = FORMAT.read(path)
    origins = (line.removeprefix(ORIGIN) for line in lines[:_HEAD_LINES] if line.startswith(ORIGIN))
    words = [line for line in lines if line.strip() and not line.startswith("#")]
    return Imported(words, origin=next(origins, ""))


def _imported_words(path: str) -> list[str]:
    """An imported lexicon's words, folded and checked, since they may have been edited by hand."""
    folded = fold("\n".join(read_imported(path).words))
    words = [word.strip() for word in folded.split("\n")]
    for word in words:
        if not is_word(word) or not SHORTEST_WORD <= len(word) <= MOST_LETTERS:
            template = _("{file}: “{text}” is not a word of 2 to 32 letters")
            raise InputError(template.format(file=shown_path(path), text=excerpt(word)))
    return words


def read_list(
    path: StrPath,
    *,
    column: str | None = None,
    keep_capitalised: bool = False,
    encoding: str | None = None,
) -> tuple[Set[str], "ListReport"]:
    """The folded words of a user's file, and the report on how it was read."""
    from solver.lexicon.importer.wordlist import read_word_list

    shipped = cache(shipped_corpus)  # opened only if a table's columns must be told apart

    def is_french(cell: str) -> bool:
        return shipped().id_of(fold(cell)) >= 0

    return read_word_list(path, is_french, column, keep_capitalised, encoding)


def _compile_file(path: str, encoding: str | None) -> Sections:
    """Compiles a list that is used without being imported. What it loses is told in warnings."""
    from solver.lexicon.index.compiler import compile_list

    words, report = read_list(path, encoding=encoding)
    harmless = ("header", "comment", "ending", "duplicate")
    lost = [skipped for skipped in report.skipped if skipped.reason not in harmless]
    if lost:
        entries = _("; ").join(skipped.describe() for skipped in lost)
        warn(_("{said}; skipped: {entries}").format(said=shown_path(path), entries=entries))
    for note in report.notes:
        warn(_("{file}: {why}").format(file=shown_path(path), why=note))
    sections = compile_list(words, sources.load_shipped())
    count = sum(skipped.entries for skipped in lost)
    percentage = 100 * count // (count + len(words))
    if percentage >= MUCH_SKIPPED:
        sections["skipped"] = memoryview(bytearray([percentage]))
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
        self.encoding = chosen_encoding()  # taken now, since `load` may run in another thread
        named = isinstance(name_or_path, str) and sources.is_name(name_or_path)
        if named and self.name.lower() in (sources.SHIPPED, *sources.in_use):
            self.name = self.name.lower()
        elif named and (importing or os.path.isfile(sources.installed_path(self.name))):
            self.name = self.name.lower()
            self.path, self.is_installed = sources.installed_path(self.name), True
        elif named and not os.path.exists(self.name):
            template = _("no lexicon or file is named “{name}”: see “lettrier dict list”")
            raise InputError(template.format(name=excerpt(self.name)))
        else:
            self.path = os.path.expanduser(self.name)
            _status(self.path)

    def load(self, draft: str | None = None) -> Image:
        """Its compiled form, from the cache unless the source has changed.

        `draft` is a file that is about to be renamed as this imported lexicon.
        """
        if self.path is None:
            return sources.in_use.get(self.name) or sources.load_shipped()
        path = draft or self.path
        status = _status(path)
        # A draft's ctime changes when it is renamed, so an imported lexicon's is left out.
        changed = 0 if self.is_installed else status.st_ctime_ns
        stamp = f" {status.st_size} {status.st_mtime_ns} {changed} {status.st_ino}"
        if self.encoding and not self.is_installed:
            stamp += f" {self.encoding}"
        key = cache_key(self.path) if os.path.isfile(path) else None  # a pipe is read only once
        image = store.load(key, sources.shipped_fingerprint() + stamp, lambda: self._compile(path))
        if "skipped" in image.sections:
            template = _("{file}: {percent} of it is skipped: see “lettrier dict add --dry-run”")
            warn(template.format(file=shown_path(path), percent=percent(image["skipped"][0] / 100)))
        return image

    def _compile(self, path: str) -> Sections:
        from solver.lexicon.index.compiler import compile_list

        if not self.is_installed:
            return _compile_file(path, self.encoding)
        return compile_list(_imported_words(path), sources.load_shipped())


def cache_key(path: str) -> str:
    import zlib

    return f"list-{zlib.crc32(os.fsencode(os.path.abspath(path))):08x}"
