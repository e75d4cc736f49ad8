"""The seeded bag of a game against the computer."""

from collections.abc import Mapping
from random import Random

from solver.jarnac.rules.box import BAG, EXCHANGED, VOWELS, has_vowel
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Draw, Exchange, Move
from solver.letters import without
from solver.set_table import SetTable


def _tiles_of(copies: Mapping[str, int]) -> str:
    return "".join(letter * count for letter, count in copies.items())


class Bag:
    """Tiles in the order in which they will come out.

    Only `Random.random` is used: it alone gives the same numbers in every version of Python.
    """

    def __init__(self, seed: int | str, copies: Mapping[str, int] = BAG) -> None:
        self._random = Random(seed).random
        self.tiles = ""
        self._put_back(_tiles_of(copies))

    def _put_back(self, letters: str) -> None:
        for letter in letters:
            at = int(self._random() * (len(self.tiles) + 1))
            self.tiles = self.tiles[:at] + letter + self.tiles[at:]

    def dealt(self, game: Game, move: Move) -> Move:
        """The move with its new letters, if it takes any. They stay in the bag until `follow`."""
        if isinstance(move, Exchange):
            return Exchange(move.given, self.tiles[: EXCHANGED + game.bonus])
        if not isinstance(move, Draw):
            return move
        letters = self.tiles[: game.owed]
        if not game.mover.opened and not has_vowel(letters):
            vowel = next((tile for tile in self.tiles if tile in VOWELS), None)
            if vowel:  # a first draw must hold one
                letters = letters[:-1] + vowel
        return Draw(letters)

    def _take_out(self, drawn: str, given: str = "") -> None:
        """Takes the drawn letters out. Tiles that were ahead of them go back, with those given."""
        returned = given
        for letter in drawn:
            if letter in self.tiles:
                skipped, _, self.tiles = self.tiles.partition(letter)
                returned += skipped
            else:
                returned = without(returned, letter)
        self._put_back(returned)

    def follow(self, move: Move, game: Game) -> None:
        """Brings the bag up to date after a move. `game` is the state that the move has led to."""
        if isinstance(move, Draw):
            self._take_out(move.letters)
        elif isinstance(move, Exchange):
            self._take_out(move.drawn, move.given)
        elif isinstance(move, SetTable):
            due = _tiles_of(game.bag)
            surplus = without(self.tiles, due)
            self.tiles = without(self.tiles, surplus)
            self._put_back(without(due, self.tiles))


def dealt(game: Game, move: Move) -> Move:
    """The move, with new letters if it lacks them. They depend on the game alone, and its seed."""
    if move == Draw() or (isinstance(move, Exchange) and not move.drawn):
        bag = Bag(f"{game.setup.seed} {game.number} {game.tiles_out}", game.bag)
        return bag.dealt(game, move)
    return move
