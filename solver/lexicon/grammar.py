"""What the shipped lexicon knows of a word: its readings, its lemmas' forms, its family."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from solver.letters import fold
from solver.lexicon import flags

if TYPE_CHECKING:
    from solver.lexicon.corpus import Corpus

_LONGEST_LINE = 4096
_PREFIXES = ("RE", "R", "DE", "DES", "IN", "IM", "PRE", "SUR", "EN", "EM", "CO", "MAL", "ANTI")
_SUFFIXES = ("EUR", "EUSE", "EUX", "AGE", "MENT", "EMENT", "ABLE", "ETTE", "IER", "ERIE", "ER", "E")


class Lemma(NamedTuple):
    spelling: str
    root: str  # the lemma that it derives from, if known
    zipf: float
    forms: list[tuple[str, str, str]]  # kind, spelling, folded


class Grammar:
    def __init__(self, shipped: "Corpus") -> None:
        self._shipped = shipped
        self.kin = lru_cache(maxsize=4096)(self._kin)

    def lemmas(self, word: str) -> Iterator[Lemma]:
        """The lemmas that have this folded word among their forms."""
        key = self._shipped.keys.get(word)
        if key is None:
            return
        sections = self._shipped.sections
        first, end = sections["reading_starts"][key : key + 2]
        for start in sections["reading_lines"][first:end]:
            line = bytes(sections["lemmas"][start : start + _LONGEST_LINE]).partition(b"\n")[0]
            lemma, root, zipf, *fields = line.decode().split("\t")
            forms = []
            for field in fields:
                kind, _, spellings = field.partition(":")
                pairs = zip(spellings.split(), fold(spellings).split(), strict=True)
                forms += [(kind, spelling, folded.replace("’", "'")) for spelling, folded in pairs]
            yield Lemma(lemma, root, float(zipf), forms)

    def _playable_lemmas(self, word: str) -> list[Lemma]:
        return [
            lemma
            for lemma in self.lemmas(word)
            if any(folded == word and flags.BY_KIND[kind] for kind, _, folded in lemma.forms)
        ]

    def _kin(self, word: str) -> frozenset[str]:
        """The words that share a lemma with this one. For a word that we lack: its plural."""
        lemmas = self._playable_lemmas(word)
        if not lemmas:
            return frozenset((word, f"{word}S"))
        return frozenset(folded for lemma in lemmas for _, _, folded in lemma.forms)

    def _stems(self, word: str) -> set[str]:
        lemmas = self._playable_lemmas(word)
        return {fold(s) for lemma in lemmas for s in (lemma.spelling, lemma.root) if s} or {word}

    def probably_related(self, short: str, long: str) -> bool:
        """Whether the longer word seems to derive from the shorter, or both from one root."""
        stems, others = self._stems(short), self._stems(long)
        if stems & others:
            return True
        for stem in stems:
            bare = stem.removesuffix("ER").removesuffix("E")
            derived = {prefix + stem for prefix in _PREFIXES}
            if len(bare) >= 3:
                derived.update(
                    start + end for start in (bare, bare + bare[-1]) for end in _SUFFIXES
                )
            if derived & others:
                return True
        return False
