"""Clues that cannot all be about one of my cards. Most often, I forgot to note that I moved on."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from solver.letterjam.rules.game import ME, Game
from solver.letters import ALPHABET

Allowed = Mapping[str, frozenset[str]]
"""The letters that each clue allows. A clue that no word fits allows none, and proves nothing."""


class Slip(NamedTuple):
    clue: str  # the first that breaks with what came before it
    earlier: tuple[str, ...]  # the clues before it
    letter: str  # the one that I have set, if that is what it breaks with
    shifts: tuple[int, ...]  # how many of the last clues may be about my next card; fewest first


def _agree(clues: Sequence[str], allowed: Allowed, letter: str = "") -> bool:
    letters = frozenset(letter or ALPHABET)
    return bool(letters.intersection(*(allowed[clue] for clue in clues if allowed[clue])))


def _shifts(clues: Sequence[str], allowed: Allowed, letter: str) -> tuple[int, ...]:
    """The cuts after which each card's clues agree. Failing any, the first card's at least do."""
    counts = range(1, len(clues) + 1)
    mending = [count for count in counts if _agree(clues[:-count], allowed, letter)]
    clean = [count for count in mending if _agree(clues[-count:], allowed)]
    return tuple(clean or mending[:1])


def slip_on(game: Game, place: int, allowed: Allowed) -> Slip | None:
    """A letter that I have set on a card which I have left is my own affair."""
    clues, letter = game.mine[place]
    is_held = game.is_on_my_stand(place)
    if _agree(clues, allowed, letter) or (letter and not is_held):
        return None
    at = next(at for at in range(len(clues)) if not _agree(clues[: at + 1], allowed, letter))
    may_move_on = is_held and not game.players[ME].has_finished
    return Slip(
        clue=clues[at],
        earlier=tuple(clue for clue in clues[:at] if allowed[clue]),
        letter=letter,
        shifts=_shifts(clues, allowed, letter) if may_move_on else (),
    )
