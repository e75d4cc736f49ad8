"""A followed game's record: its settings, then a line for each that was typed."""

import re
from functools import partial
from typing import Any

from solver.errors import worded
from solver.letterjam.notation import lines, options
from solver.letterjam.notation.cards import check_max_length, read_deck
from solver.letterjam.notation.players import read_seats, upgraded_seats, write_seats
from solver.letterjam.notation.refusals import refusal, refusal_in
from solver.letterjam.notation.table_parts import JamParts
from solver.letterjam.rules import box
from solver.letterjam.rules.deck import Deck
from solver.letterjam.rules.game import Game, Settings, new_game
from solver.letterjam.rules.parts import Shown
from solver.letterjam.rules.steps import Move, after_move, steps_of
from solver.letters import ALPHABET
from solver.session.record import Notation
from solver.settings import checked
from solver.stored import StoredFormat

_PLAYERS = re.compile(r"\s*players:?\s", re.IGNORECASE)


def _write_deck(deck: Deck) -> str:
    if deck.name != "custom":
        return deck.name
    return " ".join(f"{letter}{deck.copies(letter)}" for letter in ALPHABET if deck.copies(letter))


class JamNotation(Notation[Game, Move]):
    name = "Letter Jam"
    format = StoredFormat("letterjam", 2)
    options = options.FOLLOW
    amendable = ("deck", "max_length", "vocabulary", "family")
    table_parts = JamParts()

    @worded(refusal)
    def start(self, players: str | int = "", deck: str = "default", **agreed: Any) -> Game:
        settings = Settings(deck=read_deck(deck), **agreed)
        settings = settings._replace(vocabulary=checked("vocabulary", settings.vocabulary))
        box.check_length(settings.length)
        check_max_length(settings.max_length)
        return new_game(read_seats(str(players), settings.length), settings)

    def agreed(self, state: Game) -> dict[str, Any]:
        settings = state.settings
        return {
            "players": write_seats(state),
            **settings._asdict(),
            "deck": _write_deck(settings.deck),
        }

    def read_move(self, state: Game, line: str) -> Move:
        with worded(partial(refusal_in, state)):
            return lines.read_move(state, line)

    def write_move(self, state: Game, move: Move) -> str:
        return lines.write_move(steps_of(move))

    def has_players(self, state: Game) -> bool:
        return bool(state.players)

    def is_correction(self, move: Move) -> bool:
        steps = steps_of(move)
        return bool(steps) and all(isinstance(step, Shown) and step.is_correction for step in steps)

    def upgraded(self, line: str, version: int) -> str:
        key = _PLAYERS.match(line)
        return key[0] + upgraded_seats(line[key.end() :]) if key else line

    def after(self, state: Game, move: Move) -> Game:
        with worded(partial(refusal_in, state)):
            return after_move(state, move)


NOTATION = JamNotation()
