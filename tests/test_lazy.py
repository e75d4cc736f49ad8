"""What importing the package does, and a fork while one of our locks is held."""

import subprocess
import sys

import pytest

from tests.conftest import ROOT

IMPORTING = """
import os
hooks = []
os.register_at_fork = lambda **hook: hooks.append(hook)
import solver, solver.lazy
raise SystemExit(len(hooks))
"""
FORKING = """
import os, threading, time
from solver.lazy import held_across_forks

lock = held_across_forks(threading.RLock())
is_held = threading.Event()

def build():
    with lock:
        is_held.set()
        time.sleep(0.2)

threading.Thread(target=build).start()
is_held.wait()
if not os.fork():
    os._exit(7 if lock.acquire(timeout=5) else 1)
raise SystemExit(os.waitstatus_to_exitcode(os.wait()[1]))
"""


def status_of(program):
    return subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode


def test_importing_installs_no_fork_hook():
    assert status_of(IMPORTING) == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not fork")
def test_a_child_finds_our_lock_free():
    assert status_of(FORKING) == 7
