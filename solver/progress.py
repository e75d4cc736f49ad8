"""Slow one-off work says how far it is. The library is silent unless a listener is set."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Advance = Callable[[float], None]

listener: Callable[[str, float], None] | None = None
"""Called with a task's label and the share done. A share of 1 ends the task."""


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
