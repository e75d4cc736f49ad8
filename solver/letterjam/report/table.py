"""A followed game as a screen needs it: the table, my cards, the advice and the score."""

from dataclasses import replace
from typing import Annotated, NamedTuple

from solver.letterjam.notation.card_names import card_name
from solver.letterjam.notation.lines import write_step
from solver.letterjam.report.clue import Advice, Clue
from solver.letterjam.report.guess import verdict
from solver.letterjam.report.page import PageFacts
from solver.letterjam.report.score import Score
from solver.letterjam.report.slips import slip_warning
from solver.letterjam.rules import game as rules
from solver.letterjam.rules.deck import DeckName
from solver.letterjam.rules.game import ME, Awaited, Game
from solver.letterjam.search.final_word import FinalWord
from solver.letterjam.search.seat import Belief, LikelyLetter
from solver.letterjam.search.slips import Slip
from solver.shapes import INLINE, PAGE_ONLY

_DECIMALS = 4  # of the chance of a letter


class PlayerStand(NamedTuple):
    card: str
    name: str
    letter: str | None
    number: int | None  # of the card that he holds; None once his word is finished
    length: int
    finished: bool
    red: int
    given: int
    may_give: bool
    result: str | int | None


class NeutralStand(NamedTuple):
    card: str
    name: str
    letter: str | None
    left: int  # cards in its pile


class ClueTokens(NamedTuple):
    red: int
    green: int
    locked: int


class Table(NamedTuple):
    """What lies on the table."""

    deck: DeckName
    players: tuple[PlayerStand, ...]
    neutral: tuple[NeutralStand, ...]
    bonus: tuple[str, ...]
    free: tuple[str, ...]
    tokens: ClueTokens
    seen: str
    last_clue: rules.Clue | None


class CardOfMine(NamedTuple):
    number: int | None  # None for the card of a bonus guess
    current: bool
    clues: tuple[str, ...]
    letter: str | None  # if I have set it
    odds: tuple[LikelyLetter, ...]
    safe: bool
    verdict: str | None


class OfferedClue(NamedTuple):
    clue: Annotated[Clue, INLINE]
    announcement: str
    remarks: tuple[str, ...]  # on what it adds to what each player has heard
    line: str  # says that I give it


class SeatAdvice(NamedTuple):
    clues: tuple[OfferedClue, ...]
    notes: tuple[str, ...]


class Facts(NamedTuple):
    """The game's own part of the session's JSON."""

    awaits: Awaited
    awaited: tuple[str, ...]
    table: Annotated[Table, INLINE]
    cards: tuple[CardOfMine, ...]
    advice: SeatAdvice | None
    final_words: tuple[FinalWord, ...] | None
    score: Score | None
    page: Annotated[PageFacts, INLINE, PAGE_ONLY]


def _player_stand(game: Game, who: str) -> PlayerStand:
    player = game.players[who]
    return PlayerStand(
        card=who,
        name=card_name(game, who),
        letter=game.stands.get(who) or None,
        number=None if player.has_finished else player.place + 1,
        length=player.length,
        finished=player.has_finished,
        red=player.red,
        given=player.given,
        may_give=game.may_give(who),
        result=player.result,
    )


def _neutral_stand(game: Game, card: str) -> NeutralStand:
    return NeutralStand(
        card=card,
        name=card_name(game, card),
        letter=game.stands[card] or None,
        left=game.piles[card],
    )


def _last_clue(game: Game) -> rules.Clue | None:
    """Its bonus letters have left the table, so they lose their numbers."""
    if not game.last:
        return None
    tokens = tuple("B" if card.startswith("B") else card for card in game.last.tokens)
    return game.last._replace(tokens=tokens)


def table_of(game: Game) -> Table:
    return Table(
        deck=game.settings.deck.name,
        players=tuple(_player_stand(game, who) for who in game.players),
        neutral=tuple(_neutral_stand(game, card) for card in game.piles),
        bonus=tuple(game.bonus),
        free=tuple(game.free),
        tokens=ClueTokens(red=game.red, green=game.green, locked=game.locked),
        seen=game.seen,
        last_clue=_last_clue(game),
    )


def card_of_mine(game: Game, place: int, belief: Belief, slip: Slip | None) -> CardOfMine:
    card = game.mine[place]
    best = belief.letters[0]
    sentence = None
    if slip:
        sentence = slip_warning(slip)
    elif belief.is_undecided:
        sentence = verdict(best.letter, best.probability, belief.is_usual, belief.rests_on)
    odds = tuple(
        likely._replace(probability=round(likely.probability, _DECIMALS))
        for likely in belief.letters
    )
    return CardOfMine(
        number=place + 1 if place < game.players[ME].length else None,
        current=game.is_on_my_stand(place),
        clues=card.clues,
        letter=card.letter or None,
        odds=odds,
        safe=belief.is_safe and not slip,
        verdict=sentence,
    )


def seated(clue: Clue) -> Clue:
    """The clue with its players renumbered: a search's P1 is my neighbour, and a game's is me."""

    def seat(card: str) -> str:
        return f"P{int(card[1:]) + 1}" if card.startswith("P") else card

    chances = {seat(card): chance for card, chance in clue.chances.items()}
    return replace(clue, tokens=tuple(map(seat, clue.tokens)), chances=chances)


def line_of(clue: Clue) -> str:
    """The line that says that I give this clue."""
    return write_step(rules.Clue(ME, clue.word, seated(clue).tokens))


def seat_advice(advice: Advice) -> SeatAdvice:
    clues = tuple(
        OfferedClue(seated(clue), clue.announcement(), tuple(advice.remarks(clue)), line_of(clue))
        for clue in advice.offered
    )
    return SeatAdvice(clues, tuple(advice.notes()))
