"""The letters of photographed tiles: the lexicon settles a line, and the bag the reserve."""

from collections.abc import Mapping, Sequence
from heapq import nlargest
from typing import NamedTuple

from solver.jarnac.rules.box import BAG
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus

Weights = Mapping[str, float]

# How likely a line is, before any look at it. What is no word keeps a chance, so the lexicon
# cannot overturn a letter that was plainly seen.
_BY_RARITY = {"everyday": 1.0, "known": 1.0, "rare": 0.2}
_NO_WORD = 0.002
_SPELLINGS_TRIED = 120
_COPIES_ALWAYS_LEFT = 0.5  # the board may be misread, or the box another


class Spelling(NamedTuple):
    word: str
    is_word: bool
    chances: list[Weights]  # for each tile


def likeliest(weights: Weights) -> str:
    return max(weights, key=weights.__getitem__)


def _shares(weights: Weights) -> Weights:
    total = sum(weights.values())
    return {letter: weight / total for letter, weight in weights.items()}


def spelled(corpus: Corpus, tiles: Sequence[Weights]) -> Spelling:
    """The likeliest reading of a line. It always has one letter for each tile."""
    spellings = [(1.0, "")]
    for tile in tiles:
        longer = (
            (weight * chance, start + letter)
            for letter, chance in _shares(tile).items()
            for weight, start in spellings
        )
        spellings = nlargest(_SPELLINGS_TRIED, longer)
    words = {word for _, word in spellings if corpus.accepts(word, flags.ANY)}
    weighed = {
        word: weight * (_BY_RARITY[corpus.labels(word).rarity] if word in words else _NO_WORD)
        for weight, word in spellings
    }
    chances = [dict.fromkeys(tile, 0.0) for tile in tiles]
    for word, weight in _shares(weighed).items():
        for letter, tile_chances in zip(word, chances, strict=True):
            tile_chances[letter] += weight
    best = likeliest(weighed)
    return Spelling(best, best in words, list(chances))


def from_the_bag(tile: Weights, board: str) -> Weights:
    """The chances of a tile that is in no word, given the letters that the board has used."""
    return _shares(
        {
            letter: weight * max(BAG[letter] - board.count(letter), _COPIES_ALWAYS_LEFT)
            for letter, weight in tile.items()
        }
    )
