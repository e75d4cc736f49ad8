"""Players as they are typed: with a name or without, apart by commas or in a list."""

from collections.abc import Mapping, Sequence

from solver.errors import InputError
from solver.i18n import _
from solver.letters import fold, read_letters
from solver.names import read_name

FEWEST_PLAYERS = 2
MOST_PLAYERS = 6
MOST_BONUS = 10
LENGTHS = range(2, 11)  # of a secret word

Entries = str | Sequence[str] | Mapping[str, str]


def entries(typed: Entries) -> list[str]:
    """One text for each item. A mapping's items become `NAME=VALUE`."""
    if isinstance(typed, Mapping):
        return [f"{name}={value}" for name, value in typed.items()]
    pieces = typed.replace(";", ",").split(",") if isinstance(typed, str) else typed
    return [piece.strip() for piece in pieces if piece.strip()]


def named(entry: str) -> tuple[str | None, str]:
    """The name before an equals sign, if there is one, and what follows."""
    name, sign, rest = entry.rpartition("=")
    return read_name(name) if sign else None, rest.strip()


def check_names(names: Sequence[str | None]) -> None:
    folded = [fold(name) for name in names if name]
    for name in names:
        if name and folded.count(fold(name)) > 1:
            raise InputError(_("two players are called {name}").format(name=name))


def check_count(players: int, fewest: int = FEWEST_PLAYERS) -> None:
    if not fewest <= players <= MOST_PLAYERS:
        raise InputError(
            _("Letter Jam is for {fewest} to {most} players, not {count}").format(
                fewest=FEWEST_PLAYERS, most=MOST_PLAYERS, count=players
            )
        )


def check_length(length: int) -> None:
    if length not in LENGTHS:
        raise InputError(
            _("a secret word has {fewest} to {most} letters, not {count}").format(
                fewest=LENGTHS[0], most=LENGTHS[-1], count=length
            )
        )


def read_bonus(text: str) -> str:
    if len(bonus := read_letters(text)) > MOST_BONUS:
        raise InputError(
            _("there are {count} bonus letters, and the limit is {most}").format(
                count=len(bonus), most=MOST_BONUS
            )
        )
    return bonus
