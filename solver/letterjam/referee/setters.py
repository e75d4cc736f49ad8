"""The ways to say what lies on the table, for the page's editor.

Where only a few numbers are possible, each has its own setter, whose `target` is that number.
"""

from collections.abc import Iterator

from solver.i18n import _
from solver.letterjam.notation.card_names import card_name
from solver.letterjam.notation.table_parts import write_part
from solver.letterjam.rules import box, parts
from solver.letterjam.rules.game import ME, Game
from solver.session.facts import Action, Fact


def _number(kind: str, card: str | None, number: int | None, part: parts.Part) -> Action:
    label = _("bonus") if number is None else str(number)
    line = write_part(part)
    return Action(line, label, line, about=Fact(kind, card=card, target=number))


def _open(kind: str, card: str | int | None, label: str, line: str, needs: str) -> Action:
    return Action(line, label, line, needs, Fact(kind, card=card))


def _of_player(game: Game, who: str) -> Iterator[Action]:
    for place in range(game.players[who].length):
        yield _number("place", who, place + 1, parts.Holds(who, place))
    yield _number("place", who, None, parts.Holds(who, None))
    for length in box.LENGTHS:
        yield _number("length", who, length, parts.Length(who, length))
    for count in range(game.at_the_start.players[who].red + 1):
        yield _number("red", who, count, parts.Red(who, count))


def _of_my_cards(game: Game) -> Iterator[Action]:
    for number in range(1, len(game.mine) + 1):
        label = _("My card {number}").format(number=number)
        yield _open("clues", number, label, f"clues {number}", "clues")
        if number <= game.players[ME].length:
            yield _open("set", number, label, f"{number}=", "letter")


def setters(game: Game) -> Iterator[Action]:
    if not game.players:
        return
    for card in game.stands:
        yield _open("letter", card, card_name(game, card), f"{card}=", "letter")
    for who in game.players:
        yield from _of_player(game, who)
    for card, most in game.at_the_start.piles.items():
        for count in range(most + 1):
            yield _number("pile", card, count, parts.Pile(card, count))
    for count in range(box.MOST_GREEN + 1):
        yield _number("green", None, count, parts.Green(count))
    yield from _of_my_cards(game)
    yield _open("bonus", None, _("Bonus letters"), "bonus", "letters")
    yield _open("seen", None, _("Letters seen earlier"), "seen", "letters")
