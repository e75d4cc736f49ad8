"""The byte that says where a word may be played. A search wants all the bits of a mask."""

from solver.settings import checked

ANY = 1
JARNAC = 2
COMPETITION = 4
KNOWN = 8
EVERYDAY = 16
GRAMMAR = 32  # the shipped lexicon has the word, so the rule bits rest on more than its length
OFFENSIVE = 128

JARNAC_LENGTHS = range(3, 10)
BY_RULES = {"any": ANY, "jarnac": JARNAC, "competition": COMPETITION}
BY_VOCABULARY = {"all": 0, "known": KNOWN, "everyday": EVERYDAY}
RARITIES = ["everyday" if f & EVERYDAY else "known" if f & KNOWN else "rare" for f in range(256)]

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


def wanted(rules: str, vocabulary: str) -> int:
    """The mask of a rule set and a vocabulary."""
    try:
        return BY_RULES[rules] | BY_VOCABULARY[vocabulary]
    except KeyError:
        return BY_RULES[checked("rules", rules)] | BY_VOCABULARY[checked("vocabulary", vocabulary)]
