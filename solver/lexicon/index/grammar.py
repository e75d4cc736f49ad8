"""What the shipped lexicon knows of a word: its readings, its lemmas' forms, its family."""

from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from solver.letters import fold, without
from solver.lexicon import flags
from solver.lexicon.index.image import Image
from solver.lexicon.index.lemma_lines import VERB_KINDS
from solver.lexicon.index.lemmas import LemmaLines

# Enough for all the words that a game looks at, and little memory on a phone.
_CACHED_LEMMAS = 2048
_CACHED_KIN = 4096


class Lemma(NamedTuple):
    spelling: str
    family: frozenset[str]  # itself, and the lemmas that it derives from
    # These three have an item for the word that is not a verb, then one for the verb.
    zipfs: tuple[float, ...]
    sources: tuple[str, ...]  # see `lemma_lines`
    traits: tuple[list[str], ...]  # labels and grammar: see dictionaries/README.md
    reformed: list[str]  # its spellings of 1990, in which a final * is any ending
    forms: list[tuple[str, str, str]]  # kind, spelling, folded
    playable: frozenset[str]

    @property
    def zipf(self) -> float:
        return max(self.zipfs)

    @property
    def is_equivocal(self) -> bool:
        """Whether it has a coarse sense that everybody knows, even if its usual one is innocent."""
        return "equivocal" in self.traits[False]

    def is_of_1990(self, spelling: str) -> bool:
        return any(
            spelling.startswith(form[:-1]) if form.endswith("*") else spelling == form
            for form in self.reformed
        )


class Grammar:
    def __init__(self, shipped: Image) -> None:
        self._lines = LemmaLines(shipped)
        self._lemma_at = lru_cache(maxsize=_CACHED_LEMMAS)(self._read_lemma)
        self.forms = lru_cache(maxsize=1)(self._find_forms)  # a verdict asks twice
        self.kin = lru_cache(maxsize=_CACHED_KIN)(self._find_kin)

    def _read_lemma(self, start: int) -> Lemma:
        cells = self._lines.line(start).split("\t")
        lemma, roots, zipfs, sources, traits, verb_traits, reformed, *fields = cells
        forms: list[tuple[str, str, str]] = []
        for field in fields:
            kind, _, spellings = field.partition(":")
            words = fold(spellings.replace("’", "'")).split()
            forms += zip(repeat(kind), spellings.split(), words, strict=False)
        playable = frozenset([folded for kind, _, folded in forms if flags.BY_KIND[kind]])
        return Lemma(
            spelling=lemma,
            family=frozenset([lemma, *roots.split()]),
            zipfs=tuple(map(float, zipfs.split())),
            sources=tuple(sources.split(" ")),
            traits=(traits.split(), verb_traits.split()),
            reformed=reformed.split(),
            forms=forms,
            playable=playable,
        )

    def lemmas(self, word: str) -> list[Lemma]:
        """The lemmas that have this folded word among their forms."""
        return [self._lemma_at(start) for start in self._lines.listing(word)]

    def _find_forms(self, word: str) -> list[tuple[Lemma, str, str]]:
        """Each lemma, kind and spelling that folds to this word."""
        return [
            (lemma, kind, spelling)
            for lemma in self.lemmas(word)
            for kind, spelling, folded in lemma.forms
            if folded == word
        ]

    def senses(self, word: str) -> list[Lemma]:
        """The lemmas that have this folded word among their playable forms."""
        return [lemma for lemma in self.lemmas(word) if word in lemma.playable]

    def zipfs_of(self, spelling: str) -> tuple[float | None, ...]:
        """A lemma's Zipf values as a non-verb and as a verb, None for what it is not."""
        for start in self._lines.listing(fold(spelling)):
            lemma, _roots, zipfs, sources, _usage = self._lines.outline(start)[2].split("\t", 4)
            if lemma == spelling:
                pairs = zip(zipfs.split(), sources.split(" "), strict=True)
                return tuple(float(zipf) if codes else None for zipf, codes in pairs)
        return None, None

    def _roots(self, word: str) -> set[tuple[str, bool]]:
        """A word's lemmas, and whether each is a verb. "boucher" is both a verb and a noun."""
        return {
            (lemma.spelling, kind in VERB_KINDS)
            for lemma in self.senses(word)
            for kind, _spelling, folded in lemma.forms
            if folded == word and flags.BY_KIND[kind]
        }

    def _find_kin(self, line: str) -> frozenset[str]:
        """The extensions of a word that are only other forms of its own lemmas.

        A word that the shipped lexicon lacks is taken to have just its plural in S.
        """
        roots = self._roots(line)
        own = self.senses(line)
        for spelling, _is_verb in roots:
            own += self.senses(fold(spelling))
        return frozenset(
            word
            for word in {f"{line}S"}.union(*(lemma.playable for lemma in own))
            if len(word) > len(line) and not without(line, word)
            if self._roots(word) <= roots
        )

    def probably_related(self, short: str, long: str) -> bool:
        """Whether each lemma that the longer word brings seems of the shorter one's family."""
        own = self.senses(short)
        family = set().union(*(lemma.family for lemma in own))
        # A feminine, a plural or a participle may be a noun in its own right: "portée".
        inflected = {spelling for lemma in own for _kind, spelling, _word in lemma.forms}
        brought = [lemma for lemma in self.senses(long) if lemma not in own]
        return bool(self.senses(long)) and all(
            not family.isdisjoint(lemma.family)
            or (lemma.spelling in inflected and lemma.forms[0][0] in ("noun", "adjective"))
            for lemma in brought
        )
