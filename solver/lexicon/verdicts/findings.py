"""What is found about a word: the facts that a verdict states."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from solver.lexicon.flags import Rarity, Standing
from solver.lexicon.index.lemma_lines import Source, VerbForm
from solver.settings import Rules

SideKind = Literal["prefix", "abbreviation", "proper_noun", "compound"]
_Refusal = Literal["banned", "too_short", "too_long", "conjugated", "interjection"]
Reason = Literal["unknown", SideKind, _Refusal, "not_an_extension", "same_root"]
VerdictStanding = Literal[Standing, "attested"]


class Reading(NamedTuple):
    """One way to read a string. Only a verb has a `form`."""

    spelling: str
    lemma: str
    part_of_speech: str
    form: VerbForm | None


class Lesson(NamedTuple):
    """What was meant: `right` is that `form` of the word `of`: "plural", or a tense's tag."""

    of: str
    form: str
    right: str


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
    standing: VerdictStanding | None = None
    sources: tuple[Source, ...] = ()  # none for a word of the user's own
    offensive: bool = False
    compound: str | None = None  # as it was typed, with its hyphens and apostrophes
    headword: str | None = None  # under which the Wiktionnaire has an attested word
    lesson: Lesson | None = None
