"""Faces and hands, as players type them: `ON:kiwi/ONS:poire E`."""

import re
from collections.abc import Iterable, Iterator, Sequence

from solver.errors import IllegalMoveError, InputError, excerpt
from solver.i18n import _, number
from solver.jackmot.rules.box import DOT, GREEN, SIZES_BY_SIDE, Agreement, Card, Face, faces_of
from solver.jackmot.rules.grid import Cell
from solver.letters import ALPHABET, fold

LONGEST_FACE = 3
_LONGEST_FRUIT = 30
_SHORTEST_NAME = 3  # shorter fruits are initials or emoji, which all differ by one character
_NOT_IN_FRUITS = frozenset(':/,;#"')
_DOTS = str.maketrans({"?": DOT, "_": DOT, "•": DOT, "·": DOT, "…": DOT * 3})


def check_limit(count: int, most: int, problem: str) -> None:
    if count > most:
        raise InputError(problem.format(count=number(count), most=number(most)))


def closed_up(text: str) -> str:
    """Without the spaces that French typing puts around a colon."""
    return ":".join(piece.strip(" \xa0\u202f") for piece in text.split(":"))


def read_face(text: str) -> Face:
    """`LETTERS` or `LETTERS:fruit`."""
    typed, _colon, label = text.partition(":")
    letters = fold(typed).strip().translate(_DOTS)
    label = "-".join(label.lower().split())
    fruit = fold(label).lower().replace("\ufe0f", "")
    if stray := letters.strip(ALPHABET + DOT):
        problem = _("“{text}” has “{character}”, which is not a letter or a dot")
    elif not 1 <= len(letters) <= LONGEST_FACE:
        problem = _("“{text}” is not a card: a face has 1 to 3 letters")
    elif len(label) > _LONGEST_FRUIT:
        problem = _("the fruit of “{text}” is too long: the limit is {most} characters")
    elif stray := "".join(c for c in fruit if c in _NOT_IN_FRUITS or not c.isprintable()):
        problem = _("the fruit of “{text}” cannot have “{character}” in its name")
    else:
        return Face(letters, fruit, label) if fruit else Face(letters)
    raise InputError(
        problem.format(text=excerpt(text), character=excerpt(stray[:1]), most=_LONGEST_FRUIT)
    )


def _read_card(text: str) -> Card:
    sides = text.split("/")
    if len(sides) > len(SIZES_BY_SIDE) or not any(sides):
        raise InputError(
            _("“{text}” is not a card: write GREEN/PINK, GREEN or /PINK").format(text=excerpt(text))
        )
    card = Card(*(read_face(side) if side else None for side in sides))
    if len(sides) == 1 and card.green and len(card.green.letters) not in SIZES_BY_SIDE[GREEN]:
        card = Card(None, card.green)  # three letters can only be pink
    for _card, side, face in faces_of([card]):
        if side and len(face.letters) not in SIZES_BY_SIDE[side]:
            problem = (
                _("“{text}”: a green face has 1 or 2 letters; a pink one is written /{letters}")
                if side == GREEN
                else _("“{text}”: a pink face has 1 or 3 letters; the green one comes before the /")
            )
            raise InputError(problem.format(text=excerpt(text), letters=face.letters))
    return card


def read_cards(hand: str | Sequence[str], most: int) -> tuple[Card, ...]:
    """At most `most` cards, which are apart by spaces or commas."""
    text = closed_up(hand if isinstance(hand, str) else " ".join(hand))
    cards = " ".join(text.split()).replace(" / ", "/").replace(",", " ").replace(";", " ").split()
    if not cards:
        raise InputError(_("the hand is empty"))
    check_limit(len(cards), most, _("the hand has {count} cards, and the limit is {most}"))
    return tuple(map(_read_card, cards))


def read_cell(text: str) -> Cell | None:
    found = re.fullmatch(r"\s*(-?[0-9]{1,6})[\s,;.]+(-?[0-9]{1,6})\s*", text)
    return (int(found[1]), int(found[2])) if found else None


def read_laid_face(text: str, agreement: Agreement) -> Face:
    """The face that is up, which the mode must allow. A pink one may be typed with its slash."""
    typed = closed_up(text).strip().strip("/")
    if "/" in typed or len(typed.split()) > 1:
        raise InputError(
            _("“{text}”: give one face, the one that is up").format(text=excerpt(text))
        )
    face = read_face(typed)
    if len(face.letters) not in agreement.sizes:
        raise IllegalMoveError(
            _("{face} cannot be played in {mode} mode, where no face has {count} letters").format(
                face=face.letters, mode=agreement.mode, count=len(face.letters)
            )
        )
    return face


def _one_slip_apart(first: str, second: str) -> bool:
    """A character added, dropped or changed, or two neighbours swapped."""
    while first and first[:1] == second[:1]:
        first, second = first[1:], second[1:]
    swapped = first[1::-1] + first[2:]
    return first[1:] in (second, second[1:]) or second[1:] == first or swapped == second


def fruit_doubts(faces: Iterable[Face], laid: Iterable[Face]) -> Iterator[str]:
    """A warning for each fruit that is new to the table, yet nearly one that is there."""
    known = {face.fruit: face.label for face in laid if face.fruit}
    new = {face.fruit: face.label for face in faces if face.fruit and face.fruit not in known}
    for fruit, label in new.items():
        for other in known:
            if min(len(fruit), len(other)) >= _SHORTEST_NAME and _one_slip_apart(fruit, other):
                doubt = _("“{fruit}” counts as a new fruit: did you mean “{known}”?")
                yield doubt.format(fruit=excerpt(label), known=excerpt(known[other]))
                break
