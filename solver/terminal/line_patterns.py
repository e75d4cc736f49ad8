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

_WORD, _STEM = "\x01", "\x02"


class LinePatterns:
    def __init__(
        self, corpus: Corpus, judge: Callable[[str], Verdict], line: Callable[[Verdict], str]
    ) -> None:
        self._corpus, self._judge, self._line = corpus, judge, line
        self._lemmas = LemmaLines(load_shipped())
        self._stem_at = lru_cache(maxsize=256)(self._read_stem)
        self._patterns: dict[tuple[object, ...], str] = {}

    def _read_stem(self, start: int) -> tuple[str, int, str]:
        """The stem, its folded length, and what else all the lemma's readings follow from."""
        stem, paradigm, head = self._lemmas.outline(start)
        return stem, len(fold(stem)), f"{paradigm} " + head[len(stem) :].partition("\t")[0]

    def _pattern(self, word: str, stem: str) -> str:
        verdict, size = self._judge(word), len(stem)
        readings = tuple(
            one._replace(spelling=_STEM + one.spelling[size:], lemma=_STEM + one.lemma[size:])
            for one in verdict.readings
        )
        blank = _WORD * len(word)  # the length is part of the verdict
        return self._line(replace(verdict, word=blank, readings=readings)).replace(blank, _WORD)

    def line(self, word: str) -> str:
        corpus = self._corpus
        index, starts = corpus.id_of(word), self._lemmas.listing(word)
        if index < 0 or len(starts) != 1 or word in corpus.house:
            return self._line(self._judge(word))
        stem, size, paradigm = self._stem_at(starts[0])
        length = len(word) >= JARNAC_LENGTHS.start, len(word) >= JARNAC_LENGTHS.stop
        key = paradigm, word[size:], corpus.flags[index], length
        if not (known := self._patterns.get(key)):
            known = self._patterns[key] = self._pattern(word, stem)
        return known.replace(_WORD, word).replace(_STEM, stem)
