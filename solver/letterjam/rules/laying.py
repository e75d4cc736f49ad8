"""Which card lies under each letter of a clue, from the word alone where that is enough."""

from collections.abc import Sequence
from itertools import combinations

from solver.errors import RuleError
from solver.letterjam.rules.box import JOKER, MINE
from solver.letterjam.rules.game import ME, Clue, Game


def _showing(game: Game, giver: str, letter: str) -> list[str]:
    """For a letter of my own clue that no card shows: the joker."""
    cards = game.cards | {ME: MINE, JOKER: JOKER}
    found = [card for card, shown in cards.items() if shown == letter and card != giver]
    if found or (giver == ME and letter != MINE):
        return found or [JOKER]
    if letter == cards[giver]:
        raise RuleError("own card", who=giver)
    raise RuleError("not shown", letter=letter)


def _ways(cards: list[str], copies: int) -> list[tuple[str, ...]]:
    """One set of cards for each outcome: only neutral and bonus cards change by being used."""
    players = [card for card in cards if card[0] in ("P", JOKER)]
    neutral = [card for card in cards if card[0] == "N"]
    bonus = [card for card in cards if card[0] == "B"]
    ways = []
    for spent in range(len(bonus) + 1):
        for count in range(min(len(neutral), copies - spent) + 1):
            for stands in combinations(neutral, count):
                ways.append((*players[: copies - spent - count], *stands, *bonus[:spent]))
    return [way for way in ways if way]


def laid(game: Game, giver: str, word: str, named: Sequence[str]) -> Clue:
    """`named` has a card for every token, or else some of the cards used, in any order.

    A letter takes those of its cards that are named. If none is, and it matters, the refusal
    "which card" has the `ways` to choose from.
    """
    cards = game.cards | {ME: MINE}
    if len(named) == len(word) and all(
        card == JOKER or cards[card] == letter for letter, card in zip(word, named, strict=True)
    ):
        return Clue(giver, word, tuple(named))
    showing = {letter: _showing(game, giver, letter) for letter in word}
    for card in named:
        if not any(card in able for able in showing.values()):
            raise RuleError("own card" if card == giver else "unused", who=card)
    tokens = {}
    for letter, able in showing.items():
        copies, used = word.count(letter), [card for card in named if card in able]
        if len(set(used)) > copies:
            raise RuleError("too many cards", letter=letter, count=copies)
        ways = [tuple(dict.fromkeys(used))] if used else _ways(able, copies)
        if len(ways) > 1:
            raise RuleError("which card", letter=letter, ways=ways)
        tokens[letter] = iter(ways[0] + ways[0][-1:] * copies)
    return Clue(giver, word, tuple(next(tokens[letter]) for letter in word))
