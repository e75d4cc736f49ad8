"""Putting a record right: the typed lines that set a board, a reserve, the turn or the names."""

from collections.abc import Sequence
from dataclasses import replace

from solver.errors import IllegalMoveError, InputError, excerpt
from solver.i18n import _
from solver.jarnac.rules.box import TILES
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Correction, SetBoard, SetReserve, SetTurn, Stage
from solver.jarnac.text.options import TELLING
from solver.jarnac.text.position import read_board
from solver.jarnac.text.record import GameRecord
from solver.jarnac.text.setup import name_of
from solver.letters import fold, read_letters
from solver.settings import one_of

_STAGES: dict[str, Stage] = {
    "START": "start",
    "DEBUT": "start",
    "PLAY": "play",
    "JEU": "play",
    "JARNAC": "jarnac",
}


def _side(game: Game, arguments: Sequence[str]) -> tuple[int, Sequence[str]]:
    for side in (0, 1):
        for name in ([str(side + 1)], fold(name_of(game.setup, side)).split()):
            if list(arguments[: len(name)]) == name:
                return side, arguments[len(name) :]
    raise InputError(_("say which side first, by its name or as 1 or 2"))


def check_correctable(game: Game) -> None:
    if game.setup.level:
        raise IllegalMoveError(_("a game against the computer has undo, but no corrections"))


def correction(game: Game, meaning: str, typed: str) -> Correction:
    """`board 1 RAT PLUME`, `reserve 2 SN` or `turn 2 play`, after the keyword."""
    check_correctable(game)
    side, rest = _side(game, fold(typed).replace(",", " ").split())
    if meaning == "board":
        return SetBoard(side, read_board(rest))
    if meaning == "reserve":
        return SetReserve(side, read_letters("".join(rest), most=TILES))
    if (stage := " ".join(rest) or "START") not in _STAGES:
        raise InputError(
            _("“{text}” is not a stage of a turn: start, play or jarnac").format(
                text=excerpt(stage.lower())
            )
        )
    return SetTurn(side, _STAGES[stage])


def resettled(record: GameRecord, meaning: str, typed: str) -> GameRecord:
    """`names Léa, Paul` or `mode tell`, after the keyword."""
    setup = record.state.setup
    if meaning == "mode":
        return record.restarted(Game(replace(setup, jarnacs=one_of(typed, TELLING, "mode"))))
    names = typed.split(",") if "," in typed else typed.split()
    return record.restarted(Game(replace(setup, players=tuple(names))))
