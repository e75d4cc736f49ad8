"""`check -` answers as it reads, and passes over what it cannot read."""

import io
import subprocess
import sys

import pytest

import solver
from solver.terminal import piped_words
from solver.terminal.line_patterns import LinePatterns


@pytest.fixture
def piped(lettrier, monkeypatch):
    """Checks these bytes, which arrive 40 at a time."""

    def run(content, *options):
        monkeypatch.setattr(piped_words, "_BLOCK", 40)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
        return lettrier("check", "-", *options)

    return run


def test_a_bad_token_is_reported_and_the_rest_are_judged(piped):
    done = piped(b"chat\r\n" * 20 + b"b4d zut\n" + b"a" * 33 + b"\nchien", "--json")
    assert [word["word"] for word in done.json["words"]] == ["CHAT"] * 20 + ["ZUT", "CHIEN"]
    first, second = done.err.splitlines()
    assert (done.status, "line 21: “b4d”" in first, "line 22" in second) == (2, True, True)
    assert piped(b"b4d\n").refuses("b4d")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac_roman"])
@pytest.mark.parametrize("gap", ["\n", "\r", " ", ";", " # " + "no word, " * 12 + "\r\n"])
def test_it_says_what_it_would_of_arguments(piped, lettrier, encoding, gap):
    words = ["été", "élève", "forêt", "cœur", "xyzw", "çà"] * 4
    expected = lettrier("check", *words, "--no-definitions", "--json")
    named = ["--encoding", encoding] if encoding == "mac_roman" else []
    assert piped(gap.join(words).encode(encoding), "--json", *named) == expected


def test_a_rare_encoding_must_be_named(piped):
    assert piped("sœur\n".encode("mac_roman")).refuses("Mac Roman", "--encoding")
    twice = "cœur\n".encode().decode("cp1252").encode()
    assert piped(twice).refuses("encoded twice")
    assert "COEUR" in piped(twice, "--encoding", "utf-8-twice").out


@pytest.mark.parametrize("options", [[], ["--rules", "competition", "--lang", "fr"]])
def test_lines_made_from_patterns_are_those_of_full_verdicts(piped, french, monkeypatch, options):
    solver.allow_words(["brossent", "glorb"])
    solver.ban_words(["chanter"])
    words = [*french[::97], *french[5000:7000], "BROSSENT", "GLORB", "CHANTER", "PARIS", "A-B"]
    content = "\n".join(words).encode()
    quick = piped(content, *options)
    monkeypatch.setattr(LinePatterns, "line", lambda self, word: self._line(self._judge(word)))
    assert quick == piped(content, *options)
    assert quick.out.count("\n") >= len(words)


def test_a_verdict_comes_before_the_input_ends(command_line, compiled):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command_line, "check", "-"], **pipes) as check:
        check.stdin.write(b"maison\n")
        check.stdin.flush()
        assert b"MAISON" in check.stdout.readline()
