"""Benchmarks report figures beside their targets. They fail on wrong answers, never on time."""

import os

import pytest

import solver

FIGURES = []


@pytest.fixture(scope="session", autouse=True)
def _apart_from_the_user(tmp_path_factory):
    cache = os.environ.get("LETTRIER_CACHE") or tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith("LETTRIER_"):
                patch.delenv(name)
        patch.setenv("LETTRIER_CACHE", str(cache))
        patch.setenv("LETTRIER_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("LETTRIER_LANG", "en")
        yield


@pytest.fixture(scope="session")
def compiled(_apart_from_the_user):
    return solver.open_lexicon(engine="compiled")


@pytest.fixture
def figure():
    """Adds a row to the table that is printed at the end."""

    def record(work, measured, target="", met=None):
        FIGURES.append((work, measured, target, {None: "", True: "yes", False: "**no**"}[met]))

    return record


def pytest_terminal_summary(terminalreporter):
    terminalreporter.section("figures")
    for row in (("Work", "Measured", "Target", "Met"), ("---",) * 4, *FIGURES):
        terminalreporter.write_line(f"| {' | '.join(row)} |")
