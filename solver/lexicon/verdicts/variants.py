"""The other spellings under which the Wiktionnaire may have a word, the likeliest first."""

import re
from collections.abc import Iterator

# From an inflected form that our lexicon holds as a lemma, to its headword.
_INFLECTED = [
    ("^yeux$", "œil"),
    ("^(gentil|bon)s(.*)s$", r"\1\2"),
    ("ieux$", "iel"),
    ("ïeux$", "ïeul"),
    ("aulx$", "ail"),
    ("^mess(.*)s$", r"mons\1"),
    ("^mes(.*)s$", r"ma\1"),
    ("^nos(.*)s$", r"mon\1"),
    ("aux$", "al"),
    ("aux$", "ail"),
    ("[sx]$", ""),
    ("men$", "man"),
    ("eur$", "er"),
    ("ies$", "y"),
    ("(?<=[éiu])es?$", ""),
    ("(el|ell|elle)s?$", "eau"),
    ("ol(le)?s?$", "ou"),
    ("(?<![sx])$", "s"),
    ("ée?s?$", "er"),
    ("issante?s?$", "ir"),
    ("e?ante?s?$", "er"),
    ("ie?s?$", "ir"),
]
# Spellings of one sound, which may stand for each other in either direction.
_ALIKE = [
    ("ef", "é"),
    ("ph", "f"),
    ("y", "i"),
    ("k", "c"),
    ("k", "qu"),
    ("sh", "ch"),
    ("sch", "ch"),
    ("oo", "ou"),
    ("œ", "é"),
    ("æ", "é"),
    ("th", "t"),
    ("z", "s"),
    ("ère", "er"),
    *((consonant * 2, consonant) for consonant in "flmnprt"),
    ("illier", "iller"),
    ("eoir", "oir"),
]


def respellings(lemma: str) -> Iterator[str]:
    for one, other in _ALIKE:
        for old, new in ((one, other), (other, one)):
            for found in re.finditer(old, lemma):
                yield lemma[: found.start()] + new + lemma[found.end() :]


def uninflected(lemma: str) -> Iterator[str]:
    for pattern, instead in _INFLECTED:
        other = re.sub(pattern, instead, lemma, count=1)
        if other != lemma:
            yield other
