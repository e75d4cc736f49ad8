"""The best coups of many positions, on every core."""

from array import array
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from itertools import chain

from solver.jarnac.rules.box import LINES
from solver.jarnac.search import plays as search
from solver.jarnac.search.plays import Coup
from solver.kernels.jarnac.coup import search_coups
from solver.letters import encode
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus

Positions = Sequence[tuple[Sequence[str], str]]

# Handing the GIL over costs about as much as a small search, so each kernel call takes many.
_LARGEST_BATCH = 256
_BATCHES_PER_THREAD = 8  # so that no thread is left alone with a long last batch


def _batch(
    corpus: Corpus, positions: Positions, wanted: int, free_lines: int, different_root: bool
) -> list[Coup | None]:
    """The best coup of each position, in one call of the kernel."""
    letters = b""
    refused = array("q")
    ends = array("q")
    for board, reserve in positions:
        letters += search.encoded_board(board) + encode(reserve)
        if different_root:
            refused.extend(search.refused_plays(corpus, board))
        ends.extend((len(letters) - len(reserve), len(letters), len(refused), LINES - len(board)))
    work = 0.0
    if corpus.engine.is_weighing(search_coups):
        work = sum(search.coup_work(board, reserve) for board, reserve in positions)
    kernel = corpus.engine.pick(search_coups, work)
    found = kernel(
        *search.coup_tables(corpus),
        wanted,
        flags.KNOWN,
        letters,
        memoryview(refused),
        memoryview(ends),
        free_lines,
        search.UNBOUNDED,
    )
    answers = str(found, "latin-1")
    coups = []
    end = 0
    for board, _reserve in positions:
        start = end + 1
        end = start + ord(answers[end])  # each answer comes after its size
        coups.append(search.coup_of(corpus, board, answers[start:end], different_root))
    return coups


def find_coups(
    corpus: Corpus,
    asked: Positions,
    wanted: int,
    free_lines: int,
    different_root: bool,
    threads: int,
) -> list[Coup | None]:
    size = max(1, min(_LARGEST_BATCH, len(asked) // (_BATCHES_PER_THREAD * threads)))
    context = copy_context()  # the language of errors

    def solve(start: int) -> list[Coup | None]:
        batch = asked[start : start + size]
        return context.copy().run(_batch, corpus, batch, wanted, free_lines, different_root)

    with ThreadPoolExecutor(threads) as pool:
        coups = list(chain.from_iterable(pool.map(solve, range(0, len(asked), size))))
    if wanted & flags.FAMILY:  # as `find_coup_to_tell` does
        without_coup = [at for at, coup in enumerate(coups) if coup is None]
        again = [asked[at] for at in without_coup]
        any_age = wanted & ~flags.FAMILY
        adult_coups = find_coups(corpus, again, any_age, free_lines, different_root, threads)
        for at, coup in zip(without_coup, adult_coups, strict=True):
            if coup:
                coups[at] = search.withheld(corpus, coup, wanted)
    return coups
