"""The lines of a long list of verdicts, without judging each word in full.

Two listed words of one lemma each get the same line, but for their spellings, if they have the
same flags and length and the same ending in the same paradigm. So the first is judged and worded
as usual, and its line becomes the pattern of the others. Nothing is worded here.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from solver.letters import fold
from solver.lexicon.flags import JARNAC_LENGTHS
from solver.lexicon.index.corpus import Corpus
from solver.lexicon.index.lemmas import LemmaLines
from solver.lexicon.index.sources import load_shipped
from solver.lexicon.verdicts.verdict import Verdict

# In a pattern, these stand for the word and for its stem. No verdict holds them.
_WORD = "\x01"
_STEM = "\x02"


class LinePatterns:
    def __init__(
        self, corpus: Corpus, judge: Callable[[str], Verdict], line: Callable[[Verdict], str]
    ) -> None:
        self._corpus = corpus
        self._judge = judge
        self._line = line
        self._lemmas = LemmaLines(load_shipped())
        self._stem_at = lru_cache(maxsize=256)(self._read_stem)
        self._patterns: dict[tuple[object, ...], str] = {}

    def _read_stem(self, start: int) -> tuple[str, int, str]:
        """The stem, its folded length, and what else all the lemma's readings follow from."""
        stem, paradigm, head = self._lemmas.outline(start)
        after_stem, _roots, zipfs, sources, usage = head[len(stem) :].split("\t", 4)
        # A lemma that is both a noun and a verb is read first as the commoner of the two.
        both = zipfs if all(sources.split(" ")) else ""
        return stem, len(fold(stem)), f"{paradigm} {after_stem} {both} {usage}"

    def _pattern(self, word: str, stem: str) -> str:
        """The word's line, with placeholders for the word and its stem."""
        verdict = self._judge(word)
        size = len(stem)
        readings = tuple(
            reading._replace(
                spelling=_STEM + reading.spelling[size:], lemma=_STEM + reading.lemma[size:]
            )
            for reading in verdict.readings
        )
        blank = _WORD * len(word)  # the length is part of the verdict
        return self._line(replace(verdict, word=blank, readings=readings)).replace(blank, _WORD)

    def line(self, word: str) -> str:
        corpus = self._corpus
        index = corpus.id_of(word)
        starts = self._lemmas.listing(word)
        if index < 0 or len(starts) != 1 or word in corpus.house:
            return self._line(self._judge(word))
        stem, size, paradigm = self._stem_at(starts[0])
        is_too_short = len(word) < JARNAC_LENGTHS.start
        is_too_long = len(word) >= JARNAC_LENGTHS.stop
        key = paradigm, word[size:], corpus.flags[index], is_too_short, is_too_long
        pattern = self._patterns.get(key)
        if pattern is None:
            pattern = self._pattern(word, stem)
            self._patterns[key] = pattern
        return pattern.replace(_WORD, word).replace(_STEM, stem)
