"""A hand away from the table: the words that it opens with, and the cards that it can spare."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from solver.jackmot.rules.box import DOT, MOST_DISCARDS, PINK, Face, Held, Mode, playable
from solver.jackmot.search.findings import Discard, OpeningWord
from solver.jackmot.search.speller import Speller
from solver.lexicon.index.corpus import Corpus

_SHORT_WORD = 6  # letters: most rows are no longer
_MOST_WORDS = 100_000  # enough to rank four cards, and a bound on the time with any list


def _rows(faces: Sequence[Held]) -> Iterator[tuple[str, tuple[Held, ...]]]:
    """Every row of the table's card, which is number 0, and others; the fewest cards first."""
    rows: list[tuple[str, frozenset[int], tuple[Held, ...]]] = [("", frozenset(), ())]
    while rows:
        rows = [
            (letters + held.face.letters, used | {held.card}, (*cards, held))
            for letters, used, cards in rows
            for held in faces
            if held.card not in used
        ]
        for letters, used, cards in rows:
            if 0 in used and len(used) > 1:
                yield letters, cards


def openings(speller: Speller, faces: Sequence[Held]) -> list[OpeningWord]:
    """Each word once, with its cards: longest first, then commonest."""
    rows: dict[str, tuple[Held, ...]] = {}
    for letters, cards in _rows(faces):
        rows.setdefault(letters, cards)
    words = {row: speller.spelled(row, found) for row, found in speller.answers(rows).items()}

    def order(row: str) -> tuple[int, int, str, int, str]:
        return -len(row), -words[row].rank, words[row].word, len(rows[row]), row

    best: dict[str, OpeningWord] = {}
    for row in sorted(words, key=order):
        best.setdefault(words[row].letters, OpeningWord(words[row], rows[row]))
    return list(best.values())


def _short_words(corpus: Corpus, wanted: int) -> str:
    """The short words as one text, each between two line feeds."""
    offsets = corpus.offsets

    def is_short(index: int) -> bool:
        return offsets[index + 1] - offsets[index] - len("\n") <= _SHORT_WORD

    first = bisect_left(range(corpus.listed), True, key=is_short)  # ids run longest first
    first = max(first, corpus.listed - _MOST_WORDS)
    words = str(corpus.text[offsets[first] : offsets[corpus.listed]], "ascii").split()
    marks = corpus.flags[first : corpus.listed]
    kept = (word for word, mark in zip(words, marks, strict=True) if mark & wanted == wanted)
    return "".join(f"\n{word}\n" for word in kept)


def _uses(letters: str, words: str) -> int:
    """How many longer words start with these letters, and how many end with them."""
    starts = re.findall(f"\n{letters}.", words)
    ends = re.findall(f"{letters}\n(?<!\n{letters}\n)", words)
    return len(starts) + len(ends)


class _Usefulness(NamedTuple):
    """Sorted, the least useful card comes first."""

    is_precious: bool
    uses: int
    discard: Discard


def discards(
    corpus: Corpus, wanted: int, hand: Sequence[Held], mode: Mode, placeable: Collection[Face]
) -> tuple[Discard, ...]:
    """The one or two least useful cards. The second is kept if it has a dot, or is `placeable`."""
    words = _short_words(corpus, wanted)
    ranked = []
    for card in dict.fromkeys(held.card for held in hand):
        sides = [held for held in hand if held.card == card]
        faces = [held.face for held in playable(sides, mode)]
        uses = sum(_uses(letters, words) for letters in {face.letters for face in faces})
        is_precious = any(face in placeable or DOT in face.letters for face in faces)
        text = "".join(f"/{held.face}" if held.side == PINK else str(held.face) for held in sides)
        ranked.append(_Usefulness(is_precious, uses, Discard(card, text, uses)))
    least, *others = sorted(ranked)[:MOST_DISCARDS]
    return (least.discard, *(other.discard for other in others if not other.is_precious))
