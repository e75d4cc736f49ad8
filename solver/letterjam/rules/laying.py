"""Which card lies under each letter of a clue, from the word alone where that is enough."""

from collections.abc import Sequence
from itertools import chain, combinations, repeat

from solver.errors import RuleError
from solver.letterjam.rules.box import JOKER, MINE
from solver.letterjam.rules.game import ME, Clue, Game


def _showing(game: Game, giver: str, letter: str) -> list[str]:
    """The cards that can stand for a letter. In my own clue, the joker does if no other can."""
    cards = game.cards | {ME: MINE, JOKER: JOKER}
    found = [card for card, shown in cards.items() if shown == letter and card != giver]
    if found:
        return found
    if giver == ME and letter != MINE:
        return [JOKER]
    if letter == cards[giver]:
        raise RuleError("own card", who=giver)
    raise RuleError("not shown", letter=letter)


def _ways(cards: list[str], copies: int) -> list[tuple[str, ...]]:
    """The ways to lay a letter's copies on these cards that leave different tables.

    Only neutral and bonus cards change by being used, so it does not matter which players' are.
    """
    players = [card for card in cards if card[0] in ("P", JOKER)]
    neutral = [card for card in cards if card[0] == "N"]
    bonus = [card for card in cards if card[0] == "B"]
    ways = []
    for spent in range(len(bonus) + 1):
        for count in range(min(len(neutral), copies - spent) + 1):
            for stands in combinations(neutral, count):
                ways.append((*players[: copies - spent - count], *stands, *bonus[:spent]))
    return [way for way in ways if way]


def _spells(game: Game, cards: Sequence[str], word: str) -> bool:
    """Whether there is a card for each letter, in order."""
    if len(cards) != len(word):
        return False
    shown = game.cards | {ME: MINE}
    pairs = zip(word, cards, strict=True)
    return all(card == JOKER or shown[card] == letter for letter, card in pairs)


def laid(game: Game, giver: str, word: str, named: Sequence[str]) -> Clue:
    """`named` has a card for every token, or else some of the cards used, in any order.

    A letter takes those of its cards that are named. If none is, and it matters, the refusal
    "which card" has the `ways` to choose from.
    """
    if _spells(game, named, word):
        return Clue(giver, word, tuple(named))
    showing = {letter: _showing(game, giver, letter) for letter in word}
    for card in named:
        if not any(card in able for able in showing.values()):
            raise RuleError("own card" if card == giver else "unused", who=card)
    tokens = {}
    for letter, able in showing.items():
        copies = word.count(letter)
        used = [card for card in named if card in able]
        if len(set(used)) > copies:
            raise RuleError("too many cards", letter=letter, count=copies)
        ways = [tuple(dict.fromkeys(used))] if used else _ways(able, copies)
        if len(ways) > 1:
            raise RuleError("which card", letter=letter, ways=ways)
        way = ways[0]
        tokens[letter] = chain(way, repeat(way[-1]))  # the last card takes any further copy
    return Clue(giver, word, tuple(next(tokens[letter]) for letter in word))
