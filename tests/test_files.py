"""Writing: a change is never lost to another writer, and a kill leaves nothing for long."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from solver import folders
from solver.errors import ChangedError, LettrierError
from solver.files import read_text, write_text
from tests.conftest import ROOT

APPENDER = """
import sys
from tests.test_files import append
print(flush=True)
sys.stdin.read()
append(*sys.argv[1:])
"""
STALLED = """
import os, sys
from solver.files import write_text
os.fsync = lambda _: (print(flush=True), sys.stdin.read())
write_text(sys.argv[1], "never")
"""


def append(path, name):
    for turn in range(15):
        while True:
            before = read_text(path)
            try:
                write_text(path, f"{before}{name}{turn}\n", over=before)
                break
            except ChangedError:
                continue


def started(program, *arguments, **env):
    child = subprocess.Popen(
        [sys.executable, "-c", program, *arguments],
        cwd=ROOT,
        env={**os.environ, **env},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
    assert child.stdout.readline()
    return child


@pytest.fixture
def game(tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "game.txt").touch()
    return tmp_path / "games" / "game.txt"


def test_a_file_that_has_changed_is_not_written_over(game):
    game.write_text("theirs\n")
    for over in ("mine\n", ""):
        with pytest.raises(ChangedError, match=r"game\.txt.*nothing was written"):
            write_text(game, "new\n", over=over)
    assert game.read_text() == "theirs\n"
    game.unlink()
    with pytest.raises(ChangedError):
        write_text(game, "new\n", over="theirs\n")
    write_text(game, " \n", over="")
    write_text(game, "new\r\n", over="")
    write_text(game, "newer\n", over="new\r\n")
    game.write_bytes("été\r\n".encode("utf-16"))
    write_text(game, "last\n", over=read_text(game))
    assert game.read_text() == "last\n"


def test_processes_lose_nothing_whatever_their_home_or_link(game, tmp_path):
    (tmp_path / "link").symlink_to(game)
    children = [
        started(APPENDER, path, name, LETTRIER_HOME=name, TMPDIR=str(tmp_path))
        for name, path in zip("abc", (game, tmp_path / "link", game), strict=True)
    ]
    for child in children:
        child.stdin.close()
    assert [child.wait() for child in children] == [0] * 3
    assert len(set(game.read_text().split())) == 45
    assert os.listdir(game.parent) == ["game.txt"]


def test_threads_lose_nothing(game):
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(append, [game] * 3, "abc"))
    assert len(set(game.read_text().split())) == 45


def test_a_draft_is_removed_once_its_writer_is_killed(game, monkeypatch):
    mine = ["game.txt.unfinished", "notes.20240101.unfinished"]
    for name in [*mine, "game.txt.0a1b2c3d.unfinished"]:
        game.with_name(name).touch()
        os.utime(game.with_name(name), (0, 0))
    monkeypatch.setattr(folders, "_PATIENCE_SECONDS", 1)
    with started(STALLED, game) as child:
        with pytest.raises(LettrierError, match="try again"):
            write_text(game, "too soon")
        assert len(list(game.parent.glob("lettrier-*.unfinished"))) == 1
        child.kill()
    write_text(game.with_name("other.txt"), "text")
    assert sorted(os.listdir(game.parent)) == ["game.txt", *mine, "other.txt"]
    assert game.read_text() == ""
