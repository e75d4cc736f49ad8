"""One position after a pass: its best coups, and what looks like a slip in it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from solver.jarnac.rules.box import beyond_the_bag
from solver.jarnac.search.plays import Coup, find_coup_to_tell
from solver.letters import BLANK, encode
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus


class Doubts(NamedTuple):
    """What looks like a slip in a position. It is searched anyway: the table has accepted it."""

    unknown_lines: list[str]
    too_many: dict[str, int]  # the copies of each letter that has more than the bag holds


def doubts(corpus: Corpus, board: Sequence[str], reserve: str) -> Doubts:
    unknown_lines = [line for line in dict.fromkeys(board) if not corpus.accepts(line, flags.ANY)]
    return Doubts(unknown_lines, too_many=beyond_the_bag("".join(board) + reserve))


def likely_meant(corpus: Corpus, line: str, wanted: int) -> list[str]:
    """For a line that is no word: its anagrams, then the words that differ by one letter."""
    anagrams = corpus.within("", wanted, needed=line, shortest=len(line), longest=len(line))
    patterns = (line[:at] + BLANK + line[at + 1 :] for at in range(len(line)))
    near = [index for pattern in patterns for index in corpus.fitting(encode(pattern), wanted)]
    ids = [*corpus.commonest_first(anagrams), *corpus.commonest_first(near)]
    return [corpus.word(index) for index in ids]


def needs_rare_word(coup: Coup) -> bool:
    return any(play.rarity == "rare" for play in coup.plays)


def needs_probable_word(coup: Coup) -> bool:
    return any(play.standing == "probable" for play in coup.plays)


def known_and_expert(
    corpus: Corpus, board: Sequence[str], letters: str, wanted: int, **options: Any
) -> tuple[Coup | None, Coup | None]:
    """The best coup in words that people know; and the best of all, if it needs a rare word.

    The options are `find_coup`'s.
    """
    best = find_coup_to_tell(corpus, board, letters, wanted, **options)
    if not (best and needs_rare_word(best)):
        return best, None
    return find_coup_to_tell(corpus, board, letters, wanted | flags.KNOWN, **options), best


def coup_and_fallbacks(
    corpus: Corpus, board: Sequence[str], letters: str, wanted: int, **options: Any
) -> tuple[Coup | None, Coup | None, Coup | None]:
    """The best coup; the best without rare words; and the best without probable words.

    Each fallback is None unless the best coup needs such a word. The options are `find_coup`'s.
    """
    known, expert = known_and_expert(corpus, board, letters, wanted, **options)
    best = expert or known
    without_rare = known if expert else None
    sure = None
    if best and needs_probable_word(best):
        sure = find_coup_to_tell(corpus, board, letters, wanted | flags.SURE, **options)
    return best, without_rare, sure
