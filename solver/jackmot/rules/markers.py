"""Markers: what a card earns, and who wins. Our fixed readings of the rules on them are here."""

from collections.abc import Iterable, Sequence
from itertools import groupby, takewhile
from typing import Annotated, Literal, NamedTuple

from solver.jackmot.rules import box
from solver.jackmot.rules.box import BLACK, LIKE_FRUITS, OPPONENT, SUITE_CARDS, WHITE, Colour, Face
from solver.jackmot.rules.grid import Gap, Marker, Row, Slot
from solver.shapes import HIDDEN

Outcome = Literal["jackmot", "takeover", "suite", "word"]
Winner = Literal[Colour, "draw"]

OUTCOMES: tuple[Outcome, ...] = ("jackmot", "takeover", "suite", "word")
JACKMOT, TAKEOVER, SUITE, WORD = OUTCOMES


class Score(NamedTuple):
    """The markers of each colour, of both kinds, and those of each kind on the table."""

    white: int = 0
    black: int = 0
    suites: Annotated[int, HIDDEN] = 0
    jackmots: Annotated[int, HIDDEN] = 0

    def adding(self, rows: Iterable[Row]) -> "Score":
        """With these rows' markers."""
        return self._changed(rows, step=1)

    def removing(self, rows: Iterable[Row]) -> "Score":
        """Without these rows' markers."""
        return self._changed(rows, step=-1)

    def _changed(self, rows: Iterable[Row], step: int) -> "Score":
        white, black, suites, jackmots = self
        for row in rows:
            if row.owner == WHITE:
                white += step
            elif row.owner == BLACK:
                black += step
            if row.jackmot:
                jackmots += step
            elif row.owner:
                suites += step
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
        if self.white == self.black:
            return "draw"
        return WHITE if self.white > self.black else BLACK

    @property
    def winner(self) -> Winner | None:
        """The leader, once the last JackMot marker is placed."""
        return None if self.jackmots_left else self.leader


def shows_jackmot(cards: Sequence[Face]) -> bool:
    """Reading: the like fruits are consecutive cards of one row."""
    runs = groupby(face.fruit for face in cards)
    return any(fruit and len(list(run)) >= LIKE_FRUITS for fruit, run in runs)


def marked(row: Row, owner: Colour | None, kind: Marker | None = None) -> Row:
    """The row with this owner and kind of marker. With no `kind`, its fruits decide."""
    is_jackmot = shows_jackmot(row.cards) if kind is None else kind == JACKMOT
    return row._replace(owner=owner, jackmot=is_jackmot)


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
    rows = [gap.filled(face) for gap in slot]
    outcomes = [WORD, WORD]
    unmarked = []
    for gap, is_word in zip(slot, words, strict=True):
        if gap.size < SUITE_CARDS:
            continue
        owners = {row.owner for row in (gap.before, gap.after) if row.owner}
        if not is_word:
            rows[gap.way] = gap.filled(face, owners.pop() if len(owners) == 1 else None)
        elif completes_jackmot(gap, face.fruit):
            rows[gap.way] = gap.filled(face, colour, jackmot=True)
            outcomes[gap.way] = JACKMOT
        elif owners:
            rows[gap.way] = gap.filled(face, colour)
            outcomes[gap.way] = TAKEOVER if OPPONENT[colour] in owners else WORD
        else:
            unmarked.append(gap)
        score = score.removing([gap.before, gap.after]).adding([rows[gap.way]])
    for gap in unmarked[: score.suites_left]:
        rows[gap.way] = gap.filled(face, colour)
        outcomes[gap.way] = SUITE
        score = score.adding([rows[gap.way]])
    return rows, outcomes, score
