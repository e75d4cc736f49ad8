"""A line that sets the table, as a sentence of the history."""

from collections.abc import Iterable

from solver.i18n import _
from solver.letterjam.notation.card_names import card_name
from solver.letterjam.rules import parts
from solver.letterjam.rules.game import Game


def _spaced(items: Iterable[str]) -> str:
    return " ".join(items) or "–"


def _of_count(game: Game, part: parts.Length | parts.Pile | parts.Red | parts.Green) -> str:
    match part:
        case parts.Length(card):
            template = _("{name} has {count} cards")
        case parts.Pile(card):
            template = _("{name} has a pile of {count}")
        case parts.Red(card):
            template = _("red tokens for {name}: {count}")
        case parts.Green(count):
            return _("green tokens: {count}").format(count=count)
    return template.format(name=card_name(game, card), count=part.count)


def _of_part(game: Game, part: parts.Part) -> str:
    match part:
        case parts.Holds(who, place):
            name = card_name(game, who)
            if place is None or game.players[who].has_finished:
                return _("{name} on a bonus card").format(name=name)
            return _("{name} on card {number}").format(name=name, number=place + 1)
        case parts.Shown(card, letter):
            return f"{card_name(game, card)} = {letter}"
        case parts.Kept(place, letter):
            return _("your card {number} = {letter}").format(number=place + 1, letter=letter or "?")
        case parts.Clued(place, clues):
            template = _("clues on your card {number}: {clues}")
            return template.format(number=place + 1, clues=_spaced(clues))
        case parts.Bonus(letters):
            return _("bonus letters: {letters}").format(letters=_spaced(letters))
        case parts.Seen(letters):
            return _("seen earlier: {letters}").format(letters=_spaced(letters))
    return _of_count(game, part)


def table_set(after: Game, said: Iterable[parts.Part]) -> str:
    pieces = ", ".join(_of_part(after, part) for part in said)
    return _("The table is set: {parts}.").format(parts=pieces)
