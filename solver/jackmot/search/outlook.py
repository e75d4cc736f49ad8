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
_FEW_ENDS = 3  # added to the number of ends, so that one or two say little of a card
_JACKMOT_OVER_SUITE = 0.5  # what a JackMot adds to a row that can have a suite marker anyway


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
    lost_now = odds.among(HAND, chance)
    won_next = _UNBLOCKED if is_held else 0.0
    later = odds.among(_LATER_CARDS, chance) * (gain - loss) / 2
    return (1 - lost_now) * (won_next * gain + (1 - won_next) * later) - lost_now * loss


def _row_worth(ends: Sequence[Race], score: Score, spent: int) -> float:
    """The worth of the race for a row's suite marker, plus that of the race for a JackMot."""
    lead = max(end.mine for end in ends) - max(end.theirs for end in ends)
    has_marker = score.suites_left or any(end.mine or end.theirs for end in ends)
    worth = 0.0
    if has_marker:
        chance = sum(end.chance for end in ends)
        is_held = any(end.cards - {spent} for end in ends)
        worth += _race_worth(chance, is_held, loss=1 + lead, gain=1 - lead)
    if fruity := [end for end in ends if end.has_fruits]:
        chance = sum(end.chance for end in fruity) / odds.FRUITS
        is_held = any(end.jackmots - {spent} for end in fruity)
        stake = _JACKMOT_OVER_SUITE if has_marker else 1
        worth += _race_worth(chance, is_held, loss=stake, gain=stake)
    return worth


class Outlook:
    def __init__(
        self, ends: Ends, words: Mapping[Context, Fillings], hand: Sequence[Held], terms: Agreement
    ) -> None:
        self._colour = terms.colour
        self._chances: dict[Context, float] = {}
        self._fitting: dict[Context, list[Held]] = {}
        self._uses: Counter[int] = Counter()  # how many ends each of my cards would fill
        for context, fillings in words.items():
            fitting = [held for held in hand if _fills(held.face.letters, fillings)]
            self._fitting[context] = fitting
            self._uses.update({held.card for held in fitting})
            if hand:  # without one there is nothing to choose, so no race is run
                self._chances[context] = odds.card_chance(fillings, terms.mode)
        self._races = self._races_at(ends)

    def _race(self, gap: Gap, context: Context) -> Race:
        owners = [row.owner for row in (gap.before, gap.after) if row.owner]
        mine = owners.count(self._colour)
        fitting = self._fitting[context]
        has_fruits = jackmot_fruit(gap) is not None
        return Race(
            cell=gap.cell,
            row=(gap.longer_row.start, gap.way),
            mine=mine,
            theirs=len(owners) - mine,
            chance=self._chances[context],
            has_fruits=has_fruits,
            cards={held.card for held in fitting},
            jackmots={
                held.card
                for held in fitting
                if has_fruits and completes_jackmot(gap, held.face.fruit)
            },
        )

    def _races_at(self, ends: Ends) -> list[Race]:
        gaps = (pair for pairs in ends.values() for pair in pairs)
        return [self._race(gap, context) for gap, context in gaps if context in self._chances]

    def after(self, cell: Cell, changed: Ends) -> list[Race]:
        """The races once a card in this cell has changed those ends."""
        kept = [race for race in self._races if race.cell != cell and race.cell not in changed]
        return kept + self._races_at(changed)

    def worth(self, races: Iterable[Race], score: Score, spent: int) -> float:
        """The worth of these races, less that of the card `spent`.

        A card is worth the share of all the ends in sight that it would fill.
        """
        rows: dict[tuple[Cell, Way], list[Race]] = {}
        for race in races:
            rows.setdefault(race.row, []).append(race)
        cost = self._uses[spent] / (len(self._fitting) + _FEW_ENDS)
        return sum(_row_worth(ends, score, spent) for ends in rows.values()) - cost
