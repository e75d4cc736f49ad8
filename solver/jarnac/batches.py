"""The best coups of many positions, on every core."""

import os
from array import array
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from itertools import chain

from solver.errors import InputError
from solver.i18n import _
from solver.jarnac import search
from solver.jarnac.position import LINES
from solver.jarnac.search import Coup
from solver.kernels.buffers import to_list
from solver.kernels.jarnac.coup import search_coups
from solver.letters import encode
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of
from solver.lexicon.index.corpus import Corpus

# Handing the GIL over costs about as much as a small search, so each kernel call takes many.
_LARGEST_BATCH = 64


def _batch(
    corpus: Corpus,
    positions: Sequence[tuple[Iterable[str], str]],
    wanted: int,
    free_lines: int,
    different_root: bool,
) -> list[Coup | None]:
    boards = []
    letters, refused, ends, work = b"", array("q"), array("q"), 0.0
    for typed_board, typed_reserve in positions:
        board, reserve = search.read_theft(typed_board, typed_reserve, None, free_lines)
        boards.append(board)
        letters += search.encoded_board(board) + encode(reserve)
        if different_root:
            refused.extend(search.refused_plays(corpus, board))
        ends.extend((len(letters) - len(reserve), len(letters), len(refused), LINES - len(board)))
        work += search.coup_work(board, reserve)
    answers = to_list(
        corpus.engine.pick(search_coups, work)(
            *search.coup_tables(corpus),
            wanted,
            flags.KNOWN,
            letters,
            memoryview(refused),
            memoryview(ends),
            free_lines,
            search.UNBOUNDED,
        )
    )
    coups, at = [], 0
    for board in boards:
        exact, *picks = answers[at + 1 : at + 1 + answers[at]]
        coups.append(search.coup_of(corpus, board, picks, bool(exact), different_root))
        at += 1 + answers[at]
    return coups


def best_coups(
    lexicon: Lexicon,
    positions: Iterable[tuple[Iterable[str], str]],
    *,
    free_lines: int = LINES,
    rules: str = "jarnac",
    vocabulary: str = "all",
    different_root: bool = False,
    threads: int | None = None,
) -> list[Coup | None]:
    """`best_coup` for each (board, reserve), in order. By default, a thread for each core."""
    if threads is not None and threads < 1:
        raise InputError(_("at least one thread is needed"))
    asked, wanted = list(positions), flags.wanted(rules, vocabulary)
    corpus = corpus_of(lexicon)
    threads = threads or os.cpu_count() or 1
    size = max(1, min(_LARGEST_BATCH, len(asked) // (8 * threads)))
    context = copy_context()  # the language of errors

    def solve(start: int) -> list[Coup | None]:
        batch = asked[start : start + size]
        return context.copy().run(_batch, corpus, batch, wanted, free_lines, different_root)

    with ThreadPoolExecutor(threads) as pool:
        return list(chain.from_iterable(pool.map(solve, range(0, len(asked), size))))
