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
_Region = Literal["belgium", "quebec", "switzerland", "africa", "regional"]
Label = Literal[_Region, "informal", "slang", "dated", "spelling_1990"]
LessonCode = Literal["invariable_participle", "defective_verb", "plural", "conjugation"]


class Reading(NamedTuple):
    """One way to read a string. Only a verb has a `form`."""

    spelling: str
    lemma: str
    part_of_speech: str
    form: VerbForm | None


class Lesson(NamedTuple):
    """Why an inflected word is not listed: the plural of "cheval" is CHEVAUX."""

    code: LessonCode
    lemma: str
    form: Annotated[str, HIDDEN]  # "plural", or a tense's tag
    right: Annotated[str | None, HIDDEN]  # None if the verb has no such form

    @property
    def is_certain(self) -> bool:
        """Other dictionaries let more participles agree, and conjugate more verbs in full."""
        return self.code in ("plural", "conjugation")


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
    lesson: Lesson | None = None
    labels: tuple[Label, ...] = ()
    distinct: Annotated[int, HIDDEN] = 0  # the readings after these are their spellings of 1990
    subject: Annotated[str | None, HIDDEN] = None  # the first reading's pronoun: "tu" for PUES
    is_adjective_too: Annotated[bool, HIDDEN] = False  # the first reading is a noun, and more
    is_fragment: Annotated[bool, HIDDEN] = False  # only a piece of a word, a name or a phrase
    is_disputed: Annotated[bool, HIDDEN] = False  # of a user's list and ours, only one has it

    @property
    def main_readings(self) -> tuple[Reading, ...]:
        return self.readings[: self.distinct]
