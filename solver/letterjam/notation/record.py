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
from solver.letterjam.rules.game import Game, Settings, new_game
from solver.letterjam.rules.steps import Move, after
from solver.letters import ALPHABET, fold
from solver.session.record import Notation
from solver.settings import checked
from solver.stored import StoredFormat

_NOT_A_NAME = re.compile(r".*[#:>=+?*/].*|[PNB]?\d+|\W.*|.*-")


def _read_seats(typed: str, usual: int) -> list[tuple[str | None, int]]:
    """`4`, or `Léa,Paul/6,Zoé`: a number after a name is the length of his word."""
    pieces = entries(typed)
    pieces = pieces[0].split() if len(pieces) == 1 else pieces
    if len(pieces) < 2:
        return [(name, usual) for name in read_names(pieces[0])] if pieces else []
    split = [re.split(r"\s*/\s*(?=[0-9]{1,9}$)", piece) for piece in pieces]
    seats = []
    for place, name in enumerate(read_names([parts[0] for parts in split])):
        folded = fold(name or "")
        is_reserved = folded in lines.KEYWORDS or (place and folded in lines.MYSELF)
        if is_reserved or _NOT_A_NAME.fullmatch(folded):
            raise InputError(_("“{text}” would be misread as a name").format(text=excerpt(folded)))
        box.check_length(length := int([*split[place], usual][1]))
        seats.append((name, length))
    return seats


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
        settings, players = state.settings, state.players.values()
        names = ", ".join(
            f"{player.name}/{player.length}".removesuffix(f"/{settings.length}")
            for player in players
            if player.name
        )
        counts = zip(ALPHABET, settings.deck.counts, strict=True)
        cards = " ".join(f"{letter}{count}" for letter, count in counts if count)
        deck = cards if settings.deck.name == "custom" else settings.deck.name
        return {"players": names or str(len(players) or ""), **settings._asdict(), "deck": deck}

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
