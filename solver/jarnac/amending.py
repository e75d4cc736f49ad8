"""Putting a record right: undo, and the typed lines that set a board, a reserve or the turn."""

from collections.abc import Sequence
from dataclasses import replace

from solver.errors import IllegalMoveError, InputError, excerpt
from solver.i18n import _
from solver.jarnac.game import TILES, Game
from solver.jarnac.moves import Correction, SetBoard, SetReserve, SetTurn
from solver.jarnac.position import read_board
from solver.jarnac.record import Record
from solver.jarnac.rules import actor
from solver.letters import fold, read_letters
from solver.settings import one_of

_STAGES = {"START": "start", "DEBUT": "start", "PLAY": "play", "JEU": "play", "JARNAC": "jarnac"}
_MODES = {
    "tell": "tell",
    "hint": "hint",
    "silent": "silent",
    "annonce": "tell",
    "indice": "hint",
    "muet": "silent",
}


def is_automatic(game: Game) -> bool:
    """Whether, against the computer, the next move needs no word from the player."""
    if not game.setup.level or game.expects == "over":
        return False
    if game.setup.is_computer(game.turn):
        return True
    could_steal = game.may_steal and game.mover.free_lines > 0
    return game.expects != "play" and not could_steal and not game.may_exchange


def undone(record: Record, arguments: Sequence[str]) -> Record:
    """Without its last moves. Against the computer, only the player's own decisions count."""
    typed = " ".join(arguments) or "1"
    if not typed.isascii() or not typed.isdigit() or not int(typed):
        raise InputError(_("undo takes a number of moves, as in “undo 3”"))
    decisions = [
        at
        for at, (game, move, _next) in enumerate(record.steps())
        if not is_automatic(game)
        and not (game.setup.is_computer(actor(game, move)) and not isinstance(move, Correction))
    ]
    if not decisions:
        raise IllegalMoveError(_("there is nothing to undo"))
    return record.until(decisions[max(0, len(decisions) - int(typed))])


def _side(game: Game, arguments: Sequence[str]) -> tuple[int, Sequence[str]]:
    for side in (0, 1):
        for name in ([str(side + 1)], fold(game.setup.name(side)).split()):
            if list(arguments[: len(name)]) == name:
                return side, arguments[len(name) :]
    raise InputError(_("say which side first, by its name or as 1 or 2"))


def correction(game: Game, meaning: str, typed: str) -> Correction:
    """`board 1 RAT PLUME`, `reserve 2 SN` or `turn 2 play`, after the keyword."""
    if game.setup.level:
        raise IllegalMoveError(_("a game against the computer has undo, but no corrections"))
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


def resettled(record: Record, meaning: str, typed: str) -> Record:
    """`names Léa, Paul` or `mode tell`, after the keyword."""
    if meaning == "mode":
        mode = _MODES[one_of(typed, tuple(_MODES), "mode")]
        return record.with_setup(replace(record.setup, jarnacs=mode))
    names = typed.split(",") if "," in typed else typed.split()
    return record.with_setup(replace(record.setup, players=tuple(names)))
