"""The two scores, turn by turn."""

from typing import NamedTuple

from solver.jarnac.notation.record import GameRecord
from solver.jarnac.rules.game import scores_of
from solver.jarnac.search.passes import Turn


class Scores(NamedTuple):
    """Both scores at the end of a turn. Turn 0 is the start of the game.

    `jarnac_by` is the side, 1 or 2, that began this turn with a Jarnac, if one did.
    """

    turn: int
    scores: tuple[int, int]
    jarnac_by: int | None


def scores_by_turn(record: GameRecord, turns: list[Turn]) -> list[Scores]:
    """The last turn is left out if nothing has been scored in it."""
    by_turn = {0: scores_of(record.states[0])}
    for before, _move, game in record.steps():
        if before.number in by_turn or scores_of(game) != scores_of(before):
            by_turn[before.number] = scores_of(game)
        if game.number != before.number:
            by_turn.setdefault(before.number, scores_of(game))
    thieves = {turn.passed.number: turn.passed.turn + 1 for turn in turns if turn.taken}
    return [Scores(turn, scores, thieves.get(turn)) for turn, scores in by_turn.items()]
