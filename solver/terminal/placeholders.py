"""What stands for a value in the help, such as FILE or [white|black], in the current language."""

import re
from copy import copy

import click

from solver.i18n import N_, _
from solver.settings import choice_name

PLACEHOLDERS = (
    N_("ARGS"),
    N_("CARD"),
    N_("CARDS"),
    N_("CLUE"),
    N_("COLUMN"),
    N_("COMMAND"),
    N_("FILE"),
    N_("FOLDER"),
    N_("KEY"),
    N_("LETTERS"),
    N_("LEVEL"),
    N_("LINE"),
    N_("NAME"),
    N_("NAMES"),
    N_("PATTERN"),
    N_("PLAYER"),
    N_("RACK"),
    N_("RESULT"),
    N_("ROW"),
    N_("STEPS"),
    N_("TEXT"),
    N_("VALUE"),
    N_("WORD"),
)
"""Those that are not the same in French."""
_EXAMPLE_FILES = (N_("game.txt"), N_("sunday.txt"), N_("words.txt"))


def translated_placeholders(text: str) -> str:
    """Capitals stand for a value. Text that has none is a list of choices."""
    if text.islower():
        return re.sub("[a-z]+", lambda choice: choice_name(choice[0]), text)
    return re.sub("[A-Z]+", lambda name: _(name[0]) if name[0] in PLACEHOLDERS else name[0], text)


def translated_example(line: str) -> str:
    """The command line, with the names of its files and the choice that follows each option."""
    for name in _EXAMPLE_FILES:
        line = line.replace(name, _(name))
    return re.sub(
        r"(--[a-z]+ )([a-z]+)(?!\S)", lambda found: found[1] + choice_name(found[2]), line
    )


def translated_parameter(parameter: click.Parameter, ctx: click.Context) -> click.Parameter:
    """A copy to show, and not to parse with."""
    twin = copy(parameter)
    twin.metavar = translated_placeholders(parameter.make_metavar(ctx))
    if isinstance(twin, click.Option) and twin.help:
        twin.help = _(twin.help)
    if isinstance(twin.type, click.IntRange):
        twin.type = click.INT  # or the help would end in a formula, such as [x>=0]
    return twin
