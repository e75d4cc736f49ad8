"""What the shipped lexicon knows of a word: its readings, its lemmas' forms, its family."""

from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from solver.letters import fold
from solver.lexicon import flags
from solver.lexicon.index.image import Image
from solver.lexicon.index.lemmas import LemmaLines

_PREFIXES = ("RE", "R", "DE", "DES", "IN", "IM", "PRE", "SUR", "EN", "EM", "CO", "MAL", "ANTI")
_SUFFIXES = ("EUR", "EUSE", "EUX", "AGE", "MENT", "EMENT", "ABLE", "ETTE", "IER", "ERIE", "ER")


class Lemma(NamedTuple):
    spelling: str
    root: str  # the lemma that it derives from, if known
    zipf: float
    forms: list[tuple[str, str, str]]  # kind, spelling, folded
    playable: frozenset[str]


class Grammar:
    def __init__(self, shipped: Image) -> None:
        self._lines = LemmaLines(shipped)
        self._lemma_at = lru_cache(maxsize=2048)(self._read_lemma)
        self._family = lru_cache(maxsize=256)(self._find_family)
        self.kin = lru_cache(maxsize=4096)(self._find_kin)

    def _read_lemma(self, start: int) -> Lemma:
        lemma, root, zipf, *fields = self._lines.line(start).split("\t")
        forms: list[tuple[str, str, str]] = []
        for field in fields:
            kind, _, spellings = field.partition(":")
            words = fold(spellings.replace("’", "'")).split()
            forms += zip(repeat(kind), spellings.split(), words, strict=False)
        playable = frozenset([folded for kind, _, folded in forms if flags.BY_KIND[kind]])
        return Lemma(lemma, root, float(zipf), forms, playable)

    def lemmas(self, word: str) -> list[Lemma]:
        """The lemmas that have this folded word among their forms."""
        return list(map(self._lemma_at, self._lines.listing(word)))

    def _find_kin(self, word: str) -> frozenset[str]:
        """The words that share a lemma with this one. For a word that we lack: its plural."""
        kin = [lemma.playable for lemma in self.lemmas(word) if word in lemma.playable]
        return frozenset().union(*kin) or frozenset((word, f"{word}S"))

    def _stems(self, word: str) -> set[str]:
        lemmas = (lemma for lemma in self.lemmas(word) if word in lemma.playable)
        return {fold(s) for lemma in lemmas for s in (lemma.spelling, lemma.root) if s} or {word}

    def _find_family(self, word: str) -> set[str]:
        """Its lemmas and their roots, and what the common affixes make of them."""
        family: set[str] = set()
        for stem in self._stems(word):
            family.update(prefix + stem for prefix in ("", *_PREFIXES))
            if len(bare := stem.removesuffix("ER").removesuffix("E")) >= 3:
                family.update(start + end for start in (bare, bare + bare[-1]) for end in _SUFFIXES)
        return family

    def probably_related(self, short: str, long: str) -> bool:
        """Whether the longer word seems to derive from the shorter, or both from one root."""
        return not self._family(short).isdisjoint(self._stems(long))
