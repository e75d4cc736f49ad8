"""Where each kernel's machine code is kept. This much is known without importing numba."""

import hashlib
import os
import sys
from collections.abc import Iterator
from functools import cache
from importlib.machinery import PathFinder
from types import FunctionType

from solver.folders import cache_folders

SEAL = "checksum"
"""The file that says that a kernel's folder is complete."""


@cache
def _numba_stamp() -> str | None:
    """A text that changes whenever numba is installed again, or None if there is no numba."""
    is_blocked = "numba" in sys.modules and sys.modules["numba"] is None
    if is_blocked:
        return None
    found = PathFinder.find_spec("numba")
    return f"{found.origin} {os.stat(found.origin).st_mtime}" if found and found.origin else None


def can_compile() -> bool:
    return os.environ.get("NUMBA_DISABLE_JIT", "0") in ("", "0") and _numba_stamp() is not None


def globals_used(function: FunctionType) -> Iterator[object]:
    """The constants and helpers that a function names, and those that its helpers name."""
    for name in function.__code__.co_names:
        value = function.__globals__.get(name)
        yield value
        if isinstance(value, FunctionType) and value is not function:
            yield from globals_used(value)


@cache
def folder_name(kernel: FunctionType) -> str:
    """The kernel's folder in the cache, named after a hash of all that its code depends on.

    numba itself would notice a change in the kernel's own file only.
    """
    bounds = os.environ.get("NUMBA_BOUNDSCHECK")
    digest = hashlib.sha256(ascii((sys.version, _numba_stamp(), bounds, __file__)).encode())
    files = {os.path.join(os.path.dirname(__file__), name) for name in ("jit.py", "unsigned.py")}
    files.add(kernel.__code__.co_filename)
    for value in globals_used(kernel):
        if isinstance(value, FunctionType):
            files.add(value.__code__.co_filename)
        elif isinstance(value, int | float | bytes | str | tuple):
            digest.update(repr(value).encode())
    for path in sorted(files):
        with open(path, "rb") as file:
            digest.update(file.read())
    return os.path.join("kernels", f"{kernel.__name__}-{digest.hexdigest()[:16]}")


def is_cached(kernel: FunctionType) -> bool:
    seals = (os.path.join(base, folder_name(kernel), SEAL) for base in cache_folders())
    return can_compile() and any(map(os.path.exists, seals))
