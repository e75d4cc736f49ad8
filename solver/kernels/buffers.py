"""A kernel's own memory: lists when it is interpreted, and arrays when `jit` has compiled it."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, TypeVar

Helper = TypeVar("Helper", bound=Callable[..., object])

Ints = list[int]
"""A kernel's 64-bit integers. Outside kernels, pass what one returns through `to_list`."""

NOW_AND_THEN = 1023
"""A loop of short steps calls `checkpoint` when its count has none of these bits."""

watcher: ContextVar[Callable[[], None]] = ContextVar("watcher", default=lambda: None)


def checkpoint() -> None:
    """Here the engine may drop an interpreted call, and make it again compiled.

    So a kernel that reaches one must not write to its arguments. Compiled, it does nothing.
    """
    watcher.get()()


def borrowing(helper: Helper) -> Helper:
    """Marks a helper that makes no buffer and returns none, and calls no helper that does.

    Compiled, it then counts no reference to its arguments, which can cost more than a small job.
    """
    helper.is_borrowing = True  # type: ignore[attr-defined]
    return helper


def zeros(size: int) -> Ints:
    return [0] * size


def scratch(size: int) -> Ints:
    """A buffer that is not cleared when compiled: write each cell before reading it."""
    return [0] * size


def byte_scratch(size: int) -> bytearray:
    return bytearray(size)


def resized(values: Ints, size: int) -> Ints:
    """A longer copy of the buffer. Its new cells are not cleared when compiled."""
    return values + [0] * (size - len(values))


def sort(values: Ints) -> None:
    """Sorts integers that are not negative."""
    values.sort()


def to_list(returned: Ints) -> list[int]:
    """A kernel's result as a list of Python integers, whichever engine ran it."""
    buffer: Any = returned
    return returned if type(buffer) is list else buffer.tolist()
