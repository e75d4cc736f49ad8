"""The two scores, turn by turn."""

from typing import NamedTuple

from solver.jarnac.notation.record import GameRecord
from solver.jarnac.rules.game import Game
from solver.jarnac.search.passes import Turn


class Scores(NamedTuple):
    """Both scores at the end of a turn. Turn 0 is the start of the game.

    `jarnac_by` is the side, 1 or 2, that began this turn with a Jarnac, if one did.
    """

    turn: int
    scores: tuple[int, int]
    jarnac_by: int | None


def _scores(game: Game) -> tuple[int, int]:
    return game.sides[0].score, game.sides[1].score


def scores_by_turn(record: GameRecord, turns: list[Turn]) -> list[Scores]:
    """The last turn is left out if nothing has been scored in it."""
    by_turn = {0: _scores(record.states[0])}
    for before, _move, game in record.steps():
        if before.number in by_turn or _scores(game) != _scores(before):
            by_turn[before.number] = _scores(game)
        if game.number != before.number:
            by_turn.setdefault(before.number, _scores(game))
    thieves = {turn.passed.number: turn.passed.turn + 1 for turn in turns if turn.taken}
    return [Scores(turn, scores, thieves.get(turn)) for turn, scores in by_turn.items()]
