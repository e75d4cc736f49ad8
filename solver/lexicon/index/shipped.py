"""Turns the shipped word data into the entries of the lexicon named "fr"."""

import gzip
import os

from solver.i18n import _
from solver.letters import MOST_LETTERS, fold
from solver.lexicon import flags
from solver.lexicon.index import familiarity
from solver.lexicon.index.compiler import compile_words
from solver.lexicon.index.image import Sections
from solver.lexicon.index.lemmas import lemma_sections
from solver.progress import Advance, task


def _lines(folder: str, name: str) -> list[str]:
    path = os.path.join(folder, name)
    with (gzip.open if name.endswith(".gz") else open)(path, "rb") as file:
        text: str = file.read().decode()
    return [line for line in text.splitlines() if line and not line.startswith("#")]


class _Frequencies:
    """Lexique's figures, as Zipf values."""

    def __init__(self, folder: str) -> None:
        self.forms: dict[str, float] = {}
        self.lemmas: dict[str, float] = {}
        self.roots: dict[str, str] = {}
        for line in _lines(folder, "frequencies.tsv.gz"):
            spelling, as_form, as_lemma, who_know, root = line.split("\t")
            self.forms[spelling] = familiarity.zipf(as_form)
            if as_lemma:
                self.lemmas[spelling] = familiarity.of_lemma(familiarity.zipf(as_lemma), who_know)
            if root:
                self.roots[spelling] = root


def _as_in_lexique(text: str) -> str:
    return text.replace("œ", "oe").replace("æ", "ae")


class _Entries:
    """Every folded form, with what all its readings add up to."""

    def __init__(self) -> None:
        self.rules: dict[str, int] = {}
        self.familiarity: dict[str, int] = {}
        self.lines: dict[str, list[int]] = {}
        self.offensive: set[str] = set()
        self.innocent: set[str] = set()

    def add(self, line: str, start: int, frequencies: _Frequencies, offensive: set[str]) -> None:
        lemma, *fields = _as_in_lexique(line).split("\t")
        of_lemma = frequencies.lemmas.get(lemma, 0.0)
        is_offensive = lemma in offensive
        is_everyday = of_lemma * familiarity.STEPS_PER_ZIPF >= familiarity.EVERYDAY_FROM
        for field in fields:
            kind, _colon, forms = field.partition(":")
            rules = flags.BY_KIND[kind]
            words = fold(forms.replace("’", "'")).split()
            for spelling, word in zip(forms.split(), words, strict=True):
                lines = self.lines.setdefault(word, [])
                if start not in lines:
                    lines.append(start)
                if not rules:
                    continue
                self.rules[word] = self.rules.get(word, 0) | rules
                known = familiarity.of_form(of_lemma, frequencies.forms.get(spelling, 0.0), kind)
                if is_offensive:
                    known = min(known, familiarity.KNOWN_FROM - 1)
                    self.offensive.add(word)
                elif is_everyday and kind != "literary":
                    self.innocent.add(word)
                if known > self.familiarity.get(word, 0):
                    self.familiarity[word] = known

    def traits(self) -> dict[str, int]:
        traits = {}
        tainted = self.offensive - self.innocent
        for word, rules in self.rules.items():
            if 2 <= len(word) <= MOST_LETTERS:
                known, marks = self.familiarity[word], flags.TRUSTED
                if word in tainted:
                    known, marks = min(known, familiarity.KNOWN_FROM - 1), flags.SURE
                marks |= rules & flags.by_length(len(word)) | familiarity.rarity_flags(known)
                traits[word] = known << 8 | marks
        return traits


def compile_shipped(folder: str) -> Sections:
    """The sections of any lexicon, and the lemma lines that give each entry its readings."""
    with task(_("Preparing the lexicon, this time only")) as advance:
        return _compile(folder, advance)


def _compile(folder: str, advance: Advance) -> Sections:
    frequencies = _Frequencies(folder)
    offensive = set(_lines(folder, "offensive.txt"))
    entries = _Entries()
    lemmas: list[tuple[str, str]] = []
    lines = _lines(folder, "words.txt.gz")
    for index, line in enumerate(lines):
        if not index % 4096:
            advance(0.05 + 0.3 * index / len(lines))
        entries.add(line, len(lemmas), frequencies, offensive)
        lemma, _tab, fields = line.partition("\t")
        root = frequencies.roots.get(_as_in_lexique(lemma), "")
        zipf = frequencies.lemmas.get(_as_in_lexique(lemma), 0.0)
        lemmas.append((f"{lemma}\t{root}\t{zipf:.1f}", fields))
    sections, ranked = compile_words(entries.traits(), lambda done: advance(0.35 + 0.6 * done))
    return sections | lemma_sections(lemmas, entries.lines, ranked)
