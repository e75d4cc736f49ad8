"""Chooses, call by call, between a kernel as it is written and its compiled twin."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import Any, TypeVar

from solver.errors import LettrierError
from solver.i18n import _
from solver.settings import EngineMode

Kernel = TypeVar("Kernel", bound=Callable[..., Any])

LOADING_COST = 700_000
"""Microseconds to import numba and load a cached kernel."""
NEXT_KERNEL_COST = 200_000
"""To load another. It is far less, but the first time it takes seconds."""

_ready: dict[Any, Any] = {}
"""The compiled twins that this process has loaded."""

_deadline = ContextVar("deadline", default=0.0)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Within this block, no kernel starts after so long. Each one bounds its own work."""
    token = _deadline.set(monotonic() + seconds)
    try:
        yield
    finally:
        _deadline.reset(token)


class Engine:
    """`compiled`, `interpreted`, or `auto`: interpret each until it has cost its loading."""

    def __init__(self, mode: EngineMode) -> None:
        self.mode = mode
        self._interpreted_work: dict[object, float] = {}

    def is_weighing(self, kernel: Kernel) -> bool:
        """Whether `pick` will look at `work`, for callers whose estimate is itself costly."""
        return self.mode == "auto" and kernel not in _ready

    def pick(self, kernel: Kernel, work: float) -> Kernel:
        """The function to call. `work` estimates the call in microseconds, were it interpreted."""
        if (deadline := _deadline.get()) and monotonic() > deadline:
            raise LettrierError(_("this takes too long here: ask it from the command line"))
        if self.mode == "interpreted":
            return kernel
        twin: Kernel | None = _ready.get(kernel)
        if twin is not None:
            return twin
        spent = self._interpreted_work[kernel] = self._interpreted_work.get(kernel, 0) + work
        if self.mode == "auto" and spent < (NEXT_KERNEL_COST if _ready else LOADING_COST):
            return kernel

        def first_call(*arguments: object) -> object:
            from solver.kernels.jit import compiled

            _ready[kernel] = compiled(kernel, arguments)
            return _ready[kernel](*arguments)

        return first_call  # type: ignore[return-value]
