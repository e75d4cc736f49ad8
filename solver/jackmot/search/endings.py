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

is_an_ending = re.compile(r"[.*]{3,}.*[A-Z].*[A-Z]").match
"""With two letters, few words are found."""


def answers_by_ending(corpus: Corpus, wanted: int, pattern: str) -> Answers:
    dotted, ids = pattern.replace(TIED, DOT), corpus.of_length(len(pattern))
    start, end = corpus.offsets[ids.start], corpus.offsets[ids.stop]
    hits = re.compile(f"{dotted.lstrip(DOT)}\n".encode()).finditer(corpus.text, start, end)
    found = [ids.start + (hit.start() - start) // (len(pattern) + 1) for hit in hits]
    house = range(corpus.listed, len(corpus.flags))
    found += [index for index in house if fits(dotted, corpus.word(index))]
    places = [place for place, sign in enumerate(pattern) if sign == TIED]
    answers: Answers = {}
    for index in found:
        if (marks := corpus.flags[index]) & wanted == wanted:
            word, tied = corpus.word(index), 0
            for place in places:
                tied = tied << 5 | BY_CODE.index(word[place])
            rank = corpus.familiarity[index] + KNOWN_RANK * bool(marks & flags.KNOWN)
            answers[tied] = max(answers.get(tied, 0), rank << ID_BITS | LAST_ID - index)
    return answers
