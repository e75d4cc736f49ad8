"""Benchmarks report figures beside their targets. They fail on wrong answers, never on time."""

import os

import pytest

import solver
from benchmarks.installs import Install
from benchmarks.measuring import ROOT

TITLES = {
    "test_words": "Words",
    "test_peers": "Word search, beside other programs",
    "test_jarnac": "The coup de Jarnac",
    "test_jarnacgame": "Whole games of Jarnac",
    "test_jarnac_training": "Training at Jarnac",
    "test_letterjam": "Letter Jam",
    "test_jackmot": "JackMot",
    "test_loveletter": "Love Letter",
    "test_lexicons": "Imported lists and house words",
    "test_web": "The page",
    "test_site": "The phone alone",
    "test_own_list": "A club's list, on the phone",
    "test_cold": "First runs, and the index",
}
FIGURES = {module: [] for module in TITLES}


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


@pytest.fixture(scope="session")
def install(_apart_from_the_user, tmp_path_factory):
    """This checkout, installed as a user would have it."""
    installed = Install(ROOT, tmp_path_factory.mktemp("installed"))
    installed.run("jarnac", "steal", "--reserve", "SN", "CARIES", "SORBETS")
    return installed


@pytest.fixture
def figure(request):
    """Adds a row to the tables that are printed at the end."""

    def record(work, measured, target="", met=None):
        verdict = {None: "", True: "yes", False: "**no**"}[met]
        FIGURES[request.path.stem].append((work, measured, target, verdict))

    return record


def pytest_terminal_summary(terminalreporter):
    for module, rows in FIGURES.items():
        if rows:
            terminalreporter.write_line(f"\n## {TITLES[module]}\n")
            for row in (("Work", "Measured", "Target", "Met"), ("---",) * 4, *rows):
                terminalreporter.write_line(f"| {' | '.join(row)} |")
