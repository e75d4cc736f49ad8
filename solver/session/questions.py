"""“Did you mean this, or that?”"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from solver.errors import AmbiguousError
from solver.letters import fold
from solver.session.facts import Fact
from solver.session.keywords import YES_NO
from solver.shapes import PAGE_ONLY, in_json

DECLINE = "/show"
"""The line of a choice that plays nothing."""
_NOTHING = Fact()


@dataclass(frozen=True)
class Choice:
    label: str
    line: str  # what to send in place of the line that raised the question
    about: Annotated[Fact, PAGE_ONLY] = _NOTHING

    @property
    @in_json
    def declines(self) -> Annotated[bool, PAGE_ONLY]:
        return self.line == DECLINE


def is_yes_or_no(choices: Sequence[Choice]) -> bool:
    """Whether the question is if a line should be played at all."""
    return len(choices) == 1 or (bool(choices) and choices[-1].line == DECLINE)


def ranks(choices: Sequence[Choice]) -> range:
    return range(1, len(choices) + 1)


def _without_common_start(labels: list[list[str]]) -> list[list[str]]:
    """“I see Roi” and “I see Baron” differ by the card alone."""
    while all(label and label[0] == labels[0][0] for label in labels):
        labels = [label[1:] for label in labels]
    return labels


def answered(
    choices: Sequence[Choice], typed: str, numbers: Sequence[int] | None = None
) -> str | None:
    """The line meant by a choice's number or label, or by yes or no; else the line as typed.

    None for a yes that does not say which. Unless they are given, the numbers run from 1.
    """
    words = fold(typed).split()
    labels = [fold(choice.label).split() for choice in choices]
    digits = [[str(number)] for number in numbers or ranks(choices)]
    for names in (digits, labels, _without_common_start(labels)):
        if words and names.count(words) == 1:
            return choices[names.index(words)].line
    if is_yes_or_no(choices):
        if YES_NO.means(typed.strip(), "no"):
            return DECLINE
        if YES_NO.means(typed.strip(), "yes"):
            return choices[0].line if len(choices) <= 2 else None
    return typed


class QuestionError(AmbiguousError):
    """A line that the table must settle. Each choice replaces `count` tokens, from the first."""

    def __init__(
        self, text: str, choices: Sequence[Choice], count: int = 1, about: Fact = _NOTHING
    ) -> None:
        super().__init__(text)
        self.choices = choices
        self.count = count
        self.about = about

    def between(self, head: str, tail: str, count: int = 0) -> "QuestionError":
        """The same question, its choices set within more of the line: `count` more tokens."""
        choices = [
            replace(choice, line=f"{head} {choice.line} {tail}".strip()) for choice in self.choices
        ]
        return QuestionError(str(self), choices, self.count + count, self.about)
