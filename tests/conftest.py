import json
import os
import random
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import solver
from solver.lexicon.api import corpus_of
from solver.lexicon.user import house
from solver.locales.catalogue import refresh_catalogue
from solver.terminal.root import run

ROOT = Path(__file__).parent.parent

if sys.platform == "win32":  # no pseudo-terminal there: `importorskip("pexpect")` must skip
    sys.modules["pexpect"] = None

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    said = "run the site's long tests, and the page's tests against the site; and no other"
    parser.addoption("--site", action="store_true", help=said)


def pytest_configure(config):
    if config.getoption("--site"):
        config.option.markexpr = "site"


def pytest_make_parametrize_id(val, argname):
    """An archive holds the time, and each process must find the same names."""
    return argname if isinstance(val, bytes) else None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("--site"):
        items[:] = [item for item in items if not item.get_closest_marker("site")]
    for item in items:
        is_of_the_page = "url" in item.fixturenames and item.path.parent.name == "web"
        if is_of_the_page and not item.get_closest_marker("server"):
            item.add_marker("site")
        if {"lexicon", "compiled"} & set(item.fixturenames) and "player" not in item.fixturenames:
            item.add_marker("kernels")


@pytest.fixture(scope="session", autouse=True)
def _apart_from_the_user(tmp_path_factory):
    """The tests share one cache, which is LETTRIER_CACHE if that is set, and no stored data."""
    refresh_catalogue()
    # A background job ignores Ctrl-C, and so would the commands that the tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    cache = os.environ.get("LETTRIER_CACHE") or tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("LETTRIER_", "LC_")) or name in ("LANGUAGE", "NO_COLOR", "COLUMNS"):
                patch.delenv(name)
        patch.setenv("LANG", "C.UTF-8")
        patch.setenv("LETTRIER_CACHE", str(cache))
        patch.setenv("LETTRIER_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """A data folder for this test alone."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LETTRIER_HOME", str(folder))
    yield folder
    house.edits += 1  # shared lexicons drop this test's house words at once


@pytest.fixture(scope="session", params=["interpreted", "compiled"])
def lexicon(request, _apart_from_the_user):
    """The shipped lexicon, under each engine in turn."""
    return solver.open_lexicon(engine=request.param)


@pytest.fixture(scope="session")
def compiled(_apart_from_the_user):
    return solver.open_lexicon(engine="compiled")


@pytest.fixture(scope="session")
def corpus(compiled):
    return corpus_of(compiled)


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    def refuses(self, *causes):
        """Whether it ended as bad input must: status 2, and one line that names the cause."""
        one_line = self.status == 2 and not self.out and self.err.count("\n") == 1
        return one_line and "unexpected" not in self.err and all(c in self.err for c in causes)


@pytest.fixture
def lettrier(capsys):
    """Runs a command line in this process."""

    def invoke(*arguments):
        capsys.readouterr()
        status = run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return invoke


@pytest.fixture(scope="session")
def command_line():
    """How to start the checkout's command in a new process."""
    return [sys.executable, str(ROOT / "cli.py")]


@pytest.fixture
def process(command_line):
    """Runs a command line in a new process. `env` adds to the environment."""

    def invoke(*arguments, env=None, stdin=b"", **options):
        done = subprocess.run(
            [*command_line, *map(str, arguments)],
            env={**os.environ, **(env or {})},
            input=stdin,
            capture_output=True,
            timeout=300,
            **options,
        )
        return Outcome(done.returncode, done.stdout.decode(), done.stderr.decode())

    return invoke


@pytest.fixture(scope="session")
def toy_words():
    """Few letters, so that words overlap in every way, and runs that overflow small counters."""
    rng = random.Random(7)
    words = {"".join(rng.choices("AEKRS", k=rng.randint(2, 9))) for _ in range(900)}
    return sorted(words | {"E" * size for size in (3, 15, 16, 19, 32)} | {"EEEF"})


@pytest.fixture(scope="session", params=["interpreted", "compiled"])
def toy(request, toy_words, tmp_path_factory, compiled):
    path = tmp_path_factory.mktemp("toy") / "toy.txt"
    path.write_text("\n".join(toy_words))
    return solver.open_lexicon(path, engine=request.param)


@pytest.fixture(scope="session")
def french(compiled):
    return compiled.export()


@pytest.fixture
def small_list(tmp_path):
    path = tmp_path / "small.txt"
    path.write_text("chat\nchats\nniche\nchien\nzut\nbrossent\nglorb\n")
    return path
