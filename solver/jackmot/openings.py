"""Who starts: the longest word that a hand makes with the first card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solver.jackmot.cards import Held, playable, read_hand
from solver.jackmot.rules import HAND, Agreement
from solver.jackmot.spelling import Speller
from solver.jackmot.turns import read_laid_face
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of

FIRST_CARD = 0


@dataclass(frozen=True)
class Opening:
    """A word and its cards in order. The table's card is number 0, and has no side."""

    word: str
    rarity: str
    cards: tuple[Held, ...]

    def as_json(self) -> dict[str, object]:
        cards = [
            {"card": card or None, "face": side or None, "letters": face.letters}
            for card, side, face in self.cards
        ]
        return {"word": self.word, "length": len(self.word), "rarity": self.rarity, "cards": cards}


def _rows(faces: Sequence[Held]) -> Iterator[tuple[str, tuple[Held, ...]]]:
    """Every row of different cards that has the first one and another, the fewest cards first."""
    rows: list[tuple[str, int, tuple[Held, ...]]] = [("", 0, ())]
    while rows:
        rows = [
            (letters + held.face.letters, used | 1 << held.card, (*cards, held))
            for letters, used, cards in rows
            for held in faces
            if not used >> held.card & 1
        ]
        yield from ((letters, cards) for letters, used, cards in rows if used & 1 and used > 1)


def opening(
    lexicon: Lexicon,
    first: str,
    hand: str | Sequence[str],
    *,
    mode: str = "normal",
    rules: str = "any",
    vocabulary: str = "all",
) -> list[Opening]:
    """The words of the first card and some of the hand, longest first, then commonest.

    Reading: length is in letters, and only the finished row must be a word. A row with dots is
    given at its commonest reading.
    """
    agreed = Agreement().overridden(mode=mode)
    on_table = Held(FIRST_CARD, "", read_laid_face(first, agreed))
    faces = [on_table, *playable(read_hand(hand, HAND), agreed.mode)]
    wanted = flags.wanted(rules, vocabulary)
    rows = dict(reversed(list(_rows(faces))))
    speller = Speller(corpus_of(lexicon), wanted, agreed.spelling)
    spelled = [
        (speller.spelled(letters, answers), letters)
        for letters, answers in speller.answers(rows).items()
    ]
    spelled.sort(key=lambda s: (-len(s[1]), -s[0].rank, s[0].word, len(rows[s[1]]), s[1]))
    found: dict[str, Opening] = {}
    for (word, _whole, rarity, _rank), letters in spelled:
        found.setdefault(word, Opening(word, rarity, rows[letters]))
    return list(found.values())
