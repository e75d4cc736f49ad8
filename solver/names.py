"""Players' names, by one rule for every game: any printable text, within a length.

On a line, a name may stand in double quotes, within which `\\"` is a quote and `\\\\` a backslash.
So quoted, it is one name and nothing else, whatever signs and keywords it holds.
"""

import re

from solver.errors import InputError, excerpt
from solver.i18n import _

LONGEST_NAME = 20
QUOTED = r'(?<!\w)"(?:[^"\\]|\\.){0,400}"(?!\w)'
"""The pattern of a quoted name. Its bound keeps a line full of quotes quick to read."""


def read_name(text: str) -> str:
    """The name that this text is, taken as it stands."""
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


def quoted(name: str) -> str:
    return '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'


def is_quoted(token: str) -> bool:
    return re.fullmatch(QUOTED, token.strip()) is not None


def unquoted(token: str) -> str:
    """What is within the quotes; any other token as it is."""
    if not is_quoted(token):
        return token
    return re.sub(r'\\(["\\])', r"\1", token.strip()[1:-1])


def split_outside_names(text: str, separator: str) -> list[str]:
    """The pieces between matches of the `separator` pattern. A quoted name is never cut."""
    pieces, start = [], 0
    for found in re.finditer(f"(?P<name>{QUOTED})|{separator}", text):
        if found["name"] is None:
            pieces.append(text[start : found.start()])
            start = found.end()
    return [*pieces, text[start:]]
