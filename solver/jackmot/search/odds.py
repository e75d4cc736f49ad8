"""The chance that an unseen card fills a cell. It is an estimate: the cards are not published."""

from functools import cache
from math import prod

from solver.jackmot.rules.box import SIDES_BY_MODE, SIZES_BY_SIDE, Mode
from solver.jackmot.search.speller import Fillings
from solver.letters import ALPHABET

FRUITS = 5
_PER_MILLE = "80 15 40 25 150 15 20 12 75 3 1 45 30 65 60 30 5 80 85 70 50 15 1 4 4 5"
_LETTERS = {letter: int(n) / 1000 for letter, n in zip(ALPHABET, _PER_MILLE.split(), strict=True)}
"""About as in French words."""
_SYLLABLE = {1: 1.0, 2: 2.5, 3: 8.0}
"""Letters that make a word go together on a face this much more often than by chance."""
_DOTTED = 0.08  # the cards whose dot fills any cell that one letter would
_RARE_FOUND = 0.1  # how often a player sees a rare word
_MOST = 0.9  # shares add up, but no cell takes every card


@cache
def _share(letters: str, mode: Mode) -> float:
    """The share of the cards that have this face. A side has each of its two sizes as often."""
    sides = [side for side in SIDES_BY_MODE[mode] if len(letters) in SIZES_BY_SIDE[side]]
    return len(sides) / 2 * _SYLLABLE[len(letters)] * prod(_LETTERS[letter] for letter in letters)


def card_chance(fillings: Fillings, mode: Mode) -> float:
    known = sum(_share(face, mode) for face in fillings.known)
    rare = sum(_share(face, mode) for face in fillings.rare)
    chance = known + _RARE_FOUND * rare
    if any(len(face) == 1 for face in fillings.known):
        chance += _DOTTED
    return chance


def among(cards: int, chance: float) -> float:
    """The chance that one of so many cards fits, from each one's."""
    return 1 - (1 - min(chance, _MOST)) ** cards
