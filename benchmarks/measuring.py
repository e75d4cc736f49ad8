"""Times things side by side, in turns, so that a busy machine slows them all alike."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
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


def race(benchmark, ours, *peers, rounds: int = 15) -> list[float]:
    """Median seconds of ours, then of each peer, after a warm-up. Peers run between our rounds."""
    for work in (ours, *peers):
        work()
    times: list[list[float]] = [[] for _ in range(1 + len(peers))]

    def run_peers() -> None:
        for taken, peer in zip(times[1:], peers, strict=True):
            taken.append(seconds(peer))

    benchmark.pedantic(lambda: times[0].append(seconds(ours)), setup=run_peers, rounds=rounds)
    return [statistics.median(taken) for taken in times]


def over_click(benchmark, command: list[str], rounds: int = 25) -> tuple[float, str]:
    """A whole process as a multiple of `python -c "import click"`, and that figure in words."""
    ours, click = race(benchmark, running(command), running(IMPORT_CLICK), rounds=rounds)
    return ours / click, f"{ours / click:.2f} × `import click` ({ours * 1000:.0f} ms)"
