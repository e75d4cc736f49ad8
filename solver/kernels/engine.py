"""Chooses, call by call, between a kernel as it is written and its compiled twin."""

from collections.abc import Callable
from typing import Any, TypeVar

Kernel = TypeVar("Kernel", bound=Callable[..., Any])

LOADING_COST = 700_000
"""Microseconds to import numba and load a cached kernel."""

ready: dict[Any, Any] = {}
"""The compiled twins that this process has loaded."""


class Engine:
    """`compiled`, `interpreted`, or `auto`: interpret until that has cost as much as loading."""

    def __init__(self, mode: str) -> None:
        self.mode = mode
        self._interpreted_work = 0.0

    def pick(self, kernel: Kernel, work: float) -> Kernel:
        """The function to call. `work` estimates the call in microseconds, were it interpreted."""
        if self.mode == "interpreted":
            return kernel
        twin: Kernel | None = ready.get(kernel)
        if twin is not None:
            return twin
        self._interpreted_work += work
        if self.mode == "auto" and self._interpreted_work < LOADING_COST:
            return kernel

        def first_call(*arguments: object) -> object:
            from solver.kernels.jit import compiled

            ready[kernel] = compiled(kernel, arguments)
            return ready[kernel](*arguments)

        return first_call  # type: ignore[return-value]
