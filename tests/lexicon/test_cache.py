"""Whatever happens to the cache, the answer is right."""

import errno
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import solver
from solver.lexicon.index import sources, store

ANSWER = ["CHIEN", "NICHE"]


@pytest.fixture
def cache(compiled, tmp_path, monkeypatch):
    """A cache of this test's own, where only the shipped lexicon is ready."""
    (folder := tmp_path / "cache").mkdir()
    shutil.copy(Path(os.environ["LETTRIER_CACHE"], f"fr{store.SUFFIX}"), folder)
    monkeypatch.setenv("LETTRIER_CACHE", str(folder))
    return folder


def answer(path):
    return solver.open_lexicon(path, engine="interpreted").words("chien")


def flip_a_bit(content, at):
    return content[:at] + bytes([content[at] ^ 4]) + content[at + 1 :]


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: flip_a_bit(content, content.index(b"CHIEN")),
        lambda content: flip_a_bit(content, content.index(b"offsets:") + 11),
        lambda content: content.replace(b" cache ", b" cache 0", 1),
        lambda content: content[: len(content) // 2],
        lambda content: b"",
    ],
)
def test_a_damaged_or_stale_cache_is_rebuilt(cache, small_list, damage):
    assert answer(small_list) == ANSWER
    [file] = cache.glob(f"list-*{store.SUFFIX}")
    sound, times = file.read_bytes(), file.stat()
    file.write_bytes(damage(sound))
    os.utime(file, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert answer(small_list) == ANSWER
    assert file.read_bytes() == sound


def test_a_list_is_compiled_once_and_again_when_it_changes(cache, small_list):
    first = solver.open_lexicon(small_list)
    [file] = cache.glob(f"list-*{store.SUFFIX}")
    built = file.stat().st_ino
    assert (answer(small_list), file.stat().st_ino) == (ANSWER, built)
    small_list.write_text("chine\n")
    assert answer(small_list) == ["CHINE"]
    assert first.words("chien") == ANSWER  # a reader of the old file is not disturbed


def test_two_first_runs_at_once(cache, small_list, command_line):
    command = [*command_line, "dict", "export", "--lexicon", small_list]
    running = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(3)]
    assert [len(run.communicate()[0].split()) for run in running] == [7] * 3


def test_a_kill_while_writing(cache, small_list):
    dying = (
        "import os, sys, solver; os.fsync = lambda _: os._exit(9); solver.open_lexicon(sys.argv[1])"
    )
    root = Path(solver.__file__).parent.parent
    assert subprocess.run([sys.executable, "-c", dying, small_list], cwd=root).returncode == 9
    [left] = cache.glob("*.unfinished")
    os.utime(left, (0, 0))
    assert answer(small_list) == ANSWER
    assert not left.exists()


@pytest.mark.parametrize("temporary", ["usable", "unusable", "shared"])
def test_a_cache_folder_that_cannot_be_written(tmp_path, monkeypatch, temporary):
    (tmp_path / "file").touch()
    monkeypatch.setenv("LETTRIER_CACHE", str(tmp_path / "file" / "cache"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "file" if temporary == "unusable" else tmp_path))
    if temporary == "shared":
        if sys.platform == "win32":
            pytest.skip("Windows gives each user a temporary folder")
        (tmp_path / f"lettrier-{os.getuid()}").mkdir()
        (tmp_path / f"lettrier-{os.getuid()}").chmod(0o777)
    image = store.load("key", "print", lambda: {"text": memoryview(b"MOT\n")})
    assert image.sections["text"] == b"MOT\n"
    assert len(list(tmp_path.glob(f"lettrier-*/key{store.SUFFIX}"))) == (temporary == "usable")


def test_a_full_disk_is_told(cache, small_list, lettrier, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setenv("TMPDIR", str(cache))
    monkeypatch.setattr(os, "fsync", full)
    done = lettrier("words", "chien", "--lexicon", small_list)
    assert "NICHE" in done.out
    assert "the disk is full; until that is mended" in done.err


def test_a_build_removes_every_lexicon_that_was_long_unopened(cache):
    def build():
        return {"text": memoryview(b"MOT\n")}

    forgotten = [f"list-{number}" for number in range(20)]
    for key in (*forgotten, "list-used"):
        store.load(key, "print", build)
    last_year = (time.time() - 365 * 86_400,) * 2
    os.utime(cache / "list-used.index", last_year)  # built long ago, but opened today
    for key in forgotten:
        os.utime(cache / f"{key}.index.checked", last_year)
    store.load("another", "print", build)
    left = {path.name for path in cache.glob("list-*")}
    assert left == {"list-used.index", "list-used.index.checked"}


def test_threads_build_once(cache):
    builds = []

    def build():
        builds.append(time.sleep(0.05))
        return {"text": memoryview(b"MOT\n")}

    with ThreadPoolExecutor(4) as pool:
        images = list(pool.map(lambda _: store.load("key", "print", build), range(4)))
    assert (len(builds), [image["text"] for image in images]) == (1, [b"MOT\n"] * 4)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a file that is in use")
def test_an_open_lexicon_outlives_its_cache(cache, small_list):
    lexicon = solver.open_lexicon(small_list, engine="interpreted")
    shutil.rmtree(cache)
    solver.allow_words(["chine"])
    assert sorted(lexicon.words("chien")) == ["CHIEN", "CHINE", "NICHE"]
    assert lexicon.check("chats").readings[0].lemma == "chat"
    assert not cache.exists()


def test_damaged_machine_code_is_compiled_again(cache, process):
    def compiled_match():
        return process("match", "mais?n", "--engine", "compiled").out.split()[0]

    assert compiled_match() == "MAISON"
    [code] = cache.rglob("*.nbc")
    code.write_bytes(code.read_bytes()[:100])
    assert compiled_match() == "MAISON"
    assert code.stat().st_size > 100


def test_the_wheels_index_is_used_unless_it_is_damaged(cache, tmp_path, monkeypatch):
    folder = shutil.copytree(sources.SHIPPED_FOLDER, tmp_path / "installed")
    monkeypatch.setattr(sources, "SHIPPED_FOLDER", folder)
    shutil.rmtree(cache)

    def text(built):
        monkeypatch.setattr(sources, "in_use", {})
        monkeypatch.setattr(sources, "shipped_sections", lambda: {"text": memoryview(built)})
        return bytes(sources.load_shipped()["text"])

    monkeypatch.setattr(sources, "shipped_sections", lambda: {"text": memoryview(b"WHEEL")})
    sources.write_shipped(index := folder / f"fr{store.SUFFIX}")
    assert text(b"CACHE") == b"WHEEL"
    index.write_bytes(index.read_bytes().replace(b"WHEEL", b"WHEE"))
    assert text(b"CACHE") == b"CACHE"
