"""Times things side by side, in turns, so that a busy machine slows them all alike."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import contextmanager, nullcontext
from operator import truediv
from pathlib import Path

ROOT = Path(__file__).parent.parent
IMPORT_CLICK = [sys.executable, "-c", "import click"]

# A child starts with its parent's peak memory, so it is started from a small parent.
_PEAK = """
import os, sys
silent = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=silent)
_, status, usage = os.wait4(child, 0)
print(usage.ru_maxrss / (1024 * 1024 if sys.platform == "darwin" else 1024))
sys.exit(os.waitstatus_to_exitcode(status))
"""


def lettrier(*arguments: object) -> list[str]:
    """The installed command if there is one beside this Python, else the checkout's."""
    installed = shutil.which("lettrier", path=os.path.dirname(sys.executable))
    start = [installed] if installed else [sys.executable, str(ROOT / "cli.py")]
    return [*start, *map(str, arguments)]


def running(command: list[str], **environment: str) -> Callable[[], str]:
    """A function that runs the command and returns its output. Status 2 is a failure."""

    def run() -> str:
        done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
        assert done.returncode in (0, 1), done.stderr
        return done.stdout

    return run


def peak_megabytes(command: list[str], **environment: str) -> float:
    return float(running([sys.executable, "-S", "-c", _PEAK, *command], **environment)())


def cost(command: list[str], **environment: str) -> tuple[float, float]:
    """Seconds and peak megabytes of one long run."""
    start = time.perf_counter()
    peak = peak_megabytes(command, **environment)
    return time.perf_counter() - start, peak


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


@contextmanager
def _on_one_core():
    """Cores can differ in speed, and turns could otherwise fall on alternate ones."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def race(benchmark, ours, *peers, rounds: int = 15, threads: bool = False) -> list[float]:
    """Our median seconds after a warm-up, then each peer's: ours times its median ratio to ours.

    Peers run between our rounds, so each ratio compares two runs that follow one another.
    """
    for work in (ours, *peers):
        work()
    own: list[float] = []
    others: list[list[float]] = [[] for _peer in peers]

    def run_peers() -> None:
        for taken, peer in zip(others, peers, strict=True):
            taken.append(seconds(peer))

    with _on_one_core() if hasattr(os, "sched_setaffinity") and not threads else nullcontext():
        benchmark.pedantic(lambda: own.append(seconds(ours)), setup=run_peers, rounds=rounds)
    median = statistics.median(own)
    return [median, *(median * statistics.median(map(truediv, taken, own)) for taken in others)]


def over_click(benchmark, command: list[str], rounds: int = 25) -> tuple[float, str]:
    """A whole process as a multiple of `python -c "import click"`, and that figure in words."""
    ours, click = race(benchmark, running(command), running(IMPORT_CLICK), rounds=rounds)
    return ours / click, f"{ours / click:.2f} × `import click` ({ours * 1000:.0f} ms)"
