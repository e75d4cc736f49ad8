"""Love Letter's route, and what the page says of a game."""

from solver.loveletter.notation.names import card_name
from solver.loveletter.referee import Referee
from solver.web.asking import Json
from solver.web.follow import follow_route


def said(game: Referee) -> Json:
    found = game.situation
    values = game.state.edition.values
    return {
        "cards": {card: {"name": card_name(card), "value": values[card]} for card in values},
        "effects": [play.effect() for play in found.plays],
        "score": found.score.announcements() if found.score else [],
    }


follow = follow_route(Referee, said)
