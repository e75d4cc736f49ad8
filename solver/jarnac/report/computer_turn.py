"""The computer's latest turn, as the page lights it on the board. It is read from the record."""

from dataclasses import dataclass
from typing import NamedTuple

from solver.jarnac.notation.record import GameRecord
from solver.jarnac.report.sentences import Steps, turn_in_brief
from solver.jarnac.rules.moves import Lay, Theft, words_of
from solver.set_table import SetTable


class ChangedLine(NamedTuple):
    line: int  # from 1, as the board stands now
    added: str  # the letters that it has gained in this turn


class StolenWord(NamedTuple):
    word: str
    before: str | None
    added: str
    swing: int


@dataclass(frozen=True)
class ComputerTurn:
    """`is_news` until the player has made a move of his own choosing."""

    changed: tuple[ChangedLine, ...]
    stolen: tuple[StolenWord, ...]
    summary: str
    is_news: bool


def _latest_turn(record: GameRecord) -> range:
    """The places of its moves; none if the table has been set since."""
    places: list[int] = []
    for place in reversed(range(len(record.moves))):
        game = record.states[place]
        is_computers = game.setup.is_computer(game.turn)
        if isinstance(record.moves[place], SetTable) or (places and not is_computers):
            break
        if is_computers:
            places.append(place)
    return range(places[-1], places[0] + 1) if places else range(0)


def _gains(steps: Steps) -> dict[str, str]:
    """For each word that the turn leaves on the board, the letters that its line has gained."""
    gains: dict[str, str] = {}
    for _game, move in steps:
        if isinstance(move, Lay):
            gains[move.word] = gains.pop(move.before or "", "") + move.added
        else:
            gains |= {lay.word: lay.word for lay in words_of(move)}
    return gains


def computer_turn(record: GameRecord) -> ComputerTurn | None:
    """None until it has moved, and again as each of its turns begins."""
    now, places = record.state, _latest_turn(record)
    if not places:
        return None
    steps = [(record.states[place], record.moves[place]) for place in places]
    first_game, _move = steps[0]
    if now.setup.is_computer(now.turn) and now.number != first_game.number:
        return None
    gains = _gains(steps)
    board = now.sides[first_game.turn].board
    thefts = [lay for _game, move in steps if isinstance(move, Theft) for lay in move.words]
    return ComputerTurn(
        changed=tuple(
            ChangedLine(line, gains[word]) for line, word in enumerate(board, 1) if word in gains
        ),
        stolen=tuple(StolenWord(lay.word, lay.before, lay.added, lay.swing) for lay in thefts),
        summary=turn_in_brief(steps),
        is_news=all(place < places.stop for place in record.decisions()),
    )
