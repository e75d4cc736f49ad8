"""The byte that says where a word may be played. A search wants all the bits of a mask."""

from functools import lru_cache
from typing import Literal, NamedTuple

from solver.letters import SHORTEST_WORD
from solver.settings import RULES, VOCABULARIES, Rules, Vocabulary, one_of

Rarity = Literal["everyday", "known", "rare"]
Standing = Literal["sure", "probable"]  # of a word that can be played

ANY = 1
JARNAC = 2
COMPETITION = 4
EVERYWHERE = ANY | JARNAC | COMPETITION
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


class Labels(NamedTuple):
    """What is shown beside a word."""

    rarity: Rarity
    standing: Standing
    offensive: bool


def _labels(marks: int) -> Labels:
    rarity: Rarity = "rare"
    if marks & EVERYDAY:
        rarity = "everyday"
    elif marks & KNOWN:
        rarity = "known"
    standing: Standing = "sure" if marks & SURE else "probable"
    return Labels(rarity, standing, offensive=not marks & DECENT)


# By the value of a word's byte.
LABELS = [_labels(marks) for marks in range(256)]
RARITIES = [labels.rarity for labels in LABELS]

_AT_JARNAC = ANY | JARNAC
BY_KIND = {
    **dict.fromkeys(("noun", "adjective", "adverb", "grammatical", "numeral"), EVERYWHERE),
    **dict.fromkeys(("infinitive", "participle", "phrase"), EVERYWHERE),
    **dict.fromkeys(("conjugated", "literary"), _AT_JARNAC),
    "interjection": ANY,
    **dict.fromkeys(("proper_noun", "abbreviation", "prefix", "compound"), 0),
}


def by_length(length: int) -> int:
    """The rule sets that accept a word of this length."""
    if length in JARNAC_LENGTHS:
        return EVERYWHERE
    return ANY if length >= SHORTEST_WORD else 0


@lru_cache
def wanted(rules: str, vocabulary: str, family: bool = False) -> int:
    """The mask of a rule set and a vocabulary, however they are typed."""
    mask = BY_RULES[one_of(rules, RULES, "rules")]
    mask |= BY_VOCABULARY[one_of(vocabulary, VOCABULARIES, "vocabulary")]
    return mask | FAMILY if family else mask


def volunteered(rules: str, vocabulary: str, family: bool) -> int:
    """The mask of what Lettrier may deal, advise or lay unasked."""
    return wanted(rules, vocabulary, family) | DECENT
