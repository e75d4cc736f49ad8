"""What the cards on the table are called, in the current language."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from solver.audience import for_page
from solver.i18n import _, listed
from solver.letterjam.rules.box import JOKER
from solver.names import called

if TYPE_CHECKING:
    from solver.letterjam.rules.game import Game


def card_label(card: str) -> str:
    """The name of any card but a player's."""
    if card == JOKER:
        return _("The joker")
    template = _("Neutral {number}") if card.startswith("N") else _("Bonus {number}")
    return template.format(number=card[1:])


def is_me_unnamed(game: "Game") -> bool:
    """On the page, a player who leaves his name blank is "Me", and sentences speak to him."""
    return for_page() and game.players["P1"].name in (None, "Me", "Moi")


def card_name(game: "Game", card: str) -> str:
    """A player's card goes by its player's name."""
    if card == "P1" and is_me_unnamed(game):
        return game.players[card].name or _("Me")
    if card.startswith("P"):
        return called(game.players[card].name, int(card[1:]))
    return card_label(card)


def card_names(game: "Game", cards: Iterable[str]) -> str:
    return listed([card_name(game, card) for card in cards])
