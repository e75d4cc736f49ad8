"""Faces and hands, as players type them: `ON:kiwi/ONS:poire E`."""

import re
from collections.abc import Iterable, Sequence

from solver.errors import IllegalMoveError, InputError, excerpt
from solver.i18n import _, number
from solver.jackmot.rules.box import DOT, GREEN, PINK, SIZES_BY_SIDE, Agreement, Card, Face
from solver.jackmot.rules.grid import Cell
from solver.letters import ALPHABET, fold

CELL_NUMBER = "-?[0-9]{1,4}"
CELL = f"(?P<row>{CELL_NUMBER}) ?, ?(?P<column>{CELL_NUMBER})"
"""The pattern of a cell within a line, as in `2,3`. `cell_in` reads what it has matched."""
LONGEST_FACE = 3
_LONGEST_FRUIT = 30
_NOT_IN_FRUITS = frozenset(':/,;#"')
_DOTS = str.maketrans({"?": DOT, "_": DOT, "•": DOT, "·": DOT, "…": DOT * 3})


def check_limit(count: int, most: int, template: str) -> None:
    if count > most:
        raise InputError(template.format(count=number(count), most=number(most)))


def spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def closed_up(text: str) -> str:
    """Without the spaces that French typing puts around a colon."""
    return ":".join(piece.strip(" \xa0\u202f") for piece in text.split(":"))


def read_face(text: str) -> Face:
    """`LETTERS` or `LETTERS:fruit`."""
    typed_letters, _colon, label = text.partition(":")
    letters = fold(typed_letters).strip().translate(_DOTS)
    label = "-".join(label.lower().split())
    fruit = fold(label).lower().replace("\ufe0f", "")  # an emoji may come with this selector

    stray_letters = letters.strip(ALPHABET + DOT)
    if stray_letters:
        template = _("“{text}” has “{character}”, which is not a letter or a dot")
        raise InputError(template.format(text=excerpt(text), character=excerpt(stray_letters[0])))
    if not 1 <= len(letters) <= LONGEST_FACE:
        template = _("“{text}” is not a card: a face has 1 to 3 letters")
        raise InputError(template.format(text=excerpt(text)))
    if len(label) > _LONGEST_FRUIT:
        template = _("the fruit of “{text}” is too long: the limit is {most} characters")
        raise InputError(template.format(text=excerpt(text), most=_LONGEST_FRUIT))
    for sign in fruit:
        if sign in _NOT_IN_FRUITS or not sign.isprintable():
            template = _("the fruit of “{text}” cannot have “{character}” in its name")
            raise InputError(template.format(text=excerpt(text), character=excerpt(sign)))
    return Face(letters, fruit, label) if fruit else Face(letters)


def _read_card(text: str) -> Card:
    sides = text.split("/")
    if len(sides) > len(SIZES_BY_SIDE) or not any(sides):
        raise InputError(
            _("“{text}” is not a card: write GREEN/PINK, GREEN or /PINK").format(text=excerpt(text))
        )
    card = Card(*(read_face(side) if side else None for side in sides))
    if len(sides) == 1 and card.green and len(card.green.letters) not in SIZES_BY_SIDE[GREEN]:
        card = Card(green=None, pink=card.green)  # three letters can only be pink
    if card.green and len(card.green.letters) not in SIZES_BY_SIDE[GREEN]:
        template = _("“{text}”: a green face has 1 or 2 letters; a pink one is written /{letters}")
        raise InputError(template.format(text=excerpt(text), letters=card.green.letters))
    if card.pink and len(card.pink.letters) not in SIZES_BY_SIDE[PINK]:
        template = _("“{text}”: a pink face has 1 or 3 letters; the green one comes before the /")
        raise InputError(template.format(text=excerpt(text)))
    return card


def read_cards(hand: str | Sequence[str], most: int) -> tuple[Card, ...]:
    """At most `most` cards, which are apart by spaces or commas."""
    text = closed_up(hand if isinstance(hand, str) else " ".join(hand))
    text = spaced(text.split()).replace(" / ", "/")
    cards = text.replace(",", " ").replace(";", " ").split()
    if not cards:
        raise InputError(_("the hand is empty"))
    check_limit(len(cards), most, _("the hand has {count} cards, and the limit is {most}"))
    return tuple(map(_read_card, cards))


def cell_in(found: re.Match[str]) -> Cell:
    return int(found["row"]), int(found["column"])


def read_cell(text: str) -> Cell | None:
    """A cell that stands alone, as an option's value does, so that any sign may part it."""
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
