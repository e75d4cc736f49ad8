"""Loading on first use, so that a command loads only what it runs, and safely for a fork."""

import _imp
import gc
import os
import sys
import time
from _thread import RLock, get_ident
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def _around_forks(before: Callable[[], object], after: Callable[[], object]) -> None:
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=before, after_in_parent=after, after_in_child=after)


def held_across_forks(lock: RLock) -> RLock:
    """A fork waits for the lock, which a child would otherwise find held for ever."""
    _around_forks(lock.acquire, lock.release)
    return lock


def _hold_imports() -> None:
    """The same for Python's lock on each module that is being imported, for up to ten seconds."""
    locks = getattr(sys.modules["_frozen_importlib"], "_module_locks", {})
    _imp.acquire_lock()
    for _try in range(2000):
        owners = {getattr(lock(), "owner", None) for lock in list(locks.values())}
        if owners <= {None, get_ident()}:
            return
        _imp.release_lock()
        time.sleep(0.005)
        _imp.acquire_lock()


_around_forks(_hold_imports, _imp.release_lock)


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
