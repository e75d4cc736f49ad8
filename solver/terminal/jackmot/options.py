"""The options that the JackMot commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from solver.errors import InputError
from solver.i18n import N_, _
from solver.jackmot.rules import CHOICES

Function = TypeVar("Function", bound=Callable[..., Any])

_HELP = {
    "colour": N_("Your colour (white)."),
    "mode": N_("Green faces, both, or pink (normal)."),
    "crossing": N_("Whether both crossing rows must be words, or only one (both)."),
    "spelling": N_("Whether a row must be a whole word, or only part of one (whole)."),
}

hand_option = click.option(
    "--hand",
    required=True,
    metavar="CARDS",
    help=N_("Your cards, each GREEN/PINK, GREEN or /PINK."),
)
play_on_option = click.option(
    "--play-on", is_flag=True, help=N_("Lay a card even after the fifth JackMot.")
)


def table_option(required: bool = True) -> Callable[[Function], Function]:
    return click.option(
        "--table",
        "-t",
        "path",
        required=required,
        type=click.Path(readable=False),
        metavar="FILE",
        help=N_("The table file."),
    )


def table_argument(function: Function) -> Function:
    """The file as an argument, or as --table. `named_table` gives whichever was typed."""
    argument = click.argument(
        "file", required=False, type=click.Path(readable=False), metavar="[FILE]"
    )
    return argument(table_option(required=False)(function))


def named_table(file: str | None, path: str | None) -> str:
    if len(named := {file, path} - {None}) != 1:
        raise InputError(_("name one table file, as an argument or with --table"))
    return named.pop() or ""


def setting_option(name: str, **more: Any) -> Callable[[Function], Function]:
    """The library checks the value, so that it may be typed in French too."""
    choices = CHOICES[name]
    return click.option(
        *([f"--{name}", "--color"] if name == "colour" else [f"--{name}"]),
        metavar=f"[{'|'.join(choices)}]",
        shell_complete=lambda _context, _option, typed: [c for c in choices if c.startswith(typed)],
        **{"help": _HELP[name], **more},
    )


def reading_options(function: Function) -> Function:
    for name in ("spelling", "crossing", "mode"):
        function = setting_option(name)(function)
    return function


def check_writable(path: str | None) -> str:
    if path is None or path == "-":
        raise InputError(_("a card is laid in a table file: name one with --table"))
    return path
