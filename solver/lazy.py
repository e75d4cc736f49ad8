"""Care for what is built on first use: its lock across a fork, and the garbage collector."""

import gc
import os
import sys
from _thread import RLock
from collections.abc import Callable, Iterator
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


def lazy_exports(
    package: str, names_by_module: dict[str, str], packages: str = ""
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`. Names are given apart by spaces.

    No exported name may be that of a module in the package: importing it would replace the name.
    """
    homes = {name: module for module, names in names_by_module.items() for name in names.split()}
    homes.update((name, name) for name in packages.split())

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        __import__(home := f"{package}.{homes[name]}")
        found = sys.modules[home] if homes[name] == name else getattr(sys.modules[home], name)
        setattr(sys.modules[package], name, found)
        return found

    return find, lambda: sorted(homes)
