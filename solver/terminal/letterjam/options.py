"""The options that several Letter Jam commands share."""

import os
from collections.abc import Sequence

import click

from solver.errors import InputError
from solver.files import naming, read_text, shown_path
from solver.i18n import N_, _
from solver.letterjam.decks import named_deck, read_deck
from solver.terminal import show

deck_option = click.option(
    "--deck",
    default="default",
    envvar="LETTRIER_DECK",
    metavar="NAME|CARDS|FILE",
    help=N_("default (French letter frequencies), english, or your own: A4 B2 C3…"),
)
bonus_option = click.option(
    "--bonus", "-b", multiple=True, metavar="LETTERS", help=N_("The bonus letters on the table.")
)


def joined(values: Sequence[str]) -> str:
    """An option that is given twice adds up."""
    return ",".join(values)


def deck_text(typed: str) -> str:
    """The deck as the library takes it: a file is replaced by its text."""
    if named_deck(typed):
        return typed
    like_a_path = "/" in typed or os.sep in typed or os.path.splitext(typed)[1][1:].isalpha()
    if not (typed == "-" or like_a_path or os.path.exists(typed)):
        return typed
    if not (text := read_text(typed)).strip():
        raise InputError(_("{file} lists no card").format(file=shown_path(typed)))
    with naming(typed):
        read_deck(text)
    return text


def deck_line(name: str) -> list[str]:
    """Names the deck, if it is not the default."""
    said = _("deck: the English edition's") if name == "english" else _("deck: your own")
    return [] if name == "default" else [show.paint(f"({said})", "dim")]
