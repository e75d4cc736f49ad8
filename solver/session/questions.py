"""“Did you mean this, or that?”"""

from collections.abc import Sequence
from dataclasses import dataclass

from solver.errors import AmbiguousError


@dataclass(frozen=True)
class Choice:
    label: str
    line: str  # what to send in place of the line that raised the question


class QuestionError(AmbiguousError):
    """A line that the table must settle. Each choice replaces `count` tokens, from the first."""

    def __init__(self, text: str, choices: Sequence[Choice], count: int = 1) -> None:
        super().__init__(text)
        self.choices = choices
        self.count = count

    def between(self, head: str, tail: str, count: int = 0) -> "QuestionError":
        """The same question, its choices set within more of the line: `count` more tokens."""
        choices = [Choice(c.label, f"{head} {c.line} {tail}".strip()) for c in self.choices]
        return QuestionError(str(self), choices, self.count + count)
