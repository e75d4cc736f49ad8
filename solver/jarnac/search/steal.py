"""One position after a pass: its best coups, and what looks like a slip in it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from solver.jarnac.rules.box import BAG
from solver.jarnac.search.plays import Coup, find_coup_to_tell
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus


class Doubts(NamedTuple):
    """What looks like a slip in a position. It is searched anyway: the table has accepted it."""

    unknown_lines: list[str]
    too_many: dict[str, int]  # the copies of each letter that has more than the bag holds


def doubts(corpus: Corpus, board: Sequence[str], reserve: str) -> Doubts:
    tiles = "".join(board) + reserve
    return Doubts(
        unknown_lines=[
            line for line in dict.fromkeys(board) if not corpus.accepts(line, flags.ANY)
        ],
        too_many={
            letter: tiles.count(letter)
            for letter, most in BAG.items()
            if tiles.count(letter) > most
        },
    )


def needs_rare_word(coup: Coup) -> bool:
    return any(play.rarity == "rare" for play in coup.plays)


def needs_probable_word(coup: Coup) -> bool:
    return any(play.standing == "probable" for play in coup.plays)


def coup_and_fallbacks(
    corpus: Corpus, board: Sequence[str], letters: str, wanted: int, **options: Any
) -> tuple[Coup | None, Coup | None, Coup | None]:
    """The best coup; the best without rare words; and the best without probable words.

    Each fallback is None unless the best coup needs such a word. The options are `find_coup`'s.
    """
    best = find_coup_to_tell(corpus, board, letters, wanted, **options)
    without_rare = sure = None
    if best and needs_rare_word(best):
        without_rare = find_coup_to_tell(corpus, board, letters, wanted | flags.KNOWN, **options)
    if best and needs_probable_word(best):
        sure = find_coup_to_tell(corpus, board, letters, wanted | flags.SURE, **options)
    return best, without_rare, sure
