"""A line, cut into its steps and played."""

import re

from solver.errors import InputError, RuleError
from solver.letters import fold
from solver.loveletter.notation.names import is_reserved, quoted_player
from solver.loveletter.notation.refusals import refusal
from solver.loveletter.notation.steps import read_moves
from solver.loveletter.notation.words import FILLERS, MYSELF, OPENINGS, without_quotes, words_of
from solver.loveletter.rules import transitions
from solver.loveletter.rules.game import Game
from solver.loveletter.rules.moves import Move
from solver.loveletter.rules.transitions import Event
from solver.names import QUOTED, is_quoted, quoted, split_outside_names


class StepError(InputError):
    """The refusal of one step of a line. `rank` counts the line's steps from 1.

    `move` is the last that could be read of that step.
    """

    def __init__(self, cause: InputError, rank: int, step: str, move: Move | None) -> None:
        super().__init__(str(cause))
        self.cause = cause
        self.rank = rank
        self.step = step
        self.move = move

    @property
    def reason(self) -> InputError:
        """The cause, in words."""
        return refusal(self.cause) if isinstance(self.cause, RuleError) else self.cause

    def __str__(self) -> str:
        return str(self.reason)


def _unmistakable(game: Game) -> list[str]:
    """The names that may be typed without their quotes: a word of each means nothing else."""
    taken = {fold(player) for player in game.tokens}

    def is_free(word: str) -> bool:
        return not (is_reserved(word) or word in FILLERS or fold(word) in taken)

    names = (name for name in game.tokens if '"' not in name and any(map(is_free, words_of(name))))
    return sorted(names, key=len, reverse=True)


def with_names_quoted_only(game: Game, text: str) -> str:
    """Quotes hold a player's name. Around anything else they are only punctuation."""
    if not game.table:
        words = words_of(text)
        is_seating = words and OPENINGS.means(words[0], "players")
        return text if is_seating and any(w in MYSELF for w in words) else without_quotes(text)

    def settled(found: re.Match[str]) -> str:
        if not is_quoted(found[0]):
            return quoted(found[0])
        return found[0] if quoted_player(game.tokens, found[0]) else without_quotes(found[0])

    bare = (rf"(?<![^\s,]){re.escape(name)}(?![^\s,:])" for name in _unmistakable(game))
    return re.sub("|".join([QUOTED, *bare]), settled, text, flags=re.IGNORECASE)


def play_line(game: Game, line: str) -> list[Event]:
    """A step can only be read once those before it are made: they may name the players."""
    events: list[Event] = []
    rank = 0
    for piece in split_outside_names(line, ";"):
        for step in split_outside_names(with_names_quoted_only(game, piece), ";"):
            rank += 1
            if played := _play_step(game, step, rank):
                events += played
                game = played[-1].after
    return events


def _play_step(game: Game, step: str, rank: int) -> list[Event]:
    """A step has one move, or two: my play may follow my draw.

    Each move is made before the next is read, so that the first fault is the one named.
    """
    words = words_of(step)
    events = []
    pending = None
    try:
        for pending in read_moves(game, words) if words else ():
            events.append(Event(game, pending, transitions.after(game, pending)))
            game = events[-1].after
    except InputError as error:
        raise StepError(error, rank, step.strip(), pending) from None
    return events
