"""What the table is shown after each typed line."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from solver.jarnac.game import Game
from solver.jarnac.notation import write_record
from solver.jarnac.record import Record
from solver.jarnac.sentences import prompt, told
from solver.jarnac.typed import Choice

if TYPE_CHECKING:
    from solver.jarnac.advice import Advice
    from solver.jarnac.reviewing import Review


@dataclass(frozen=True)
class Table:
    """A game after a typed line. Send `record` back with the next line.

    `messages` say what happened. With a `question` nothing did: send one of the `choices`' lines.
    `jarnac` is as much of the open Jarnac as may be told. `request` is "help", "history", "show"
    or "quit", which are the caller's to carry out.
    """

    replayed: Record = field(repr=False)  # private: what `record` is written from
    messages: tuple[str, ...] = ()
    question: str | None = None
    choices: tuple[Choice, ...] = ()
    jarnac: dict[str, object] | None = None
    advice: "Advice | None" = None
    review: "Review | None" = None
    request: str | None = None

    @cached_property
    def record(self) -> str:
        return write_record(self.replayed)

    @property
    def game(self) -> Game:
        return self.replayed.game

    @property
    def prompt(self) -> str:
        """What may be typed next, or the result."""
        return prompt(self.game)

    @property
    def history(self) -> list[str]:
        return told(self.replayed, numbered=True)

    def as_json(self) -> dict[str, object]:
        return {
            **self.game.setup.as_json(),
            **self.game.as_json(),
            "prompt": self.prompt,
            "messages": list(self.messages),
            "question": self.question,
            "choices": [{"label": choice.label, "line": choice.line} for choice in self.choices],
            "jarnac": self.jarnac,
            "advice": self.advice and self.advice.as_json(),
            "review": self.review and self.review.as_json(),
            "request": self.request,
            "moves": len(self.replayed.moves),
            "history": self.history,
            "record": self.record,
        }
