"""Fruits that are probably one fruit, typed in two ways."""

from collections.abc import Iterable, Sequence

from solver.jackmot.rules.box import Face
from solver.jackmot.search.findings import FruitSlip

_SHORTEST_NAME = 3  # shorter fruits are initials or emoji, which all differ by one character


def _one_slip_apart(first: str, second: str) -> bool:
    """A character added, dropped or changed, or two neighbours swapped."""
    while first and first[:1] == second[:1]:
        first, second = first[1:], second[1:]
    is_added = first[1:] == second
    is_dropped = first == second[1:]
    is_changed = first[1:] == second[1:]
    is_swapped = first[1:2] + first[:1] + first[2:] == second
    return is_added or is_dropped or is_changed or is_swapped


def fruit_slips(faces: Iterable[Face], laid: Iterable[Face]) -> list[FruitSlip]:
    """Each fruit of these faces that is new to the table, yet nearly one that is there."""
    known = {face.fruit: face.label for face in laid if face.fruit}
    new = {face.fruit: face.label for face in faces if face.fruit and face.fruit not in known}
    slips = []
    for fruit, label in new.items():
        for other, other_label in known.items():
            if min(len(fruit), len(other)) >= _SHORTEST_NAME and _one_slip_apart(fruit, other):
                slips.append(FruitSlip(typed=label, known=other_label))
                break
    return slips


def slips_among(faces: Sequence[Face]) -> list[FruitSlip]:
    """Each fruit that is nearly one that came before it."""
    return [slip for place, face in enumerate(faces) for slip in fruit_slips([face], faces[:place])]
