"""Compiles a plain word list, which borrows grammar and frequencies from the shipped lexicon."""

from collections.abc import Collection, Set
from functools import cache

from solver import progress
from solver.files import StrPath, shown_path
from solver.i18n import _
from solver.kernels.engine import Engine
from solver.letters import MOST_LETTERS, fold
from solver.lexicon import flags
from solver.lexicon.importer.wordlist import ListReport, read_word_list
from solver.lexicon.index import familiarity
from solver.lexicon.index.compiler import compile_words
from solver.lexicon.index.corpus import Corpus
from solver.lexicon.index.sources import SHIPPED, Source
from solver.lexicon.index.store import Sections


def _shipped() -> Corpus:
    return Corpus(Source(SHIPPED), Engine("interpreted"), {})


def read_list(
    path: StrPath, *, column: str | None = None, keep_capitalised: bool = False
) -> tuple[Set[str], ListReport]:
    shipped = cache(_shipped)  # opened only if a table's columns must be told apart
    return read_word_list(
        path,
        lambda cell: shipped().id_of(fold(cell)) >= 0,
        column=column,
        keep_capitalised=keep_capitalised,
    )


def compile_list(words: Collection[str]) -> Sections:
    shipped = _shipped()
    with progress.task(_("Preparing the lexicon, this time only")) as advance:
        unchecked = [
            familiarity.UNATTESTED << 8 | flags.by_length(size) for size in range(MOST_LETTERS + 1)
        ]
        traits = {word: unchecked[len(word)] for word in words}
        for index, word in enumerate(str(shipped.text, "ascii").split()):
            if word in traits:
                traits[word] = shipped.familiarity[index] << 8 | shipped.flags[index]
        return compile_words(traits, traits, advance)[0]


def compile_file(path: str) -> Sections:
    """For a list that is used without being imported, and so has no other report."""
    words, report = read_list(path)
    dropped = [s.describe() for s in report.skipped if s.reason not in ("header", "duplicate")]
    if dropped:
        progress.warn(
            _("{said}; skipped: {entries}").format(
                said=shown_path(path), entries=_("; ").join(dropped)
            )
        )
    return compile_list(words)
