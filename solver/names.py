"""Players' names, in every game."""

from solver.errors import InputError, excerpt
from solver.i18n import _

LONGEST_NAME = 20


def read_name(text: str) -> str:
    name = " ".join(text.split())
    if not name.isascii():
        from unicodedata import normalize

        name = normalize("NFC", name)
    if not name or len(name) > LONGEST_NAME or not name.isprintable():
        raise InputError(
            _("“{text}” cannot be a name: use 1 to {most} plain characters").format(
                text=excerpt(text), most=LONGEST_NAME
            )
        )
    return name


def called(name: str | None, place: int) -> str:
    """A player's name, or else his place, from 1."""
    return name or _("Player {number}").format(number=place)
