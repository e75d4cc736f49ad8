"""A followed game's record: its settings, then a line for each that was typed."""

import re
from functools import partial
from typing import Any

from solver.errors import InputError, excerpt, worded
from solver.i18n import _
from solver.letterjam.notation import lines, options
from solver.letterjam.notation.cards import check_max_length, entries, read_deck, read_names
from solver.letterjam.notation.refusals import refusal, refusal_in
from solver.letterjam.rules import box
from solver.letterjam.rules.deck import Deck
from solver.letterjam.rules.game import Game, Settings, new_game
from solver.letterjam.rules.steps import Move, after
from solver.letters import ALPHABET, fold
from solver.session.record import Notation
from solver.settings import checked
from solver.stored import StoredFormat

# What a line would misread: a sign, a card or a number, and a sign at either end.
_NOT_A_NAME = re.compile(r".*[#:>=+?*/].*|[PNB]?\d+|\W.*|.*-")
_BEFORE_A_LENGTH = re.compile(r"\s*/\s*(?=[0-9]{1,9}$)")


def _check_name(name: str, is_mine: bool) -> None:
    folded = fold(name)
    is_reserved = folded in lines.KEYWORDS or (folded in lines.MYSELF and not is_mine)
    if is_reserved or _NOT_A_NAME.fullmatch(folded):
        raise InputError(_("“{text}” would be misread as a name").format(text=excerpt(folded)))


def _read_seats(typed: str, usual: int) -> list[tuple[str | None, int]]:
    """`4`, or `Léa,Paul/6,Zoé`: a number after a name is the length of his word."""
    pieces = entries(typed)
    if len(pieces) == 1:
        pieces = pieces[0].split()
    if not pieces:
        return []
    if len(pieces) == 1:
        return [(name, usual) for name in read_names(pieces[0])]
    split = [_BEFORE_A_LENGTH.split(piece) for piece in pieces]
    seats: list[tuple[str | None, int]] = []
    for place, name in enumerate(read_names([parts[0] for parts in split])):
        _check_name(name or "", is_mine=place == 0)
        parts = split[place]
        length = int(parts[1]) if len(parts) > 1 else usual
        box.check_length(length)
        seats.append((name, length))
    return seats


def _write_seats(game: Game) -> str:
    """The names, each with its length if that is unusual; without names, how many play."""
    names = [
        player.name if player.length == game.settings.length else f"{player.name}/{player.length}"
        for player in game.players.values()
        if player.name
    ]
    if game.players and not names:
        return str(len(game.players))
    return ", ".join(names)


def _write_deck(deck: Deck) -> str:
    if deck.name != "custom":
        return deck.name
    return " ".join(f"{letter}{deck.copies(letter)}" for letter in ALPHABET if deck.copies(letter))


class JamNotation(Notation[Game, Move]):
    name = "Letter Jam"
    format = StoredFormat("letterjam", 1)
    options = options.FOLLOW
    amendable = ("deck", "max_length", "vocabulary", "family")

    @worded(refusal)
    def start(self, players: str | int = "", deck: str = "default", **agreed: Any) -> Game:
        settings = Settings(deck=read_deck(deck), **agreed)
        settings = settings._replace(vocabulary=checked("vocabulary", settings.vocabulary))
        box.check_length(settings.length)
        check_max_length(settings.max_length)
        return new_game(_read_seats(str(players), settings.length), settings)

    def agreed(self, state: Game) -> dict[str, Any]:
        settings = state.settings
        return {
            "players": _write_seats(state),
            **settings._asdict(),
            "deck": _write_deck(settings.deck),
        }

    def read_move(self, state: Game, line: str) -> Move:
        with worded(partial(refusal_in, state)):
            return lines.read_move(state, line)

    def write_move(self, state: Game, move: Move) -> str:
        return "; ".join(map(lines.write_step, move))

    def after(self, state: Game, move: Move) -> Game:
        with worded(partial(refusal_in, state)):
            for step in move:
                state = after(state, step)
        return state


NOTATION = JamNotation()
