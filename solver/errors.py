"""What can go wrong, and how users' text is quoted when it does."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


class LettrierError(Exception):
    """Anything that Lettrier cannot do. Its message is one line, in the current language."""


class ChangedError(LettrierError):
    """A file that was changed by something else between its reading and its writing."""


class InputError(LettrierError, ValueError):
    """Input that cannot be read, or that is past a limit."""


class IllegalMoveError(InputError):
    """A move that is well written, but that the rules refuse."""


class AmbiguousError(InputError):
    """Input that could mean two things. The message says how to settle it."""


class RuleError(IllegalMoveError):
    """A refusal as a game's rules give it: a code, and the values that its sentence needs."""

    def __init__(self, code: str, **values: Any) -> None:
        super().__init__(code)
        self.code = code
        self.values = values


@contextmanager
def worded(refusal: Callable[[RuleError], InputError]) -> Iterator[None]:
    """Within this block or function, what the rules refuse is raised as `refusal` words it."""
    try:
        yield
    except RuleError as error:
        raise refusal(error) from None


def printable(text: str) -> str:
    """The text on one line, with nothing that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\xa0\u202f" else ascii(c)[1:-1] for c in text)


def excerpt(text: str, most: int = 40) -> str:
    """As much of a user's text as a one-line message can show."""
    return printable(text if len(text) <= most else text[: most - 1] + "…")
