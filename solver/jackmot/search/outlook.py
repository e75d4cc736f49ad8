"""What a table promises me after my card, in markers.

Each row that one card would score is a race. The other colour goes first, with four unseen cards;
then I do, with the cards that I have kept; then it goes to whoever first draws a card for it.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from solver.jackmot.rules.box import DOT, HAND, Agreement, Held, fits
from solver.jackmot.rules.grid import Cell, Gap, Way
from solver.jackmot.rules.markers import Score, completes_jackmot
from solver.jackmot.search import odds
from solver.jackmot.search.speller import Context, Fillings
from solver.jackmot.search.threats import Ends, jackmot_fruit

_UNBLOCKED = 0.6  # how often a card that I keep for a row is then laid there
_LATER_CARDS = 20  # how many are drawn while a row stays open
_FEW_ENDS = 3  # added to their number, so that one or two say little of a card


class Race(NamedTuple):
    """One end of a row. `chance` is an unseen card's; `cards` and `jackmots` are in my hand."""

    cell: Cell
    row: tuple[Cell, Way]
    mine: int  # the markers at stake, by owner
    theirs: int
    chance: float
    has_fruits: bool
    cards: set[int]
    jackmots: set[int]


def _fills(letters: str, fillings: Fillings) -> bool:
    if DOT not in letters:
        return letters in fillings.known
    return any(fits(letters, face) for face in fillings.known)


def _race_worth(chance: float, is_held: bool, loss: float, gain: float) -> float:
    now, ready = odds.among(HAND, chance), _UNBLOCKED * is_held
    later = odds.among(_LATER_CARDS, chance) * (gain - loss) / 2
    return (1 - now) * (ready * gain + (1 - ready) * later) - now * loss


def _row_worth(ends: Sequence[Race], score: Score, spent: int) -> float:
    """A suite's marker, then a JackMot's, which adds less to a row that can have the first."""
    lead = max(end.mine for end in ends) - max(end.theirs for end in ends)
    has_marker = score.suites_left or any(end.mine or end.theirs for end in ends)
    worth = 0.0
    if has_marker:
        is_held = any(end.cards - {spent} for end in ends)
        worth += _race_worth(sum(end.chance for end in ends), is_held, 1 + lead, 1 - lead)
    if fruity := [end for end in ends if end.has_fruits]:
        is_held, stake = any(end.jackmots - {spent} for end in fruity), 0.5 if has_marker else 1
        worth += _race_worth(sum(end.chance for end in fruity) / odds.FRUITS, is_held, stake, stake)
    return worth


class Outlook:
    def __init__(
        self, ends: Ends, words: Mapping[Context, Fillings], hand: Sequence[Held], terms: Agreement
    ) -> None:
        self._colour = terms.colour
        self._chances = {at: odds.card_chance(words[at], terms.mode) for at in words if hand}
        self._fitting = {
            at: [held for held in hand if _fills(held.face.letters, words[at])] for at in words
        }
        self._uses = Counter(
            card for fitting in self._fitting.values() for card in {held.card for held in fitting}
        )
        self._races = self._races_at(ends)

    def _race(self, gap: Gap, context: Context) -> Race:
        cell, way, before, after = gap
        owners, fitting = [r.owner for r in (before, after) if r.owner], self._fitting[context]
        mine, fruit = owners.count(self._colour), jackmot_fruit(gap)
        longer = after if len(after.cards) > len(before.cards) else before
        return Race(
            cell,
            (longer.start, way),
            mine,
            len(owners) - mine,
            self._chances[context],
            bool(fruit),
            {held.card for held in fitting},
            {held.card for held in fitting if fruit and completes_jackmot(gap, held.face.fruit)},
        )

    def _races_at(self, ends: Ends) -> list[Race]:
        gaps = (pair for pairs in ends.values() for pair in pairs)
        return [self._race(gap, context) for gap, context in gaps if context in self._chances]

    def after(self, cell: Cell, changed: Ends) -> list[Race]:
        """The races once a card in this cell has changed those ends."""
        kept = [race for race in self._races if race.cell != cell and race.cell not in changed]
        return kept + self._races_at(changed)

    def worth(self, races: Iterable[Race], score: Score, spent: int) -> float:
        """Less that of the card `spent`: the share of all the ends in sight that it would fill."""
        rows: dict[tuple[Cell, Way], list[Race]] = {}
        for race in races:
            rows.setdefault(race.row, []).append(race)
        cost = self._uses[spent] / (len(self._fitting) + _FEW_ENDS)
        return sum(_row_worth(ends, score, spent) for ends in rows.values()) - cost
