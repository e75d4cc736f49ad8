"""What the opponent can do next with some card of the box: nobody knows which he holds."""

from collections.abc import Iterable, Iterator, Mapping

from solver.jackmot.rules.box import DOT, SUITE_CARDS, Agreement, Colour, Crossing
from solver.jackmot.rules.grid import ACROSS, DOWN, Cell, Gap, Row, Slot, with_gap
from solver.jackmot.rules.markers import Score, completes_jackmot
from solver.jackmot.search.findings import (
    CODES,
    OPEN_FRUITS,
    OPEN_ROW,
    OPEN_SUITE,
    Spelled,
    Threat,
    ThreatCode,
    Threats,
)
from solver.jackmot.search.speller import Context, Fillings, Speller

Ends = dict[Cell, list[tuple[Gap, Context]]]
"""The cells where one card would make a row of four or more, and could score."""


def jackmot_fruit(gap: Gap) -> str | None:
    """The fruit that would make a JackMot there."""
    beside = (*gap.before.cards[-1:], *gap.after.cards[:1])
    return next((face.fruit for face in beside if completes_jackmot(gap, face.fruit)), None)


def long_gaps(slot: Slot, crossing: Crossing, has_marker: bool) -> list[tuple[Gap, Context]]:
    """The gaps of a slot where a card could score, each with the letters around it.

    With no suite marker left, a row matters only for its own marker or its fruits.
    """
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
        first_end, last_end = row.ends
        for cell in (first_end, last_end):
            slot = slots.get(cell)
            if slot is None:
                if len(row.cards) + 1 < SUITE_CARDS:
                    continue
                slot = Gap(cell, ACROSS), Gap(cell, DOWN)
            if cell == last_end:
                gap = Gap(cell, row.way, before=row, after=slot[row.way].after)
            else:
                gap = Gap(cell, row.way, before=slot[row.way].before, after=row)
            ends[cell] = long_gaps(with_gap(slot, gap), crossing, has_marker)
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


def _threat(
    code: ThreatCode, row: Row, gap: Gap, example: Spelled, fruit: str | None = None
) -> Threat:
    made = example.letters
    labels = example.labels
    return Threat(
        code=code,
        row=row,
        cell=gap.cell,
        letters=made[len(gap.before.letters) : len(made) - len(gap.after.letters)],
        word=made if example.word else "",
        rarity=labels.rarity,
        standing=labels.standing,
        fruit=fruit,
        crossed=example.crossed,
    )


def threats_at(ends: Ends, words: Mapping[Context, Fillings], colour: Colour) -> Iterator[Threat]:
    """The threats against this colour, whether or not a suite marker is left."""
    for gaps in ends.values():
        for gap, context in gaps:
            if context not in words:
                continue
            example = words[context].example
            before, after = gap.before, gap.after
            if fruit := jackmot_fruit(gap):
                row = before if before.cards and before.cards[-1].fruit == fruit else after
                yield _threat(OPEN_FRUITS, row, gap, example, fruit)
            for row in (before, after):
                if row.owner == colour:
                    yield _threat(OPEN_SUITE, row, gap, example)
            if not (before.owner or after.owner):
                yield _threat(OPEN_ROW, gap.longer_row, gap, example)


def _gravity(threat: Threat) -> tuple[object, ...]:
    """A key that sorts the gravest first."""
    is_rare = threat.rarity == "rare"
    return is_rare, CODES.index(threat.code), len(threat.letters), threat.cell, threat.row.way


def gravest(threats: Iterable[Threat], score: Score) -> Threats:
    """One of each kind for each row, the gravest first."""
    kept: Threats = {}
    for threat in sorted(threats, key=_gravity):
        if threat.code != OPEN_ROW or score.suites_left:
            kept.setdefault(threat.subject, threat)
    return kept
