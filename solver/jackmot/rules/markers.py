"""Markers: what a card earns, and who wins. Our fixed readings of the rules on them are here."""

from collections.abc import Iterable, Sequence
from itertools import groupby, takewhile
from typing import Literal, NamedTuple

from solver.jackmot.rules import box
from solver.jackmot.rules.box import BLACK, LIKE_FRUITS, OPPONENT, SUITE_CARDS, WHITE, Colour, Face
from solver.jackmot.rules.grid import Gap, Marker, Row, Slot

Outcome = Literal["jackmot", "takeover", "suite", "word"]
Winner = Literal[Colour, "draw"]

OUTCOMES: tuple[Outcome, ...] = ("jackmot", "takeover", "suite", "word")
JACKMOT, TAKEOVER, SUITE, WORD = OUTCOMES


class Score(NamedTuple):
    """The markers of each colour, of both kinds, and those of each kind on the table."""

    white: int = 0
    black: int = 0
    suites: int = 0
    jackmots: int = 0

    def counting(self, rows: Iterable[Row], times: int = 1) -> "Score":
        """With these rows' markers added; with `times` -1, taken away."""
        white, black, suites, jackmots = self
        for row in rows:
            if row.owner or row.jackmot:
                white += times * (row.owner == WHITE)
                black += times * (row.owner == BLACK)
                suites += times * (not row.jackmot)
                jackmots += times * row.jackmot
        return Score(white, black, suites, jackmots)

    @property
    def suites_left(self) -> int:
        return max(box.SUITE_MARKERS - self.suites, 0)

    @property
    def jackmots_left(self) -> int:
        return max(box.JACKMOT_MARKERS - self.jackmots, 0)

    def lead(self, colour: Colour) -> int:
        return self.white - self.black if colour == WHITE else self.black - self.white

    @property
    def leader(self) -> Winner:
        """Who would win if the markers were counted now."""
        return "draw" if self.white == self.black else WHITE if self.white > self.black else BLACK

    @property
    def winner(self) -> Winner | None:
        """The leader, once the last JackMot marker is placed."""
        return None if self.jackmots_left else self.leader


def shows_jackmot(cards: Sequence[Face]) -> bool:
    """Reading: the like fruits are consecutive cards of one row."""
    runs = groupby(face.fruit for face in cards)
    return any(fruit and len(list(run)) >= LIKE_FRUITS for fruit, run in runs)


def marked(row: Row, owner: Colour | None, kind: Marker | None = None) -> Row:
    """With no `kind`, the row's fruits decide."""
    return row._replace(owner=owner, jackmot=kind == JACKMOT if kind else shows_jackmot(row.cards))


def completes_jackmot(gap: Gap, fruit: str | None) -> bool:
    """Reading: the new card is among the like fruits."""
    if not fruit:
        return False
    sides = reversed(gap.before.cards), gap.after.cards
    like = [face for side in sides for face in takewhile(lambda face: face.fruit == fruit, side)]
    return len(like) + 1 >= LIKE_FRUITS


def settle(
    slot: Slot, face: Face, colour: Colour, words: Sequence[object], score: Score
) -> tuple[list[Row], list[Outcome], Score]:
    """The rows across and down with their markers, their outcomes, and the new score.

    `words` is true for each of the two that is a word. Readings:
    - a row has one marker: where a card joins two suites, or makes a JackMot of one, the spare
      goes back to the pile, and can serve the same card's other row;
    - with no suite marker left, a new suite earns nothing, until it is lengthened when one is;
    - a row that is not a word earns nothing, and keeps its marker unless it has both colours';
    - a JackMot always counts, even past the fifth.
    """
    rows, outcomes = [gap.filled(face) for gap in slot], [WORD, WORD]
    unmarked = []
    for gap, is_word in zip(slot, words, strict=True):
        if gap.size < SUITE_CARDS:
            continue
        owners = {row.owner for row in (gap.before, gap.after) if row.owner}
        if not is_word:
            rows[gap.way] = gap.filled(face, owners.pop() if len(owners) == 1 else None)
        elif completes_jackmot(gap, face.fruit):
            rows[gap.way], outcomes[gap.way] = gap.filled(face, colour, jackmot=True), JACKMOT
        elif owners:
            rows[gap.way] = gap.filled(face, colour)
            outcomes[gap.way] = TAKEOVER if OPPONENT[colour] in owners else WORD
        else:
            unmarked.append(gap)
        score = score.counting((gap.before, gap.after), -1).counting([rows[gap.way]])
    for gap in unmarked[: score.suites_left]:
        rows[gap.way], outcomes[gap.way] = gap.filled(face, colour), SUITE
        score = score.counting([rows[gap.way]])
    return rows, outcomes, score
