"""The seeded bag of a game against the computer."""

from collections.abc import Mapping
from random import Random

from solver.jarnac.rules.box import BAG, EXCHANGED, VOWELS
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Correction, Draw, Exchange, Move
from solver.letters import without


class Bag:
    """Tiles in the order in which they will come out.

    Only `Random.random` is used: it alone gives the same numbers in every version of Python.
    """

    def __init__(self, seed: int | str, copies: Mapping[str, int] = BAG) -> None:
        self._random = Random(seed).random
        self.tiles = ""
        self._put_back("".join(letter * count for letter, count in copies.items()))

    def _put_back(self, letters: str) -> None:
        for letter in letters:
            at = int(self._random() * (len(self.tiles) + 1))
            self.tiles = self.tiles[:at] + letter + self.tiles[at:]

    def dealt(self, game: Game, move: Move) -> Move:
        """The move, with new letters if it takes any. They leave the bag when it is followed."""
        if isinstance(move, Exchange):
            return Exchange(move.given, self.tiles[: EXCHANGED + game.bonus])
        if not isinstance(move, Draw):
            return move
        letters = self.tiles[: game.owed]
        if not game.mover.opened and not any(letter in VOWELS for letter in letters):
            letters = letters[:-1] + next((t for t in self.tiles if t in VOWELS), letters[-1:])
        return Draw(letters)

    def follow(self, move: Move, game: Game) -> None:
        """Keeps up with a move, which has led to this state."""
        if isinstance(move, Draw | Exchange):
            drawn, back = (move.letters, "") if isinstance(move, Draw) else (move.drawn, move.given)
            for letter in drawn:
                if letter in self.tiles:
                    swapped, _, self.tiles = self.tiles.partition(letter)
                    back += swapped
                else:
                    back = without(back, letter)
            self._put_back(back)
        elif isinstance(move, Correction):
            due = "".join(letter * count for letter, count in game.bag.items())
            self.tiles = without(self.tiles, without(self.tiles, due))
            self._put_back(without(due, self.tiles))


def dealt(game: Game, move: Move) -> Move:
    """The move, with new letters if it lacks them. They depend on the game alone, and its seed."""
    if move == Draw() or (isinstance(move, Exchange) and not move.drawn):
        return Bag(f"{game.setup.seed} {game.number} {game.tiles_out}", game.bag).dealt(game, move)
    return move
