"""What is found about a word: the facts that a verdict states."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from solver.lexicon.flags import Rarity
from solver.settings import Rules

VerbForm = Literal["infinitive", "participle", "conjugated"]
SideKind = Literal["prefix", "abbreviation", "proper_noun", "compound"]
_Refusal = Literal["banned", "too_short", "too_long", "conjugated", "interjection"]
Reason = Literal["unknown", SideKind, _Refusal, "not_an_extension", "same_root"]


class Reading(NamedTuple):
    """One way to read a string. Only a verb has a `form`."""

    spelling: str
    lemma: str
    part_of_speech: str
    form: VerbForm | None


@dataclass(frozen=True)
class Findings:
    word: str
    lexicon: str
    rules: Rules
    reason: Reason | None
    rarity: Rarity | None  # None unless the lexicon lists the word
    house_word: bool
    grammar_checked: bool
    refused_by: tuple[Rules, ...]
    readings: tuple[Reading, ...]
    suggestions: tuple[str, ...]
    after: str | None
    same_family: bool
