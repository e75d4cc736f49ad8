"""What the opponent can do next with some card of the box: nobody knows which he holds."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from solver.jackmot.rules.box import DOT, SUITE_CARDS, Agreement, Colour, Crossing
from solver.jackmot.rules.grid import Cell, Gap, Row, Slot
from solver.jackmot.rules.markers import Score, completes_jackmot
from solver.jackmot.search.speller import Context, Fillings, Speller
from solver.lexicon import flags

Code = Literal["open_fruits", "open_suite", "open_row"]
CODES: tuple[Code, ...] = ("open_fruits", "open_suite", "open_row")
OPEN_FRUITS, OPEN_SUITE, OPEN_ROW = CODES
End = Literal["before", "after"]

Ends = dict[Cell, list[tuple[Gap, Context]]]
"""The cells where one card would make a row of four or more, and could score."""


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
    crossed: str = ""  # the word across, if `rarity` or `standing` is owed to it

    @property
    def end(self) -> End:
        return "before" if self.cell < self.row.start else "after"

    @property
    def subject(self) -> tuple[str, Cell, int]:
        """The same for threats of one kind at either end of a row."""
        return self.code, self.row.start, self.row.way


Threats = dict[tuple[str, Cell, int], Threat]
"""By subject."""


def jackmot_fruit(gap: Gap) -> str | None:
    """The fruit that would make a JackMot there."""
    beside = (*gap.before.cards[-1:], *gap.after.cards[:1])
    return next((face.fruit for face in beside if completes_jackmot(gap, face.fruit)), None)


def long_gaps(slot: Slot, crossing: Crossing, has_marker: bool) -> list[tuple[Gap, Context]]:
    """With no suite marker left, a row matters only for its own marker or its fruits."""
    across, down = slot
    found = []
    for gap, other in ((across, down), (down, across)):
        if gap.size < SUITE_CARDS or gap.locked or other.locked:
            continue
        if has_marker or gap.before.owner or gap.after.owner or jackmot_fruit(gap):
            around = (other.before.letters, other.after.letters) if crossing == "both" else ("", "")
            found.append((gap, (gap.before.letters, gap.after.letters, *around)))
    return found


def ends_after(
    slots: Mapping[Cell, Slot], made: Iterable[Row], crossing: Crossing, has_marker: bool
) -> Ends:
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
            ends[cell] = long_gaps((slot[0], gap) if way else (gap, slot[1]), crossing, has_marker)
    return ends


def lengthenings(
    speller: Speller, all_ends: Iterable[Ends], agreement: Agreement, nameable: int
) -> dict[Context, Fillings]:
    """The ends that some face can fill. If no `nameable` word will do, the example has none."""
    contexts = {context for ends in all_ends for gaps in ends.values() for _gap, context in gaps}
    found = speller.fillings(contexts, agreement.sizes)
    unfit = [context for context in found if not found[context].example.is_in(nameable)]
    others = speller.among(nameable).fillings(unfit, agreement.sizes)
    for context in unfit:
        example = found[context].example
        withheld = example._replace(letters=DOT * len(example.letters), word="", crossed="")
        example = others[context].example if context in others else withheld
        found[context] = found[context]._replace(example=example)
    return found


def threats_at(ends: Ends, words: Mapping[Context, Fillings], colour: Colour) -> Iterator[Threat]:
    """Those against this colour, whether or not a suite marker is left."""
    for gaps in ends.values():
        for gap, context in gaps:
            if context not in words:
                continue
            spelled = words[context].example
            cell, _way, before, after = gap
            word, (rarity, standing, _offensive) = spelled.letters, spelled.labels
            letters = word[len(before.letters) : len(word) - len(after.letters)]
            example = cell, letters, spelled.word and word, rarity, standing
            longer = after if len(after.cards) > len(before.cards) else before
            if fruit := jackmot_fruit(gap):
                row = before if before.cards and before.cards[-1].fruit == fruit else after
                yield Threat(OPEN_FRUITS, row, *example, fruit, spelled.crossed)
            for row in (before, after):
                if row.owner == colour:
                    yield Threat(OPEN_SUITE, row, *example, None, spelled.crossed)
            if not (before.owner or after.owner):
                yield Threat(OPEN_ROW, longer, *example, None, spelled.crossed)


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
