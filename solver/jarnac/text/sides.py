"""Both sides of a game, as JSON."""

from typing import TypedDict

from solver.jarnac.rules.game import Game
from solver.jarnac.text.setup import name_of


class SideJson(TypedDict):
    name: str
    board: list[str]
    reserve: str
    score: int


def sides_json(game: Game) -> list[SideJson]:
    return [
        SideJson(name=name_of(game.setup, n), board=[*s.board], reserve=s.reserve, score=s.score)
        for n, s in enumerate(game.sides)
    ]
