"""What differs between a screen, which a person reads, and a pipe, which a program reads."""

import sys

import pytest

from solver.jackmot.rules.box import Face
from solver.terminal import show
from solver.terminal.jackmot import view


@pytest.fixture
def on_screen(lettrier, monkeypatch):
    def run(*arguments):
        with monkeypatch.context() as patch:
            patch.setenv("NO_COLOR", "1")
            patch.setattr(show, "width", lambda: 80)
            for stream in (sys.stdout, sys.stderr):
                patch.setattr(stream, "isatty", lambda: True)
            return lettrier(*arguments)

    return run


def test_an_error_is_folded_on_a_screen_and_is_one_line_in_a_pipe(lettrier, on_screen):
    arguments = "check", "maison", "--rules", "truc", "--lang", "fr"
    piped, folded = lettrier(*arguments).err, on_screen(*arguments).err
    assert len(piped.splitlines()) == 1
    assert max(map(len, folded.splitlines())) <= 80 < len(piped)
    assert folded.split() == piped.split()


def test_a_screen_names_the_lexicon_only_if_it_could_be_another(lettrier, on_screen, small_list):
    arguments = "check", "maison", "--no-definitions"
    assert "[fr]" in lettrier(*arguments).out
    assert "[" not in on_screen(*arguments).out
    assert "[fr]" in on_screen(*arguments, "--lexicon", "fr", "--lexicon", small_list).out


def test_a_band_of_a_wide_table_has_only_the_rows_near_its_cards():
    stairs = {(step, step + across): Face("ONS") for step in range(1, 31) for across in (0, 1)}
    lines = list(view.grid(stairs))
    assert "".join(lines).count("ONS") == len(stairs)
    for band in "\n".join(lines).strip("\n").split("\n\n"):
        _columns, *rows = band.splitlines()
        assert sum("ONS" not in row for row in rows) <= 4


def test_a_folded_line_ends_without_a_space():
    assert show.flowed(["A" * 70 + " ", "B" * 70 + " "]) == ["A" * 70, "B" * 70]
