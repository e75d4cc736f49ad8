"""The one module that knows numba: it compiles kernels, and keeps their machine code sound."""

import hashlib
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba.extending import intrinsic, overload, overload_method, register_jitable

from solver import progress
from solver.folders import cache_folders, writable
from solver.i18n import _
from solver.kernels import buffers
from solver.kernels.machine_code import SEAL, folder_name, globals_used
from solver.kernels.unsigned import UnsignedCompiler
from solver.lazy import uncollected


def _bit_counter(instruction: str) -> Any:
    """A function that compiled code can call, made of one of LLVM's bit-counting instructions."""

    def typed(_context: Any, _value: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
            zero_is_defined = [context.get_constant(numba.boolean, False)]
            extra = zero_is_defined if instruction == "ctlz" else []
            return getattr(builder, instruction)(values[0], *extra)

        return numba.int64(numba.int64), generate

    return intrinsic(typed)


def _resized(values: Any, size: Any) -> Any:
    larger = np.empty(size, np.int64)
    for at in range(len(values)):  # assigning a slice takes seconds to compile
        larger[at] = values[at]
    return larger


def _radix_sort(values: Any) -> None:
    """Sorts a byte at a time: several times as fast as numba's sort, to run and to compile."""
    size = len(values)
    if size < 32:  # insertion sort is quicker for so few
        for end in range(1, size):
            value, at = values[end], end
            while at and values[at - 1] > value:
                values[at] = values[at - 1]
                at -= 1
            values[at] = value
        return
    differing = 0  # the bits that are not the same in all values: other bytes need no pass
    for value in values:
        differing |= value ^ values[0]
    spare = np.empty(size + 256, np.int64)  # a copy of the values, then a place for each byte
    for shift in range(0, 64, 8):
        if not differing >> shift & 255:
            continue
        for byte in range(256):
            spare[size + byte] = 0
        for at in range(size):
            spare[at] = values[at]
            spare[size + (values[at] >> shift & 255)] += 1
        start = 0
        for cell in range(size, size + 256):
            start, spare[cell] = start + spare[cell], start
        for at in range(size):
            cell = size + (spare[at] >> shift & 255)
            values[spare[cell]] = spare[at]
            spare[cell] += 1


def _teach_numba() -> None:
    """Gives the buffers their numpy twins, and non-negative integers Python's bit methods."""
    ones, leading_zeros = _bit_counter("ctpop"), _bit_counter("ctlz")
    integer = numba.types.Integer
    overload(buffers.checkpoint)(lambda: lambda: None)
    overload(buffers.zeros)(lambda size: lambda size: np.zeros(size, np.int64))
    overload(buffers.scratch)(lambda size: lambda size: np.empty(size, np.int64))
    overload(buffers.byte_scratch)(lambda size: lambda size: np.empty(size, np.uint8))
    unsigned = {"pipeline_class": UnsignedCompiler}
    overload(buffers.resized, unsigned, strict=False)(lambda values, size: _resized)
    overload(buffers.sort, unsigned, strict=False)(lambda values: _radix_sort)
    overload_method(integer, "bit_count")(lambda value: lambda value: ones(value))
    overload_method(integer, "bit_length")(lambda value: lambda value: 64 - leading_zeros(value))


_teach_numba()


@cache
def _register(helper: FunctionType) -> None:
    """Lets compiled code call a kernel's helper. Those of `buffers` have their own twins."""
    if helper.__module__ != buffers.__name__:
        counts_references = not getattr(helper, "is_borrowing", False)
        register_jitable(pipeline_class=UnsignedCompiler, _nrt=counts_references)(helper)


def _checksum(folder: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(folder.rglob("*.nb[ic]")):
        digest.update(file.read_bytes())
    return digest.hexdigest()


def _through_cache(kernel: FunctionType, signature: tuple[object, ...], base: str) -> Any:
    """Loads or compiles. Numba would run damaged machine code, so the folder is checked first."""
    folder = Path(base, folder_name(kernel))
    seal = folder / SEAL
    sealed = seal.read_text(errors="replace") if seal.exists() else None
    if sealed != _checksum(folder):
        shutil.rmtree(folder, ignore_errors=True)
    os.makedirs(folder, exist_ok=True)
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        twin = numba.njit(nogil=True, cache=True, pipeline_class=UnsignedCompiler)(kernel)
    finally:
        numba.config.CACHE_DIR = usual
    if seal.exists():
        with uncollected():
            twin.compile(signature)
    else:
        with progress.task(_("Compiling the search, this time only")):
            twin.compile(signature)
    if not seal.exists() or sealed != _checksum(folder):
        seal.write_text(_checksum(folder))
    return twin


def compiled(kernel: Any, arguments: tuple[object, ...]) -> Callable[..., Any]:
    """The kernel's compiled twin, for arguments of these types and no others."""
    if numba.config.DISABLE_JIT:  # by numba's own file of settings
        return kernel  # type: ignore[no-any-return]
    for value in globals_used(kernel):
        if isinstance(value, FunctionType):
            _register(value)
    signature = tuple(map(numba.typeof, arguments))
    twin = None
    if base := next(filter(writable, cache_folders()), None):
        # Another process may be clearing or filling the same folder.
        with suppress(OSError, EOFError, RuntimeError):
            twin = _through_cache(kernel, signature, base)
    if twin is None:
        twin = numba.njit(nogil=True, pipeline_class=UnsignedCompiler)(kernel)
        twin.compile(signature)
    twin.disable_compile()
    return twin  # type: ignore[no-any-return]
