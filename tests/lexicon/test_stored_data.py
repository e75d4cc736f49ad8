"""Imported lexicons, house words and settings: applied at once, and never lost."""

import itertools
import subprocess
import sys

import pytest

import solver
from solver.jarnac import best_coup
from tests import naive
from tests.conftest import ROOT


def test_an_import_outlives_its_file_and_the_cache(lettrier, small_list, tmp_path, monkeypatch):
    assert lettrier("dict", "add", "Club", small_list, "--json").json["words"] == 7
    small_list.unlink()
    monkeypatch.setenv("LETTRIER_CACHE", str(tmp_path / "empty"))
    assert lettrier("words", "glorb", "--lexicon", "club").out == " 5  GLORB†\n" + (
        "† a rare word: it may be challenged\n(lexicon: club)\n"
    )
    listed = lettrier("dict", "list", "--json").json["lexicons"]
    assert listed[1:] == [{"name": "club", "words": 7, "origin": "small.txt"}]
    assert lettrier("dict", "remove", "club").status == 0
    assert lettrier("words", "glorb", "--lexicon", "club").refuses("club")


def test_a_second_import_replaces_only_on_request(lettrier, small_list, tmp_path):
    lettrier("dict", "add", "club", small_list)
    (tmp_path / "other").write_text("table\n")
    (tmp_path / "bad").write_bytes(b"%PDF-1.4")
    assert lettrier("dict", "add", "club", tmp_path / "other").refuses("--replace")
    assert lettrier("dict", "add", "club", tmp_path / "bad", "--replace").refuses("PDF")
    assert "GLORB" in solver.open_lexicon("club")
    assert lettrier("dict", "add", "club", tmp_path / "other", "--replace").status == 0
    assert solver.open_lexicon("club").export() == ["TABLE"]


@pytest.mark.parametrize(
    "name", ["../out", "/tmp/out", "a/b", "a\\b", "..", "", "fr", "NUL", "a.b"]
)
def test_a_name_cannot_leave_the_data_folder(lettrier, small_list, home, name):
    assert lettrier("dict", "add", name, small_list).refuses()
    assert lettrier("dict", "remove", name).refuses()
    assert list(home.iterdir()) == []


def test_the_lexicon_in_use_cannot_be_removed(lettrier, small_list):
    lettrier("dict", "add", "club", small_list)
    lettrier("config", "lexicon", "club")
    assert lettrier("dict", "remove", "club").refuses("--unset")


def test_house_words_hold_at_once_in_an_open_lexicon(lexicon):
    solver.allow_words(["sorbetsk", "zut"])
    solver.ban_words(["Brossent", "casiers"])
    assert lexicon.check("sorbetsk").house_word
    assert lexicon.check("zut", rules="competition").valid
    assert lexicon.check("brossent").reason == "banned"
    assert lexicon.words("SORBETSKN")[0] == "SORBETSK"
    assert lexicon.match("sorbets?") == lexicon.match("s*etsk") == ["SORBETSK"]
    assert lexicon.check("sorbetskk").suggestions == ("SORBETSK",)
    coup = best_coup(lexicon, ["CARIES", "SORBETS"], "SK")
    assert [play.word for play in coup.plays] == ["SCIERAS", "SORBETSK"]
    assert solver.forget_words(["brossent", "table"]) == ["BROSSENT"]
    assert lexicon.check("brossent").valid


def test_more_house_words_than_the_cache_has_room_for(toy, toy_words):
    added = ["Z" + "".join(letters) for letters in itertools.product("AEKRS", repeat=6)]
    solver.allow_words(added)
    solver.ban_words(toy_words[::2])
    expected = naive.within([*added, *toy_words[1::2]], "ZAEEKRS?")
    assert sorted(toy.words("ZAEEKRS?")) == sorted(expected)


def test_house_commands(lettrier):
    assert lettrier("dict", "allow", "glorb,wug").out == "Allowed: GLORB WUG\n"
    assert lettrier("dict", "ban", "wug", "--json").json == {"banned": ["WUG"]}
    assert "GLORB: allowed at this table [house words]" in lettrier("check", "glorb").out
    assert lettrier("dict", "allow", "table", "b4d").refuses("“4”")
    assert lettrier("dict", "forget", "table").status == 1
    assert solver.house_words() == {"GLORB": True, "WUG": False}


def test_commands_at_once_lose_nothing(command_line):
    words = [f"GLORB{letter}" for letter in "ABCDEF"]
    running = [subprocess.Popen([*command_line, "dict", "allow", word]) for word in words]
    assert [command.wait() for command in running] == [0] * 6
    assert sorted(solver.house_words()) == words


def test_format_1_opens(lettrier, home):
    (home / "lexicons").mkdir()
    (home / "lexicons/club.txt").write_text("# lettrier lexicon 1\n# from a.txt\nCHAT\nZUT\n")
    (home / "house-words.txt").write_text("# lettrier house words 1\nallow GLORB\nban ZUT\n")
    (home / "settings.txt").write_text("# lettrier settings 1\nlexicon club\nrules jarnac\n")
    outcome = lettrier("dict", "export")
    assert (outcome.out, outcome.err) == ("CHAT\nGLORB\n", "(lexicon: club · rules: jarnac)\n")


def test_a_file_edited_on_windows_opens(home):
    (home / "house-words.txt").write_bytes(
        "# lettrier house words 1\r\nAllow cœurs\r\n".encode("utf-16")
    )
    assert solver.house_words() == {"COEURS": True}


@pytest.mark.parametrize(
    ("content", "cause"), [("# lettrier house words 2\n", "newer"), ("permit WU\n", "permit WU")]
)
def test_a_file_that_cannot_be_read_is_left_alone(lettrier, home, content, cause):
    (home / "house-words.txt").write_text(content)
    assert lettrier("dict", "allow", "glorb").refuses(cause)
    assert (home / "house-words.txt").read_text() == content


def test_an_option_beats_a_variable_which_beats_config(lettrier, monkeypatch):
    def rules(*options):
        return lettrier("check", "zut", "--json", *options).json["rules"]

    assert lettrier("config", "rules", "Competition").status == 0
    assert rules() == "competition"
    monkeypatch.setenv("LETTRIER_RULES", "jarnac")
    assert (rules(), rules("--rules", "any")) == ("jarnac", "any")
    assert "(rules: jarnac)" in lettrier("check", "zut").out
    monkeypatch.setenv("LETTRIER_RULES", "chess")
    assert lettrier("check", "zut").refuses("LETTRIER_RULES", "chess")
    monkeypatch.delenv("LETTRIER_RULES")
    lettrier("config", "rules", "--unset")
    assert rules() == "any"


def test_config_refuses_what_would_break_every_command(lettrier):
    assert lettrier("config", "engine", "steam").refuses("steam")
    assert lettrier("config", "lexicon", "gone.txt").refuses("gone.txt")
    assert solver.stored_settings() == {}


@pytest.mark.parametrize("failure", [KeyboardInterrupt, MemoryError])
@pytest.mark.parametrize(
    "step",
    [
        "os.fsync",
        "solver.lexicon.index.compiler.compile_words",
        "solver.lexicon.index.store.write_atomically",
        "os.replace",
    ],
)
def test_a_replacement_that_fails_keeps_the_old_list(small_list, home, monkeypatch, step, failure):
    def fail(*_arguments):
        raise failure

    solver.add_lexicon("club", small_list)
    old = solver.open_lexicon("club").export()
    small_list.write_text("table\n")
    with monkeypatch.context() as patch:
        patch.setattr(step, fail)
        with pytest.raises(failure):
            solver.add_lexicon("club", small_list, replace=True)
    assert solver.open_lexicon("club").export() == old
    assert [file.name for file in (home / "lexicons").iterdir()] == ["club.txt"]


def test_a_replacement_that_is_killed_keeps_the_old_list(small_list, home, monkeypatch):
    solver.add_lexicon("club", small_list)
    small_list.write_text("table\n")
    dying = (
        "import os, sys, solver, solver.lexicon.index.compiler as compiler\n"
        "compiler.compile_words = lambda *_: os.kill(os.getpid(), 9)\n"
        "solver.add_lexicon('club', sys.argv[1], replace=True)"
    )
    assert subprocess.run([sys.executable, "-c", dying, small_list], cwd=ROOT).returncode
    assert "GLORB" in solver.open_lexicon("club")
    assert len(list(home.rglob("*.unfinished"))) == 1
    solver.add_lexicon("other", small_list)
    assert not list(home.rglob("*.unfinished"))
    monkeypatch.delattr("solver.lexicon.index.compiler.compile_words")  # the import has compiled it
    assert solver.open_lexicon("other").export() == ["TABLE"]


def test_house_words_keep_comments_blank_lines_and_order(lettrier, home):
    file = home / "house-words.txt"
    file.write_text(
        "# Sunday\nban zut  # rude\n\nAllow cœurs\nallow wu # Léa's\nban ah\n\n", "utf-8"
    )
    for command in ("allow zut coeurs glorb", "forget wu ah", "ban bof"):
        assert lettrier("dict", *command.split()).status == 0
    assert file.read_text("utf-8") == (
        "# lettrier house words 1\n# Sunday\nallow ZUT  # rude\n\nAllow cœurs\n# Léa's\n\n"
        "allow GLORB\nban BOF\n"
    )


def test_settings_keep_comments_blank_lines_and_order(lettrier, home, small_list):
    file = home / "settings.txt"
    file.write_text("# ours\nrules any # for now\n\nlexicon fr  # usual\nengine auto\n")
    assert solver.stored_settings() == {"rules": "any", "lexicon": "fr", "engine": "auto"}
    for command in ("rules jarnac", "lexicon --unset", "vocabulary known"):
        assert lettrier("config", *command.split()).status == 0
    assert file.read_text() == (
        "# lettrier settings 1\n# ours\nrules jarnac # for now\n\n# usual\nengine auto\n"
        "vocabulary known\n"
    )
    odd = small_list.rename(small_list.with_name("list # 2.txt"))
    assert lettrier("config", "lexicon", odd).status == 0
    assert solver.stored_settings()["lexicon"] == str(odd)
