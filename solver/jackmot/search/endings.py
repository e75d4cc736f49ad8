"""Rows that start with many dots, answered as `whole_words` would, by a search of the text.

A walk of the trie tries every start of a word for those dots, which is slow when interpreted.
"""

import re

from solver.jackmot.rules.box import DOT, fits
from solver.kernels.jackmot.rows import ID_BITS, KNOWN_RANK, LAST_ID
from solver.letters import BY_CODE
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus

TIED = "*"
"""A dot that a crossing row must agree with."""

Answers = dict[int, int]
"""For each way to fill a pattern's tied dots, its best word as the kernels rank and pack it."""

LETTER_BITS = 5
"""The kernels pack the letters of the tied dots in one integer, with so many bits each."""

_ENDING = re.compile(r"[.*]{3,}.*[A-Z].*[A-Z]")


def is_an_ending(pattern: str) -> bool:
    """Whether it starts with three dots, and has two letters, so that few words are found."""
    return _ENDING.match(pattern) is not None


def answers_by_ending(corpus: Corpus, wanted: int, pattern: str) -> Answers:
    dotted = pattern.replace(TIED, DOT)
    ids = corpus.of_length(len(pattern))
    start, end = corpus.offsets[ids.start], corpus.offsets[ids.stop]
    hits = re.compile(f"{dotted.lstrip(DOT)}\n".encode()).finditer(corpus.text, start, end)
    line_size = len(pattern) + len("\n")
    found = [ids.start + (hit.start() - start) // line_size for hit in hits]
    house_words = range(corpus.listed, len(corpus.flags))
    found += [index for index in house_words if fits(dotted, corpus.word(index))]

    tied_places = [place for place, sign in enumerate(pattern) if sign == TIED]
    answers: Answers = {}
    for index in found:
        marks = corpus.flags[index]
        if marks & wanted != wanted:
            continue
        word = corpus.word(index)
        tied = 0
        for place in tied_places:
            tied = (tied << LETTER_BITS) | BY_CODE.index(word[place])
        rank = corpus.familiarity[index]
        if marks & flags.KNOWN:
            rank += KNOWN_RANK
        packed = (rank << ID_BITS) | (LAST_ID - index)
        answers[tied] = max(answers.get(tied, 0), packed)
    return answers
