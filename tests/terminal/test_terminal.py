"""What every command shares: language, colour, lists, exit statuses and a light start."""

import os
import signal
import subprocess
import sys

import pytest

import solver

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal and signals")
STEAL = ["jarnac", "steal", "--reserve", "SN", "CARIES", "SORBETS"]


def on_a_terminal(command, **environment):
    import pexpect

    env = {**os.environ, "TERM": "xterm", **environment}
    return pexpect.spawn(command[0], command[1:], env=env, encoding="utf-8", timeout=120).read()


def test_version(lettrier):
    assert lettrier("--version").out == f"lettrier {solver.__version__}\n"


def test_french_by_option_locale_or_config(process, lettrier):
    assert "soit un écart de 198" in lettrier(*STEAL, "--lang", "fr").out
    assert "soit un écart" in process(*STEAL, env={"LANG": "fr_CA.UTF-8"}).out
    assert "a swing" in process(*STEAL, env={"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}).out
    lettrier("config", "lang", "fr")
    assert "Commandes" in lettrier("--help").out
    assert "a swing" in lettrier(*STEAL, "--lang=en").out


def test_usage_errors_are_one_line_in_either_language(lettrier):
    assert lettrier("wrods").refuses("words")
    assert lettrier("words", "abc", "--limit", "-1").refuses("--limit")
    assert lettrier("words", "--lang", "fr").refuses("il manque")
    assert lettrier("--lang", "fr", "words", "abc", "--nope").refuses("n’existe pas")
    assert lettrier("completion").refuses("bash")


def test_option_values_may_be_french(lettrier):
    result = lettrier(*STEAL, "--rules", "Compétition", "--vocabulary", "courant", "--json").json
    assert (result["rules"], result["vocabulary"]) == ("competition", "everyday")


def test_lists_are_a_screenful_and_whole_under_json(lettrier):
    result = lettrier("words", "CARIESSN", "--json").json
    assert len(result["words"]) == result["total"] > 100
    assert f"and {result['total'] - 100} more" in lettrier("words", "CARIESSN").out
    assert "more" not in lettrier("words", "CARIESSN", "--limit", "0").out
    cut = lettrier("words", "CARIESSN", "--json", "--limit", "2").json
    assert (cut["total"], cut["words"]) == (result["total"], result["words"][:2])


def test_racks_and_patterns_as_typed(lettrier):
    assert lettrier("words", "c a", "t_", "--json").out == lettrier("words", "CAT?", "--json").out
    assert lettrier("match", "m.is%n", "--json").out == lettrier("match", "M?IS*N", "--json").out
    assert lettrier("words", "WW").status == lettrier("match", "WW?").status == 1
    assert lettrier("words", "A" * 33).refuses("limit is 32")
    assert lettrier("match", "?" * 33).refuses("limit is 32")
    assert lettrier("words", "").refuses("empty")
    assert lettrier("words", "abc", "--min", "4", "--max", "3").refuses("shortest")


@posix
def test_colour_only_on_a_terminal_that_wants_it(command_line):
    assert "CASIER\x1b[1;4;33mS" in on_a_terminal([*command_line, *STEAL])
    assert "\x1b" not in on_a_terminal([*command_line, *STEAL], NO_COLOR="1")


@posix
def test_a_first_use_shows_progress(command_line, small_list):
    shown = on_a_terminal([*command_line, "words", "chat", "--lexicon", str(small_list)])
    assert "Preparing the lexicon, this time only [###" in shown


@posix
def test_a_closed_pipe_is_silent(command_line):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command_line, "dict", "export"], **pipes) as export:
        export.stdout.close()
        assert (export.stderr.read(), export.wait()) == (b"", 141)


@posix
def test_ctrl_c_is_not_a_refusal(command_line):
    with subprocess.Popen(
        [*command_line, "check", "-"],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as check:
        check.stdin.write(b"mot\n" * 100_000)  # more than a pipe holds, so it has begun to read
        check.send_signal(signal.SIGINT)
        assert (check.communicate()[1].strip(), check.returncode) == (b"", 130)


def test_a_terminal_without_unicode(process):
    outcome = process(*STEAL, env={"PYTHONIOENCODING": "ascii"})
    assert (outcome.status, outcome.err) == (0, "")


def test_completion(process):
    assert "_LETTRIER_COMPLETE" in process("completion", "zsh").out
    asking = {"_LETTRIER_COMPLETE": "bash_complete", "COMP_CWORD": "2"}
    assert process(env={**asking, "COMP_WORDS": "lettrier jarnac st"}).out == "plain,steal\n"


@pytest.mark.parametrize("arguments", [STEAL, ["check", "maisom"], ["words", "CARIESSN"]])
def test_one_question_imports_nothing_heavy(process, compiled, arguments):
    report = process(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"}).err
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "click" in imported
    assert not imported & {"numba", "numpy", "starlette", "filelock", "importlib.metadata"}


def test_every_public_name_exists():
    games = (solver.jarnac, solver.letterjam, solver.jackmot, solver.loveletter)
    for package in (solver, *games):
        assert sorted(package.__all__) == dir(package)
        assert all(getattr(package, name) is not None for name in package.__all__)


@pytest.mark.parametrize("game", ["jarnac", "letterjam", "jackmot"])
def test_the_help_of_a_game_names_set_table_once(lettrier, game):
    assert lettrier(game, "follow", "--do", "help").out.count("  set-table ") == 1
