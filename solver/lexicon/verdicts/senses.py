"""Puts a headword's senses in the order that a player expects.

The glosses have lost their labels, and one list serves every word of one spelling: the noun
"carter" and the verb. So all is guessed from how a sense is worded.
"""

import re
from typing import NamedTuple

from solver.letters import fold
from solver.lexicon.index.grammar import Grammar
from solver.lexicon.verdicts import tables

_INFINITIVE_ENDINGS = ("er", "ir", "re", "ïr")
_BEFORE_AN_INFINITIVE = ("se", "s", "ne", "pas", "plus", "en", "y", "bien", "mal")
_DATED = (
    *("autrefois", "anciennement", "jadis", "se disait", "on appelait", "désignait"),
    *("se servait", "s’employait", "ancien régime", "féodal"),
)
_TECHNICAL = (
    *("héraldique", "d’un écu", "de l’écu", "armoiries", "en termes de", "terme de "),
    *("commune française", "code iso", "genre d’insecte", "lettre de l’alphabet"),
)
_OF_A_WOMAN = ("celle", "femme", "femelle", "fille")
_OPENING = 120  # characters: further on, a sense gives examples and history


class Sought(NamedTuple):
    """A headword, and the readings that it must explain."""

    headword: str
    as_verb: tuple[bool, ...] = ()  # whether each is a verb's, the likeliest first; or unknown
    is_feminine: bool = False


def _starts_with_infinitive(grammar: Grammar, sense: str, may_be_a_noun: bool) -> bool:
    """Among a noun's senses, "Officier qui…" is not taken for the rarer verb."""
    words = re.findall(r"\w+", sense[:_OPENING].lower())
    first = next((word for word in words if word not in _BEFORE_AN_INFINITIVE), "")
    if not first.endswith(_INFINITIVE_ENDINGS):
        return False
    as_noun, as_verb = grammar.zipfs_of(first)
    return as_verb is not None and not (may_be_a_noun and (as_noun or 0) > as_verb)


def _of_the_verb(grammar: Grammar, senses: list[str], may_be_a_noun: bool) -> list[str]:
    """A verb's senses follow one another, and most of them start with an infinitive."""
    places = [
        at
        for at, sense in enumerate(senses)
        if _starts_with_infinitive(grammar, sense, may_be_a_noun)
    ]
    return senses[places[0] : places[-1] + 1] if places else []


def _is_out_of_the_way(sense: str) -> bool:
    opening = sense[:_OPENING].lower().replace("'", "’")
    return any(sign in opening for sign in _DATED + _TECHNICAL)


def _expected_openings(headword: str) -> tuple[str, ...]:
    word = fold(headword)
    listed = tables.rows("senses", word) if word.isascii() and word.isalpha() else []
    return tuple(opening for spelling, opening in listed if spelling == headword)


def arranged(grammar: Grammar, sought: Sought, senses: list[str]) -> list[str]:
    """The senses that fit the readings: the expected one first, dated and technical ones last."""
    if len(senses) < 2:
        return senses
    of_verb = []
    if sought.as_verb and sought.headword.endswith(_INFINITIVE_ENDINGS):
        as_noun, as_verb = grammar.zipfs_of(sought.headword)
        of_verb = _of_the_verb(grammar, senses, may_be_a_noun=as_noun is not None)
        if of_verb and None not in (as_noun, as_verb):  # two words: each keeps to its own senses
            senses = [sense for sense in senses if (sense in of_verb) in sought.as_verb] or senses
    expected = _expected_openings(sought.headword)

    def rank(sense: str) -> tuple[bool, ...]:
        return (
            bool(of_verb) and (sense in of_verb) != sought.as_verb[0],
            not sense.startswith(expected),
            _is_out_of_the_way(sense),
            sought.is_feminine and not sense.lower().startswith(_OF_A_WOMAN),
        )

    return sorted(senses, key=rank)
