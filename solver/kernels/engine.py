"""Chooses, call by call, between a kernel as it is written and its compiled twin."""

import time
from _thread import RLock
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from typing import Any, TypeVar

from solver.errors import LettrierError
from solver.i18n import _
from solver.kernels.buffers import watcher
from solver.lazy import held_across_forks, uncollected
from solver.settings import EngineMode

Kernel = TypeVar("Kernel", bound=Callable[..., Any])

# What a twin costs, in seconds of processor time on the machine of docs/figures.md.
COMPILING_COST = 4.0
LOADING_COST = 0.38  # loading the first twin from the cache: importing numba, mostly
NEXT_KERNEL_COST = 0.03  # loading each later one
_LAP_COST = 0.00012  # of the loop in `_slowness`
_LAPS = 9
_DOUBT = 2  # a caller's estimate of its work may be this many times too high

_ready: dict[Any, Any] = {}
"""The twins that this process has loaded. Without numba, a kernel is its own twin."""

_compiling = held_across_forks(RLock())
_deadline = ContextVar("deadline", default=(0.0, 0.0))  # when, and the seconds that were allowed
_limits_clock: ContextVar[Callable[[], float]] = ContextVar("clock")
_clock = getattr(time, "thread_time", time.monotonic)


class _TooSlowError(Exception):
    """Raised at a checkpoint, to start the call again with the twin."""


def _now() -> float:
    return _limits_clock.get(time.monotonic)()


def _mind_the_time() -> None:
    deadline, _seconds = _deadline.get()
    if deadline and _now() > deadline:
        raise LettrierError(_("this takes too long here: ask it from the command line"))


@contextmanager
def time_limit(seconds: float, clock: Callable[[], float] | None = None) -> Iterator[None]:
    """Within this block, picking a kernel raises an error once `seconds` have passed.

    A kernel that is already running goes on to its end, except under the engine `interpreted`,
    where it stops at its next checkpoint.
    """
    timing = _limits_clock.set(clock or time.monotonic)
    deadline = _deadline.set((_now() + seconds, seconds))
    watching = watcher.set(_mind_the_time)
    try:
        yield
    finally:
        watcher.reset(watching)
        _deadline.reset(deadline)
        _limits_clock.reset(timing)


@cache
def _slowness() -> float:
    """How many times slower this machine is than the one on which the costs were measured."""
    laps = []
    for _lap in range(_LAPS):
        start = time.perf_counter()
        sum(step >> 3 & 255 | step << 8 for step in range(2000))
        laps.append(time.perf_counter() - start)
    median = sorted(laps)[_LAPS // 2]
    return median / _LAP_COST


def _with_twin(kernel: Any, *arguments: object) -> object:
    """Calls the kernel's twin, after loading or compiling it if this process has not yet."""
    from solver.kernels.machine_code import can_compile

    with _compiling:
        if kernel not in _ready and can_compile():
            with uncollected():
                from solver.kernels.jit import compiled
            _ready[kernel] = compiled(kernel, arguments)
        _ready.setdefault(kernel, kernel)
    _end, seconds = _deadline.get()
    if seconds:  # the time limit starts again: the wait for a twin does not count against it
        _deadline.set((_now() + seconds, seconds))
    return _ready[kernel](*arguments)


class Engine:
    """Runs kernels in one of three modes: `compiled`, `interpreted` or `auto`.

    Under `auto`, a kernel is interpreted until that has taken as long as getting its twin would.
    So `auto` takes at most about twice as long as the better of the other two.
    """

    def __init__(self, mode: EngineMode) -> None:
        self.mode = mode
        self.most_steps = 1 << 62  # caps each search's own budget; a phone lowers it
        self._spent: dict[object, float] = {}  # seconds, interpreting each kernel

    def is_weighing(self, kernel: Kernel) -> bool:
        """Whether `pick` will look at `work`, for callers whose estimate is itself costly."""
        return self.mode == "auto" and kernel not in _ready

    def budget(self, compiled: int, interpreted: int) -> int:
        """The steps to allow a search: `compiled` if it can be compiled, else `interpreted`."""
        from solver.kernels.machine_code import can_compile

        return compiled if self.mode != "interpreted" and can_compile() else interpreted

    def pick(self, kernel: Kernel, work: float = 0) -> Kernel:
        """The function to call. `work` estimates the call in microseconds, were it interpreted.

        For a kernel with checkpoints, it is better too low than too high, and may be left out.
        """
        _mind_the_time()
        if self.mode == "interpreted":
            return kernel
        twin: Any = _ready.get(kernel)
        if twin is None:
            foreseen = work / 1e6 / _DOUBT
            at_once = self.mode == "compiled" or self._pays(kernel, 0, foreseen)
            twin = partial(_with_twin if at_once else self._on_trial, kernel)
        return twin  # type: ignore[no-any-return]

    def _pays(self, kernel: Any, running: float, foreseen: float = 0) -> bool:
        """Whether interpreting this kernel has come to cost as much as getting its twin.

        The present call has been `running` for some seconds, and is `foreseen` to take some more.
        """
        own = self._spent.get(kernel, 0) + running
        if own + foreseen < NEXT_KERNEL_COST:
            return False
        own = own / _slowness() + foreseen
        total = (sum(self._spent.copy().values()) + running) / _slowness() + foreseen
        if own < NEXT_KERNEL_COST or (total < LOADING_COST and not _ready):
            return False
        from solver.kernels import machine_code

        is_due = own >= COMPILING_COST or kernel in _ready or machine_code.is_cached(kernel)
        return is_due and machine_code.can_compile()

    def _on_trial(self, kernel: Any, *arguments: object) -> object:
        """Interprets the call, but starts it again with the twin as soon as that pays."""
        start = _clock()

        def look() -> None:
            if self._pays(kernel, _clock() - start):
                raise _TooSlowError

        token = watcher.set(look)
        try:
            return kernel(*arguments)
        except _TooSlowError:
            pass
        finally:
            watcher.reset(token)
            self._spent[kernel] = self._spent.get(kernel, 0) + _clock() - start
        return _with_twin(kernel, *arguments)
