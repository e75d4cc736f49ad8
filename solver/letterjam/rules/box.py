"""The game's figures: what is in the box, how it is set up, and how it is scored."""

from typing import Literal, NamedTuple

from solver.errors import RuleError

JOKER = "*"
MINE = "?"  # my own card, in a clue as I see it
TOKENS = 8  # numbered, to spell a clue
CARDS_IN_THE_BOX = 64
MOST_PLAYERS = 6
MOST_BONUS = 10
MOST_GREEN = 9
USUAL_LENGTH = 5  # of a secret word
LENGTHS = range(2, 11)
_POINTS_A_CARD = 3  # of a right word; a letter beyond the starting cards is worth 1
_NEARLY_ALL_FROM = 4  # with this many players, the team wins although one word is wrong

Hand = tuple[str, ...]
"""For each face-down card, the letters that it may be: all 26 if its player has no idea."""
Odds = dict[str, float]
"""The chance of each letter that a card may be."""
Outcome = Literal["won", "nearly", "lost"]
Rank = Literal["readable", "players", "deduced"]
"""What puts a clue first: the most readers, the most players helped, or the most letters read."""


class FinalResult(NamedTuple):
    """How one player ends the game."""

    name: str | None
    result: str | int  # his word if it is right, or else how many of his letters he found
    length: int  # of the word that he was dealt


# By the number of players: red, green and locked green tokens, then the neutral piles.
SETUPS = {
    2: (6, 2, 3, (7, 8, 9, 10)),
    3: (6, 2, 3, (7, 8, 9)),
    4: (4, 6, 1, (7, 8)),
    5: (5, 5, 1, (7,)),
    6: (6, 4, 1, ()),
}


def check_players(count: int, fewest: int = min(SETUPS)) -> None:
    if not fewest <= count <= MOST_PLAYERS:
        raise RuleError("players", fewest=min(SETUPS), most=MOST_PLAYERS, count=count)


def check_length(length: int) -> None:
    if length not in LENGTHS:
        raise RuleError("length", fewest=LENGTHS[0], most=LENGTHS[-1], count=length)


def word_points(start: int, length: int) -> int:
    """For a right word, from so many starting cards, before the green tokens."""
    extra_letters = length - start
    return _POINTS_A_CARD * start + extra_letters


def outcome(players: int, wrong_words: int) -> Outcome:
    if wrong_words == 1 and players >= _NEARLY_ALL_FROM:
        return "nearly"
    return "lost" if wrong_words else "won"
