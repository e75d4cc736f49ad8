"""The byte that says where a word may be played. A search wants all the bits of a mask."""

from functools import lru_cache
from typing import Literal, NamedTuple

from solver.settings import RULES, VOCABULARIES, Rules, Vocabulary, one_of

Rarity = Literal["everyday", "known", "rare"]
Standing = Literal["sure", "probable"]  # of a word that can be played

ANY = 1
JARNAC = 2
COMPETITION = 4
KNOWN = 8
EVERYDAY = 16
SURE = 32
DECENT = 64  # not offensive: neither a slur nor an obscenity
FAMILY = 128  # decent, and neither sexual nor gruesome
TRUSTED = SURE | DECENT | FAMILY  # a user's own word, of which nothing else is known

JARNAC_LENGTHS = range(3, 10)
BY_RULES: dict[Rules, int] = {"any": ANY, "jarnac": JARNAC, "competition": COMPETITION}
BY_VOCABULARY: dict[Vocabulary, int] = {
    "all": 0,
    "sure": SURE,
    "known": KNOWN,
    "everyday": EVERYDAY,
}
RARITIES: list[Rarity] = [
    "everyday" if f & EVERYDAY else "known" if f & KNOWN else "rare" for f in range(256)
]


class Labels(NamedTuple):
    """What is shown beside a word."""

    rarity: Rarity
    standing: Standing
    offensive: bool


LABELS = [
    Labels(RARITIES[f], "sure" if f & SURE else "probable", not f & DECENT) for f in range(256)
]

_AT_JARNAC = ANY | JARNAC
_EVERYWHERE = ANY | JARNAC | COMPETITION
BY_KIND = {
    **dict.fromkeys(("noun", "adjective", "adverb", "grammatical", "numeral"), _EVERYWHERE),
    **dict.fromkeys(("infinitive", "participle", "phrase"), _EVERYWHERE),
    **dict.fromkeys(("conjugated", "literary"), _AT_JARNAC),
    "interjection": ANY,
    **dict.fromkeys(("proper_noun", "abbreviation", "prefix", "compound"), 0),
}


def by_length(length: int) -> int:
    """The rule sets that accept a word of this length."""
    return _EVERYWHERE if length in JARNAC_LENGTHS else ANY if length >= 2 else 0


@lru_cache
def wanted(rules: str, vocabulary: str, family: bool = False) -> int:
    """The mask of a rule set and a vocabulary, however they are typed."""
    played = BY_RULES[one_of(rules, RULES, "rules")] | FAMILY * family
    return played | BY_VOCABULARY[one_of(vocabulary, VOCABULARIES, "vocabulary")]


def volunteered(rules: str, vocabulary: str, family: bool) -> int:
    """The mask of what Lettrier may deal, advise or lay unasked."""
    return wanted(rules, vocabulary, family) | DECENT
