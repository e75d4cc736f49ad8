"""JackMot's options. Where a setting is not given, the table file's holds."""

from typing import Any, get_args

from solver.i18n import N_
from solver.jackmot.rules.box import Agreement, Colour, Crossing, Mode, Spelling
from solver.options import FAMILY, Option, rules, vocabulary
from solver.settings import one_of


def _setting(name: str, kind: object, description: str, flags: str = "") -> Option:
    choices = get_args(kind)
    return Option(name, description, f"[{'|'.join(choices)}]", choices=choices, flags=flags)


COLOUR = _setting("colour", Colour, N_("Your colour; white by default."), "--colour --color")
MODE = _setting(
    "mode",
    Mode,
    N_("Play with the green faces only, with both (the default), or with the pink ones only."),
)
_BOTH = N_("Where two rows cross, whether both must be words (the default), or only one.")
_WHOLE = N_("Whether a row must be a whole word (the default), or only part of one.")
READINGS = (MODE, _setting("crossing", Crossing, _BOTH), _setting("spelling", Spelling, _WHOLE))
SETTINGS = {option.name: option for option in (COLOUR, *READINGS)}

FACE = Option("face", metavar="FACE", required=True, positional=True)
FIRST = Option("first", N_("The card that starts the table."), "FACE", required=True)
HAND = Option(
    "hand",
    N_("Your cards. Write each as its green face, its pink face, or both: ON, /S, ON/ONS."),
    "CARDS",
    required=True,
)
PLAYER = COLOUR._replace(help=N_("Who lays the card."), required=True)
WORD = Option("word", N_("The word that it makes."), "WORD")
PLAY_ON = Option("play_on", N_("Lay a card even after the fifth JackMot."))
FINAL = Option("final", N_("The cards have run out: announce the winner."))

SHOW = (*SETTINGS.values(), rules("any"), FAMILY)
PLACE = (HAND, *SHOW, vocabulary("known"))
APPLY = (FACE, *READINGS, PLAY_ON, rules("any"), FAMILY)
OPENING = (FIRST, HAND, MODE._replace(default="normal"), rules("any"), vocabulary("all"), FAMILY)
PLAYERS = Option(
    "players",
    N_("How many play; 2 by default. With 4, you and your partner take turns."),
    "[2|4]",
    "2",
    choices=("2", "4"),
)
FOLLOW = (
    FIRST._replace(required=False),
    Option("table", N_("Start from this table file."), "FILE", flags="--table -t", document=True),
    HAND._replace(required=False),
    _setting(
        "turn",
        Colour,
        N_("Who plays next. By default it is white, or you if you start from a table file."),
    ),
    PLAYERS,
    *PLACE[1:],
)


def agreed(on: Agreement | None = None, **typed: str | None) -> Agreement:
    """The defaults, or what was agreed `on`, with the settings typed in French or in English."""
    chosen: dict[str, Any] = {
        name: one_of(value, SETTINGS[name].choices, name)
        for name, value in typed.items()
        if value is not None
    }
    return (on or Agreement())._replace(**chosen)


def read_colour(text: str) -> Colour:
    return agreed(colour=text).colour
