"""The keys that every game's JSON has. docs/reference/following.md has the public ones."""

from dataclasses import dataclass
from typing import Annotated

from solver.lexicon.marks import Marks
from solver.session.commands import Request
from solver.session.facts import Action, Event, Fact
from solver.session.questions import Choice
from solver.shapes import INLINE, PAGE_ONLY, Result


@dataclass(frozen=True)
class PageReply:
    """What only the page is told."""

    question_about: Fact
    happened: list[Event]  # because of the last line
    asides: list[str]  # the messages that tell neither those events nor an undo
    last_move: list[Event]
    words: list[str]  # that the sentences may name
    marks: Marks  # those of them that are rare or only probable
    may_undo: bool
    correction: str | None  # what the last line corrected, if it rewrote the record
    retraced: str | None  # what the last line undid or redid
    goes_on: bool  # the next move is automatic, and an empty line will make it
    # Only after a line that sets the table: what else may be said of it, and what looks wrong.
    setters: list[Action]
    doubts: list[Event]


@dataclass(frozen=True)
class Reply(Result):
    prompt: str
    messages: tuple[str, ...]
    question: str | None
    choices: tuple[Choice, ...]
    actions: tuple[Action, ...]
    request: Request | None
    over: bool
    moves: int
    history: list[str]
    record: str
    undone: tuple[str, ...]
    page: Annotated[PageReply | None, INLINE, PAGE_ONLY]
