"""What a review keeps to itself during a game: the Jarnacs that could still be called."""

from collections.abc import Iterable
from dataclasses import replace

from solver.jarnac.rules.game import Game
from solver.jarnac.search.passes import Turn
from solver.jarnac.search.plays import Play
from solver.letters import without


def _can_be_made(play: Play, board: tuple[str, ...], letters: str) -> bool:
    """On its own line or on another. Of a withheld word, only the line is known."""
    if play.withheld:
        return play.before is None or play.before in board
    lines = [line for line in ("", *board) if len(line) < len(play.word)]
    held = [line for line in lines if not without(line, play.word)]
    return any(not without(without(play.word, line), letters) for line in held)


def is_still_open(plays: Iterable[Play], game: Game) -> bool:
    """Whether one of these words could be made now, on either board."""
    if game.expects == "over":
        return False
    first, second = game.sides
    places = [(first.board, first.reserve), (second.board, second.reserve)]
    if game.setup.own_letters:
        places += [(first.board, second.reserve), (second.board, first.reserve)]
    return any(_can_be_made(play, *place) for play in plays for place in places)


def _untold(turn: Turn) -> Turn:
    return replace(turn, coup=None, outcome="taken" if turn.taken else "none")


def as_seen(turns: list[Turn], game: Game) -> list[Turn]:
    """The turns, with nothing of what is still open in `game`, not even that it exists."""
    seen = [
        _untold(turn) if turn.coup and is_still_open(turn.coup.plays, game) else turn
        for turn in turns
    ]
    if not game.may_steal or not seen:
        return seen
    return [*seen[:-1], _untold(seen[-1])] if seen[-1].taken else seen[:-1]
