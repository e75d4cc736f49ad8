"""This checkout installed from its wheel, and runs of it."""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

ON_CPU_TIME = os.environ.get("BENCHMARK_CLOCK") == "cpu"  # for a machine that is busy

# A child starts with its parent's peak memory, so it is started from a small parent.
_MEASURE = """
import os, sys, time
silent = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
start = time.perf_counter()
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=silent)
_, status, usage = os.wait4(child, 0)
peak = usage.ru_maxrss / (1024 * 1024 if sys.platform == "darwin" else 1024)
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(command, on_cpu_time=ON_CPU_TIME, **options) -> Cost:
    measured = [sys.executable, "-S", "-c", _MEASURE, *map(str, command)]
    done = subprocess.run(measured, capture_output=True, text=True, **options)
    assert done.returncode in (0, 1), done.stderr
    wall, cpu, peak = map(float, done.stdout.split())
    return Cost(cpu if on_cpu_time else wall, peak)


class Install:
    def __init__(self, source: Path, folder: Path) -> None:
        self.folder, self.cache = folder, folder / "cache"
        pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation"]
        subprocess.run([*pip, "--target", folder / "site", source], check=True)
        self.command = [sys.executable, folder / "site" / "bin" / "lettrier"]

    @property
    def options(self) -> dict:
        paths = {"PYTHONPATH": self.folder / "site", "LETTRIER_CACHE": self.cache}
        return {"env": os.environ | paths, "cwd": self.folder}

    @contextmanager
    def just_installed(self):
        """Within this block, the cache starts empty."""
        usual = self.cache
        with tempfile.TemporaryDirectory(dir=self.folder) as self.cache:
            yield self
        self.cache = usual

    def run(self, *arguments, **options) -> Cost:
        return cost_of([*self.command, *arguments], **self.options, **options)

    @contextmanager
    def started(self, *arguments):
        command = [*self.command, *map(str, arguments)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, **pipes, **self.options) as process:
            try:
                yield process
            finally:
                process.kill()
