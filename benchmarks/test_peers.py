"""The words of a rack, beside other programs, on one word list. Every answer is compared."""

import re
from importlib.util import find_spec

import numba
import numpy as np
import pytest

from benchmarks import measuring, peers, positions
from solver.kernels import racks
from solver.kernels.jit import compiled as compile_kernel
from solver.letters import encode
from solver.lexicon import flags
from solver.lexicon.api import corpus_of

RACK = "CARIESSN"


@pytest.fixture(scope="module")
def word_list(compiled, tmp_path_factory):
    path = tmp_path_factory.mktemp("peers") / "words.txt"
    path.write_text("\n".join(compiled.export()).lower() + "\n")
    return path


@pytest.fixture(scope="module")
def dawg(word_list):
    if not find_spec("kjxqz"):
        return None
    import kjxqz

    kjxqz.make_dawg(str(word_list.with_suffix(".js")), str(word_list))
    return word_list.with_suffix(".js")


def test_whole_process(benchmark, figure, compiled, word_list, dawg):
    commands = {
        "`grep -P`": peers.grep_command(RACK, word_list),
        "`an`": peers.an_command(RACK, word_list),
        "`kjxqz`": peers.kjxqz_command(RACK, dawg),
    }
    present = {name: measuring.running(line) for name, line in commands.items() if line}
    ours = measuring.running(measuring.lettrier("words", RACK, "--limit", 0))
    expected = set(compiled.words(RACK))
    assert expected <= set(re.findall("[A-Z]+", ours()))
    for name, run in present.items():
        assert set(run().upper().split()) == expected, name
    taken, *others = measuring.race(benchmark, ours, *present.values(), rounds=25)
    times = dict(zip(present, others, strict=True))
    for name in commands:
        work = f"`words {RACK}`, whole process, beside {name}"
        if name not in times:
            figure(work, "not installed")
            continue
        both = f"{taken * 1e3:.0f} ms against {times[name] * 1e3:.0f}"
        measured = f"{taken / times[name]:.2f} × its time ({both})"
        figure(work, measured, *(() if "grep" in name else ("≤ 1 ×", taken <= times[name])))


@pytest.mark.parametrize("size", [8, 12])
def test_every_string_made(benchmark, figure, compiled, dawg, size):
    drawn = positions.racks(size, 200)
    searches = {"a dict of sorted letters": peers.SortedLetters(compiled.export()).words}
    if dawg:
        import kjxqz

        kjxqz.load(str(dawg))
        searches["`kjxqz`"] = lambda rack: kjxqz.search(rack.lower())
    else:
        figure(f"`lexicon.words`, racks of {size}, beside `kjxqz`", "not installed")
    for search in searches.values():
        for rack in drawn:
            assert sorted(map(str.upper, search(rack))) == sorted(compiled.words(rack))

    def over_racks(search):
        def run():
            for rack in drawn:
                search(rack)

        return run

    ours, *others = measuring.race(
        benchmark, *map(over_racks, [compiled.words, *searches.values()]), rounds=9
    )
    for name, theirs in zip(searches, others, strict=True):
        figure(
            f"`lexicon.words`, racks of {size}, beside {name}",
            f"{theirs / ours:.1f} × as fast ({ours / len(drawn) * 1e6:.0f} µs each)",
            *(("≥ 30 ×", theirs / ours >= 30) if "kjxqz" in name else ()),
        )


@pytest.mark.parametrize("size", [8, 12])
def test_the_kernel_alone(benchmark, figure, compiled, size):
    """Both kernels are called from a compiled loop, so that neither pays for a call from Python."""
    corpus = corpus_of(compiled)
    drawn = positions.racks(size, 2000)
    arcs, ids = peers.word_trie(str(corpus.text, "ascii").split())
    found = np.empty(100_000, np.int32)
    as_text, as_codes = "".join(drawn).encode(), encode("".join(drawn))
    arguments = corpus.anagrams, corpus.flags, flags.ANY, b"", as_codes[:size], 2, 32
    kernel = compile_kernel(racks.ids_within, arguments)

    @numba.njit
    def ours(trie, marks, letters):
        total = 0
        for start in range(0, len(letters), size):
            total += len(
                kernel(
                    trie,
                    marks,
                    np.int64(1),
                    letters[:0],
                    letters[start : start + size],
                    np.int64(2),
                    np.int64(32),
                )
            )
        return total

    @numba.njit
    def plain(arcs, ids, letters, found):
        total = 0
        for start in range(0, len(letters), size):
            total += peers.walk_word_trie(arcs, ids, letters[start : start + size], found)
        return total

    for rack in drawn[:200]:
        count = peers.walk_word_trie(arcs, ids, rack.encode(), found)
        assert sorted(found[:count]) == sorted(corpus.within(rack, flags.ANY))
    runs = (
        lambda: ours(corpus.anagrams, corpus.flags, as_codes),
        lambda: plain(arcs, ids, as_text, found),
    )
    assert runs[0]() == runs[1]()
    taken, theirs = measuring.race(benchmark, *runs)
    figure(
        f"The rack kernel, racks of {size}, beside a numba walk over a word trie",
        f"{theirs / taken:.1f} × as fast ({taken / len(drawn) * 1e6:.1f} µs each)",
        "≥ 1.5 ×",
        theirs / taken >= 1.5,
    )
