"""What is found about a word: the facts that a verdict states."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from solver.lexicon.flags import Rarity, Standing
from solver.lexicon.index.lemma_lines import Source, VerbForm
from solver.settings import Rules
from solver.shapes import HIDDEN, OPTIONAL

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
    """What a wrongly inflected word should have been: the plural of "cheval" is CHEVAUX."""

    of: str  # the word that was inflected
    form: str  # "plural", or a tense's tag
    right: str


@dataclass(frozen=True)
class Findings:
    word: str
    lexicon: str
    rules: Annotated[Rules, HIDDEN]
    reason: Reason | None
    rarity: Rarity | None  # None unless the lexicon lists the word
    house_word: bool
    grammar_checked: bool
    refused_by: tuple[Rules, ...]
    readings: tuple[Reading, ...]
    suggestions: tuple[str, ...]
    after: Annotated[str | None, OPTIONAL]  # the Jarnac line that the word should extend
    same_family: Annotated[bool, HIDDEN]
    standing: VerdictStanding | None = None
    sources: tuple[Source, ...] = ()  # none for a word of the user's own
    offensive: bool = False
    compound: Annotated[str | None, HIDDEN] = None  # as typed, with its hyphens and apostrophes
    headword: Annotated[str | None, HIDDEN] = None  # an attested word's, in the Wiktionnaire
    lesson: Annotated[Lesson | None, HIDDEN] = None
