"""What is in the box: the tiles, and boards of 8 lines of 9 squares."""

from collections.abc import Sequence

from solver.errors import RuleError
from solver.letters import ALPHABET

_COPIES = (14, 4, 7, 5, 19, 2, 4, 2, 11, 1, 1, 6, 5, 9, 8, 4, 1, 10, 7, 9, 8, 2, 1, 1, 1, 2)
BAG = dict(zip(ALPHABET, _COPIES, strict=True))
TILES = sum(_COPIES)
VOWELS = "AEIOUY"
LINES = 8
SHORTEST_LINE = 3
LONGEST_LINE = 9
FIRST_DRAW = 6
EXCHANGED = 3


def has_vowel(letters: str) -> bool:
    return any(letter in VOWELS for letter in letters)


def beyond_the_bag(tiles: str) -> dict[str, int]:
    """The number of copies of each letter of which these tiles have more than the game."""
    return {
        letter: tiles.count(letter) for letter, most in BAG.items() if tiles.count(letter) > most
    }


def left_in_bag(tiles: str) -> dict[str, int]:
    """The copies of each letter that remain once these tiles are out."""
    # A table that was set by hand may show more copies of a letter than the game has.
    return {letter: max(0, count - tiles.count(letter)) for letter, count in BAG.items()}


def shortest_on(line: str) -> int:
    """The length of the shortest word that can be laid on a line, which may be empty."""
    return max(len(line) + 1, SHORTEST_LINE)


def open_lines(board: Sequence[str], new_words: bool) -> list[str]:
    """The lines that a word may be laid on: the board's, then "" if it may be a new word."""
    return [*board, ""] if new_words else list(board)


def check_length(word: str) -> None:
    if not SHORTEST_LINE <= len(word) <= LONGEST_LINE:
        raise RuleError("length", word=word, count=len(word))


def check_board(board: Sequence[str]) -> None:
    if len(board) > LINES:
        raise RuleError("too_many_lines", count=len(board))
    for line in board:
        check_length(line)
