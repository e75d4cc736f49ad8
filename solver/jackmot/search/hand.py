"""A hand away from the table: the words that it opens with, and the cards that it can spare."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, TypedDict

from solver.jackmot.rules.box import DOT, MOST_DISCARDS, PINK, Face, Held, Mode, playable
from solver.jackmot.search.speller import Spelled, Speller
from solver.lexicon.index.corpus import Corpus

_SHORT_WORD = 6
_MOST_WORDS = 100_000


def _rows(faces: Sequence[Held]) -> Iterator[tuple[str, tuple[Held, ...]]]:
    """Every row of different cards that has card 0 and another, the fewest cards first."""
    rows: list[tuple[str, int, tuple[Held, ...]]] = [("", 0, ())]
    while rows:
        rows = [
            (letters + held.face.letters, used | 1 << held.card, (*cards, held))
            for letters, used, cards in rows
            for held in faces
            if not used >> held.card & 1
        ]
        yield from ((letters, cards) for letters, used, cards in rows if used & 1 and used > 1)


def openings(speller: Speller, faces: Sequence[Held]) -> list[tuple[Spelled, tuple[Held, ...]]]:
    """Each word once, with its cards: longest first, then commonest."""
    rows = dict(reversed(list(_rows(faces))))
    spelled = [(speller.spelled(row, found), row) for row, found in speller.answers(rows).items()]
    spelled.sort(key=lambda s: (-len(s[1]), -s[0].rank, s[0].word, len(rows[s[1]]), s[1]))
    first: dict[str, tuple[Spelled, tuple[Held, ...]]] = {}
    for word, letters in spelled:
        first.setdefault(word.letters, (word, rows[letters]))
    return list(first.values())


class DiscardJson(TypedDict):
    card: int
    faces: str
    words: int


class Discard(NamedTuple):
    """A card of the hand, from 1, and how many short words its faces start or end."""

    card: int
    faces: str
    words: int

    def as_json(self) -> DiscardJson:
        return {"card": self.card, "faces": self.faces, "words": self.words}


def _short_words(corpus: Corpus, wanted: int) -> str:
    """Each between two line feeds. Most rows are short, and ids run longest first."""
    offsets, ids = corpus.offsets, range(corpus.listed)
    first = bisect_left(ids, True, key=lambda i: offsets[i + 1] - offsets[i] - 1 <= _SHORT_WORD)
    first = max(first, corpus.listed - _MOST_WORDS)
    words = str(corpus.text[offsets[first] : offsets[corpus.listed]], "ascii").split()
    marks = corpus.flags[first : corpus.listed]
    kept = (word for word, mark in zip(words, marks, strict=True) if mark & wanted == wanted)
    return "".join(f"\n{word}\n" for word in kept)


def discards(
    corpus: Corpus, wanted: int, hand: Sequence[Held], mode: Mode, placeable: Collection[Face]
) -> tuple[Discard, ...]:
    """The one or two least useful cards. The second is kept if it has a dot, or is `placeable`."""
    words = _short_words(corpus, wanted)
    ranked = []
    for card in dict.fromkeys(held.card for held in hand):
        sides = [held for held in hand if held.card == card]
        faces = [held.face for held in playable(sides, mode)]
        uses = sum(
            len(re.findall(pattern, words))
            for letters in {face.letters for face in faces}
            for pattern in (f"\n{letters}.", f"{letters}\n(?<!\n{letters}\n)")
        )
        precious = any(face in placeable or DOT in face.letters for face in faces)
        typed = "".join(f"{'/' * (held.side == PINK)}{held.face}" for held in sides)
        ranked.append((precious, uses, Discard(card, typed, uses)))
    least, *others = sorted(ranked)[:MOST_DISCARDS]
    return (least[2], *(discard for precious, _uses, discard in others if not precious))
