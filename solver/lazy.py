"""Care for what is built on first use: its lock across a fork, and the garbage collector."""

import gc
import os
from _thread import RLock
from collections.abc import Iterator
from contextlib import contextmanager


def held_across_forks(lock: RLock) -> RLock:
    """Makes a fork wait for the lock, which the child would otherwise find held for ever."""
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(
            before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release
        )
    return lock


@contextmanager
def uncollected() -> Iterator[None]:
    """For work that makes millions of objects and no garbage: collecting would double its time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
