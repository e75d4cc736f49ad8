"""What only the page is told of a followed game, so that it needs no rule."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from solver.i18n import _
from solver.letterjam.notation.card_names import card_name
from solver.letterjam.rules.box import JOKER, MINE, SETUPS
from solver.letterjam.rules.game import ME, Clue, Game
from solver.letterjam.rules.steps import Move, steps_of
from solver.letterjam.search.final_word import FinalWord
from solver.letters import SHORTEST_WORD, without


class Stand(NamedTuple):
    """A card that can take a token."""

    card: str
    kind: Literal["mine", "player", "neutral", "bonus", "joker"]
    name: str
    letter: str  # as I see it in a clue; "" while it is awaited
    is_taken: bool = False  # by another player, for his final word


class Limits(NamedTuple):
    fewest_players: int = min(SETUPS)
    most_players: int = max(SETUPS)
    shortest_clue: int = SHORTEST_WORD


class Token(NamedTuple):
    """A letter of my clue, and the card to lay its token on."""

    letter: str
    name: str


class PageFacts(NamedTuple):
    stands: tuple[Stand, ...]
    lying: tuple[str, ...]  # the card under each token of the last clue; "" if it has changed since
    laying: tuple[Token, ...]  # the clue that I have just given
    # These two are in the order of the final words: one word may be laid in two ways.
    to_lay: tuple[tuple[str, ...], ...]  # for each final word, the mark under each letter
    leaves: tuple[str, ...]  # and the shared cards that it leaves to the team
    gone: str  # the letters that I saw, and that have left the table
    end_notes: tuple[str, ...]  # why there is no list of final words, or how the score is made
    limits: Limits


def _stands(game: Game) -> Iterator[Stand]:
    for who in game.players:
        kind: Literal["mine", "player"] = "mine" if who == ME else "player"
        yield Stand(who, kind, card_name(game, who), game.stands.get(who, MINE))
    for card in game.piles:
        yield Stand(card, "neutral", card_name(game, card), game.stands[card])
    for place, letter in enumerate(game.bonus):
        is_taken = game.bonus[place:].count(letter) > game.free.count(letter)
        yield Stand(f"B{place + 1}", "bonus", _("Bonus"), letter, is_taken)
    yield Stand(JOKER, "joker", _("Joker"), JOKER, is_taken=JOKER not in game.free)


def _lying(game: Game) -> tuple[str, ...]:
    """A neutral stand keeps its tokens until its next card is noted."""
    if not game.last or game.has_ended:
        return ()
    awaited = set(game.piles).intersection(game.blank)
    pairs = zip(game.last.tokens, game.heard[-1].lying, strict=True)
    return tuple(card if card in awaited else lying for card, lying in pairs)


def _laying(game: Game, last_move: Move) -> tuple[Token, ...]:
    steps = steps_of(last_move)
    clue = steps[-1] if steps else None
    if not isinstance(clue, Clue) or clue.giver != ME:
        return ()
    short_names = {"B": _("Bonus"), JOKER: _("Joker")}
    return tuple(
        Token(letter, short_names.get(card[0]) or card_name(game, card))
        for letter, card in zip(clue.word, clue.tokens, strict=True)
    )


def _mark(card: str) -> str:
    """A face-down card by its place, a bonus letter as +, or the joker."""
    return "+" if card.startswith("B") else card.removeprefix("C")


def _left_by(game: Game, found: FinalWord) -> str:
    return without(game.free, found.bonus + (JOKER if found.joker else ""))


def page_facts(
    game: Game, last_move: Move, final_words: Sequence[FinalWord], end_notes: Sequence[str]
) -> PageFacts:
    return PageFacts(
        stands=tuple(_stands(game)),
        lying=_lying(game),
        laying=_laying(game, last_move),
        to_lay=tuple(tuple(map(_mark, found.cards)) for found in final_words),
        leaves=tuple(_left_by(game, found) for found in final_words),
        gone=game.gone,
        end_notes=tuple(end_notes),
        limits=Limits(),
    )
