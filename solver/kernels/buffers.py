"""A kernel's own memory. Interpreted, these are lists; `jit` gives each function a twin."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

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


def zeros(size: int) -> Ints:
    return [0] * size


def scratch(size: int) -> Ints:
    """Integers that must be written before they are read."""
    return [0] * size


def byte_scratch(size: int) -> bytearray:
    return bytearray(size)


def resized(values: Ints, size: int) -> Ints:
    """The values, then scratch up to this size."""
    return values + [0] * (size - len(values))


def sort(values: Ints) -> None:
    """Sorts integers that are not negative."""
    values.sort()


def to_list(returned: Ints) -> list[int]:
    """Python's own integers, whichever engine made the buffer."""
    buffer: Any = returned
    return returned if type(buffer) is list else buffer.tolist()
