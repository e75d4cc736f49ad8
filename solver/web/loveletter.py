"""Love Letter's route, and what the page says of a game."""

from typing import NamedTuple

from solver.loveletter.notation.names import card_name
from solver.loveletter.referee import Referee
from solver.loveletter.report.results import Situation
from solver.loveletter.rules.cards import Card
from solver.session.reply import Reply
from solver.shapes import json_of
from solver.web.asking import Json
from solver.web.follow import follow_route


class CardFace(NamedTuple):
    name: str
    value: int


class Wording(NamedTuple):
    """What the page alone needs: the cards' faces, each play's effect, and the score."""

    cards: dict[Card, CardFace]
    effects: list[str]
    score: list[str]


def _wording(game: Referee) -> Json:
    found = game.situation
    values = game.state.edition.values
    wording = Wording(
        cards={card: CardFace(card_name(card), value) for card, value in values.items()},
        effects=[play.effect() for play in found.plays],
        score=found.score.announcements() if found.score else [],
    )
    return json_of(wording)


follow = follow_route(Referee)

ANSWERS = {"loveletter/follow": (Reply, Situation)}
