"""A followed game's JSON, with what only the page is told."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from solver.i18n import N_, _
from solver.loveletter.notation.names import card_name, listed_players
from solver.loveletter.notation.writing import written_name
from solver.loveletter.report.labels import half_built
from solver.loveletter.report.results import Situation, score_before_prompt
from solver.loveletter.rules.cards import ME, Card
from solver.loveletter.rules.game import Game
from solver.loveletter.rules.moves import LayFaceUp, PlayCard
from solver.shapes import INLINE, PAGE_ONLY, Result

_PROMPTS = {
    "players": N_("Who is playing?"),
    "faceup": N_("With two players, three cards lie face up."),
    "hand": N_("Which card do you hold?"),
    "start": N_("Who starts?"),
    "draw": N_("Which card do you draw?"),
    "play": N_("Next to play: {names}."),
    "show": N_("The deck is empty. Hands to show: {names}."),
    "round": N_("The round is over."),
}


class CardFace(NamedTuple):
    name: str
    value: int


@dataclass(frozen=True)
class PageFacts:
    cards: dict[Card, CardFace]
    effects: list[str]  # of each of my plays
    announcements: list[str]  # of the score
    so_far: str | None  # the step that the question is about
    starter: str | None  # who is offered as the first to play
    written_names: dict[str, str]  # each player, as a line names him
    fewest_players: int
    most_players: int


@dataclass(frozen=True)
class GameFacts(Result):
    situation: Annotated[Situation, INLINE]
    page: Annotated[PageFacts | None, INLINE, PAGE_ONLY]


def page_facts(game: Game, found: Situation, begun: LayFaceUp | PlayCard | None) -> PageFacts:
    edition = game.edition
    return PageFacts(
        cards={card: CardFace(card_name(card), value) for card, value in edition.values.items()},
        effects=[play.effect() for play in found.plays],
        announcements=score_before_prompt(found.score) if found.score else [],
        so_far=half_built(begun) if begun else None,
        starter=game.starter,
        written_names={player: written_name(player) for player in game.tokens},
        fewest_players=min(edition.tokens_to_win),
        most_players=max(edition.tokens_to_win),
    )


def page_prompt(step: str, players: tuple[str, ...]) -> str:
    """What the log needs next, with no example of a typed line."""
    if (step, players) == ("play", (ME,)):
        return _("Which card do you play?")
    return _(_PROMPTS[step]).format(names=listed_players(players))
