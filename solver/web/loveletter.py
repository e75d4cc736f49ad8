"""What the page says of a game of Love Letter."""

from solver.loveletter.referee import Referee
from solver.loveletter.text.names import card_name
from solver.web.asking import Json


def said(game: Referee) -> Json:
    found, values = game.situation, game.state.edition.values
    return {
        "cards": {card: {"name": card_name(card), "value": values[card]} for card in values},
        "effects": [play.effect() for play in found.plays],
        "score": found.score.announcements() if found.score else [],
    }
