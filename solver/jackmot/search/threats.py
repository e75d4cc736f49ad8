"""What the opponent can do next with some card of the box: nobody knows which he holds."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from solver.jackmot.rules.box import DOT, SUITE_CARDS, Agreement, Colour, Crossing
from solver.jackmot.rules.grid import Cell, Gap, Row, Slot
from solver.jackmot.rules.markers import Score, completes_jackmot
from solver.jackmot.search.speller import Spelled, Speller
from solver.lexicon import flags

Code = Literal["open_fruits", "open_suite", "open_row"]
CODES: tuple[Code, ...] = ("open_fruits", "open_suite", "open_row")
OPEN_FRUITS, OPEN_SUITE, OPEN_ROW = CODES
End = Literal["before", "after"]

Context = tuple[str, str, str, str]
"""The letters before and after an empty cell, in its row and then in the crossing row."""
Ends = dict[Cell, list[tuple[Gap, Context]]]
"""The cells where one card would make a row of four or more."""


class Threat(NamedTuple):
    """A card with `letters` at `cell` would make `word` of `row`, and earn a marker.

    A word that may not be volunteered is empty, and its card's letters are dots.
    """

    code: Code
    row: Row
    cell: Cell
    letters: str
    word: str
    rarity: flags.Rarity
    standing: flags.Standing
    fruit: str | None

    @property
    def end(self) -> End:
        return "before" if self.cell < self.row.start else "after"

    @property
    def subject(self) -> tuple[str, Cell, int]:
        """The same for threats of one kind at either end of a row."""
        return self.code, self.row.start, self.row.way


Threats = dict[tuple[str, Cell, int], Threat]
"""By subject."""


def long_gaps(slot: Slot, crossing: Crossing) -> list[tuple[Gap, Context]]:
    across, down = slot
    found = []
    for gap, other in ((across, down), (down, across)):
        if gap.size >= SUITE_CARDS and not (gap.locked or other.locked):
            around = (other.before.letters, other.after.letters) if crossing == "both" else ("", "")
            found.append((gap, (gap.before.letters, gap.after.letters, *around)))
    return found


def ends_after(slots: Mapping[Cell, Slot], made: Iterable[Row], crossing: Crossing) -> Ends:
    """The ends of a new card's two rows: no other empty cell is changed by it."""
    ends: Ends = {}
    for row in made:
        way = row.way
        for is_last, cell in enumerate(row.ends):
            slot = slots.get(cell)
            if slot is None:
                if len(row.cards) + 1 < SUITE_CARDS:
                    continue
                slot = Gap(cell, 0), Gap(cell, 1)
            _cell, _way, before, after = slot[way]
            gap = Gap(cell, way, row, after) if is_last else Gap(cell, way, before, row)
            ends[cell] = long_gaps((slot[0], gap) if way else (gap, slot[1]), crossing)
    return ends


def _fillings(speller: Speller, waiting: set[Context], sizes: list[int]) -> dict[Context, Spelled]:
    """A longer face is tried only where the shorter ones have failed, as it costs far more."""
    found: dict[Context, Spelled] = {}
    for size in sizes:
        readings = speller.readings((DOT * size, *context) for context in waiting)
        for question, [(spelled, crossed)] in readings.items():
            assert spelled
            context = question[1:]
            if crossed:
                spelled = spelled._replace(marks=spelled.marks & crossed.marks)
            if spelled.is_in(flags.KNOWN):
                waiting.remove(context)
            if spelled.is_in(flags.KNOWN) or context not in found:
                found[context] = spelled
    return found


def lengthenings(
    speller: Speller, all_ends: Iterable[Ends], agreement: Agreement, nameable: int
) -> dict[Context, Spelled]:
    """For each end that some face can fill, its word: not rare if possible, by the shortest face.

    If no `nameable` word will do, the end is still there, with an empty word.
    """
    contexts = {context for ends in all_ends for gaps in ends.values() for _gap, context in gaps}
    found = _fillings(speller, contexts, agreement.sizes)
    withheld = {
        context: spelled._replace(letters=DOT * len(spelled.letters), word="")
        for context, spelled in found.items()
        if not spelled.is_in(nameable)
    }
    return found | withheld | _fillings(speller.among(nameable), set(withheld), agreement.sizes)


def threats_at(ends: Ends, words: Mapping[Context, Spelled], colour: Colour) -> Iterator[Threat]:
    """Those against this colour, whether or not a suite marker is left."""
    for gaps in ends.values():
        for gap, context in gaps:
            if (spelled := words.get(context)) is None:
                continue
            cell, _way, before, after = gap
            word, (rarity, standing, _offensive) = spelled.letters, spelled.labels
            letters = word[len(before.letters) : len(word) - len(after.letters)]
            example = cell, letters, spelled.word and word, rarity, standing
            longer = after if len(after.cards) > len(before.cards) else before
            for row, face in ((before, before.cards[-1:]), (after, after.cards[:1])):
                if face and completes_jackmot(gap, face[0].fruit):
                    yield Threat(OPEN_FRUITS, row, *example, face[0].fruit)
                    break
            for row in (before, after):
                if row.owner == colour:
                    yield Threat(OPEN_SUITE, row, *example, None)
            if not (before.owner or after.owner):
                yield Threat(OPEN_ROW, longer, *example, None)


def _gravity(threat: Threat) -> tuple[object, ...]:
    rare = threat.rarity == "rare"
    return rare, CODES.index(threat.code), len(threat.letters), threat.cell, threat.row.way


def gravest(threats: Iterable[Threat], score: Score) -> Threats:
    """One of each kind for each row, the gravest first."""
    kept: Threats = {}
    for threat in sorted(threats, key=_gravity):
        if threat.code != OPEN_ROW or score.suites_left:
            kept.setdefault(threat.subject, threat)
    return kept


def danger(threats: Iterable[Threat]) -> list[int]:
    """The threats counted by gravity, to compare: those that need a rare word come last."""
    counts = [0] * (2 * len(CODES))
    for threat in threats:
        counts[CODES.index(threat.code) + len(CODES) * (threat.rarity == "rare")] += 1
    return counts
