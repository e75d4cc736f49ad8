"""Words that fit a pattern."""

import re
from bisect import bisect_left

from solver.letters import ANY_RUN, BLANK, encode
from solver.lexicon.index.corpus import Corpus


def matching(corpus: Corpus, pattern: str, wanted: int) -> list[int]:
    """The ids of the words that fit a folded pattern, in no order."""
    if ANY_RUN not in pattern:
        return corpus.fitting(encode(pattern), wanted)
    first, *middle, last = pattern.replace(BLANK, ".").split(ANY_RUN)
    # The earliest place is always the best for a middle piece, so none is ever tried again: a
    # pattern of many runs takes no longer than one.
    pieces = "".join(f"(?>.*?{piece})" for piece in middle if piece)
    expression = re.compile(f"^(?=.){first}{pieces}.*{last}$".encode(), re.MULTILINE)
    found = (bisect_left(corpus.offsets, hit.start()) for hit in expression.finditer(corpus.text))
    return [index for index in found if corpus.flags[index] & wanted == wanted]
