"""The players of a followed game: how they are seated, and how a line calls one."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from solver.errors import AmbiguousError, InputError, excerpt
from solver.i18n import _
from solver.letterjam.notation.cards import entries, read_names, words_of, written
from solver.letterjam.rules import box
from solver.letterjam.rules.game import ME, Game
from solver.letters import fold
from solver.names import QUOTED, is_quoted, quoted, unquoted
from solver.session.keywords import Keywords

Read = TypeVar("Read")

MYSELF = Keywords({"me": "ME MOI"})
KEYWORDS = Keywords({"end": "END FIN", "letters": "LETTERS LETTRES", "taken": "TAKEN PRIS"})
# What a line would misread: a sign, a card or a number, a sign at either end, or nothing at all.
_MISREAD = re.compile(r".*[#:>=+?*/,;].*|[PNB]?\d+|\W.*|.*-|")
_BEFORE_A_LENGTH = re.compile(r"\s*/\s*(?=[0-9]{1,9}$)")


def _needs_quotes(name: str, who: str) -> bool:
    folded = fold(name)
    is_reserved = folded in KEYWORDS or (folded in MYSELF and who != ME)
    return is_reserved or bool(_MISREAD.fullmatch(folded))


def _bare_names(game: Game) -> dict[str, str]:
    """What each player is called without quotes, in capitals: his name, or else his card."""
    return {
        who: fold(player.name) if player.name and not _needs_quotes(player.name, who) else who
        for who, player in game.players.items()
    }


def as_typed(game: Game, who: str) -> str:
    """How to call a player on a line."""
    name = game.players[who].name
    if name is None:
        return who
    return quoted(name) if _needs_quotes(name, who) else name


def _quoted_player(game: Game, token: str) -> str | None:
    wanted = " ".join(fold(unquoted(token)).split())
    for who, player in game.players.items():
        if player.name and " ".join(fold(player.name).split()) == wanted:
            return who
    return None


def player_called(game: Game, typed: str, whole: bool = False) -> str | None:
    """A player by his card, his name or, unless `whole`, the start of his name."""
    if is_quoted(typed):
        return _quoted_player(game, typed)
    names = _bare_names(game)
    for who, name in names.items():
        if typed in (who, name):
            return who
    if typed in MYSELF:
        return ME
    if whole:
        return None
    found = [who for who, name in names.items() if name.startswith(typed)]
    if len(found) > 1:
        template = _("“{text}” could be {names}: type more of the name")
        could_be = "/".join(names[who] for who in found)
        raise AmbiguousError(template.format(text=typed, names=could_be))
    return found[0] if found else None


def _with_cards_for_names(game: Game, folded: str) -> str:
    """The line with a player's card for each name that is quoted, or is not one plain word."""
    names = sorted(_bare_names(game).values(), key=len, reverse=True)
    compound = [rf"(?<!\w){re.escape(name)}(?!\w)" for name in names if not name.isalnum()]
    return re.sub(
        "|".join([QUOTED, *compound]),
        lambda found: player_called(game, found[0], whole=True) or found[0],
        folded,
    )


def read_with_names(
    game: Game, text: str, read: Callable[[str], Read | None], write: Callable[[Read], str]
) -> Read | None:
    """What `read` makes of the text, in capitals, once its names are replaced by cards.

    A text that is just as the record would write it names nobody, whatever it looks like.
    """
    folded = fold(text)
    with_cards = _with_cards_for_names(game, folded)
    if with_cards != folded:
        with suppress(InputError):
            found = read(folded)
            if found and write(found) == text:
                return found
    return read(with_cards)


def _refuse_numbers(words: list[str]) -> None:
    """When only spaces separate the names, a number among them betrays a misspelt command."""
    for word in words:
        if word.isdecimal():
            template = _("“{text}” is a number: part the names with commas, or put it in quotes")
            raise InputError(template.format(text=excerpt(word)))


def read_seats(typed: str, usual: int) -> list[tuple[str | None, int]]:
    """`4`, or `Léa,Paul/6,Zoé`: a number after a name is the length of his word."""
    pieces = entries(typed)
    if len(pieces) == 1:
        pieces = words_of(pieces[0])
        if len(pieces) > 1:
            _refuse_numbers(pieces)
    if not pieces:
        return []
    if len(pieces) == 1:
        return [(name, usual) for name in read_names(pieces[0])]
    split = [_BEFORE_A_LENGTH.split(piece) for piece in pieces]
    names = read_names([parts[0] for parts in split])
    lengths = [int(parts[1]) if len(parts) > 1 else usual for parts in split]
    for length in lengths:
        box.check_length(length)
    return list(zip(names, lengths, strict=True))


def write_seats(game: Game) -> str:
    """The names, each with its length if that is unusual; without names, how many play."""
    seats = [
        written(player.name)
        + ("" if player.length == game.settings.length else f"/{player.length}")
        for player in game.players.values()
        if player.name
    ]
    if game.players and not seats:
        return str(len(game.players))
    return ", ".join(seats)


def upgraded_seats(typed: str) -> str:
    """The seats of a record of version 1, where a quote is a character like any other."""
    pieces = [piece.strip() for piece in re.split("[,;]", typed) if piece.strip()]
    if len(pieces) == 1:
        pieces = pieces[0].split()
    split = [_BEFORE_A_LENGTH.split(piece) for piece in pieces]
    return ", ".join("/".join([written(name), *length]) for name, *length in split)
