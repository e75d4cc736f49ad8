"""What only the page is told of a followed game, so that it needs no rule."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from solver.i18n import _
from solver.letterjam.notation.card_names import card_name
from solver.letterjam.rules.box import JOKER, MINE, SETUPS
from solver.letterjam.rules.game import ME, Game
from solver.letterjam.search.final_word import FinalWord
from solver.letters import SHORTEST_WORD


class Stand(NamedTuple):
    """A card that can take a token."""

    card: str
    kind: Literal["mine", "player", "neutral", "bonus", "joker"]
    name: str
    letter: str  # as I see it in a clue; "" while it is awaited


class Limits(NamedTuple):
    fewest_players: int = min(SETUPS)
    most_players: int = max(SETUPS)
    shortest_clue: int = SHORTEST_WORD


class PageFacts(NamedTuple):
    stands: tuple[Stand, ...]
    lying: tuple[str, ...]  # the card under each token of the last clue; "" if it has changed since
    to_lay: dict[str, tuple[str, ...]]  # for each final word, the mark under each letter
    limits: Limits


def _stands(game: Game) -> Iterator[Stand]:
    for who in game.players:
        kind: Literal["mine", "player"] = "mine" if who == ME else "player"
        yield Stand(who, kind, card_name(game, who), game.stands.get(who, MINE))
    for card in game.piles:
        yield Stand(card, "neutral", card_name(game, card), game.stands[card])
    for card, letter in game.cards.items():
        if card not in game.stands:
            yield Stand(card, "bonus", _("Bonus"), letter)
    yield Stand(JOKER, "joker", _("Joker"), JOKER)


def _lying(game: Game) -> tuple[str, ...]:
    if not game.last:
        return ()
    is_mine_clued = not game.has_ended and bool(game.mine[game.players[ME].place].clues)

    def stays(letter: str, card: str) -> bool:
        if card == ME:
            return is_mine_clued
        return card == JOKER or game.stands.get(card) == letter

    laid = zip(game.last.word, game.last.tokens, strict=True)
    return tuple(card if stays(letter, card) else "" for letter, card in laid)


def _mark(card: str) -> str:
    """A face-down card by its place, a bonus letter as +, or the joker."""
    return "+" if card.startswith("B") else card.removeprefix("C")


def page_facts(game: Game, final_words: Sequence[FinalWord]) -> PageFacts:
    return PageFacts(
        stands=tuple(_stands(game)),
        lying=_lying(game),
        to_lay={found.word: tuple(map(_mark, found.cards)) for found in final_words},
        limits=Limits(),
    )
