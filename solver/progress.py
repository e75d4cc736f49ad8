"""Slow one-off work says how far it is, and what it left out.

The library is silent unless a listener is set.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Advance = Callable[[float], None]

listener: Callable[[str, float], None] | None = None
"""Called with a task's label and the share done. A share of 1 ends the task."""

warning_listener: Callable[[str], None] | None = None


def warn(message: str) -> None:
    if warning_listener:
        warning_listener(message)


@contextmanager
def task(label: str) -> Iterator[Advance]:
    """Gives the function to call with the share of the work that is done."""

    def advance(done: float) -> None:
        if listener:
            listener(label, done)

    advance(0)
    try:
        yield advance
    finally:
        advance(1)
