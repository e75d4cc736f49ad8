"""Which cards to give up when none can be placed."""

import re
from bisect import bisect_left
from collections.abc import Collection, Sequence
from typing import NamedTuple

from solver.jackmot.cards import DOT, Face, Held, playable
from solver.lexicon.index.corpus import Corpus

_MOST_DISCARDS = 2
_SHORT_WORD = 6
_MOST_WORDS = 100_000


class Discard(NamedTuple):
    """A card of the hand, from 1, and how many short words its faces start or end."""

    card: int
    faces: str
    words: int

    def as_json(self) -> dict[str, object]:
        return self._asdict()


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
    corpus: Corpus, wanted: int, hand: Sequence[Held], mode: str, placeable: Collection[Face]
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
        typed = "".join(f"{'/' * (held.side == 'pink')}{held.face}" for held in sides)
        ranked.append((precious, uses, Discard(card, typed, uses)))
    least, *others = sorted(ranked)[:_MOST_DISCARDS]
    return (least[2], *(discard for precious, _uses, discard in others if not precious))
