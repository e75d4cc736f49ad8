"""A game as it stands, for programs. docs/jarnac-game.md describes the keys."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from solver.jarnac.notation.record import GameRecord
from solver.jarnac.notation.setup import variants_of
from solver.jarnac.report.advice import Advice
from solver.jarnac.report.open_jarnac import OpenJarnac
from solver.jarnac.report.review import Review
from solver.jarnac.report.sides import SIZES, SideReport, Sizes, sides_of, winner_of
from solver.jarnac.rules.box import EXCHANGED
from solver.jarnac.rules.game import Expects, Terms
from solver.jarnac.rules.moves import Draw, Exchange, Lay, Move, Theft, words_of
from solver.shapes import PAGE_ONLY, Result

MoveKind = Literal["draw", "exchange", "lay", "steal"]

_MOVE_KINDS: dict[type, MoveKind] = {Draw: "draw", Exchange: "exchange", Lay: "lay", Theft: "steal"}


class Computer(NamedTuple):
    level: str
    number: int
    side: int
    seed: int


class Correctable(NamedTuple):
    """A past move that `fix` can correct. Moves are numbered from 1, as they come in the record."""

    number: int
    turn: int
    side: int
    kind: MoveKind
    letters: str | None
    word: str | None


@dataclass(frozen=True)
class GameFacts(Result):
    rules: str
    variants: tuple[str, ...]
    jarnacs: str
    vocabulary: str
    computer: Computer | None
    sides: tuple[SideReport, ...]
    turn: int
    turn_number: int
    expects: Expects
    owed: int
    may_exchange: bool
    may_steal: bool
    may_challenge: bool
    bag: int
    tiles_left: dict[str, int]
    correctable: tuple[Correctable, ...]
    winner: int | None
    even_level: int | None
    jarnac: OpenJarnac | None
    advice: Advice | None
    review: Review | None
    loot: Annotated[str, PAGE_ONLY]  # the letters that a Jarnac may use
    exchange_gives: Annotated[int, PAGE_ONLY]
    exchange_draws: Annotated[int, PAGE_ONLY]
    sizes: Annotated[Sizes, PAGE_ONLY] = SIZES


def letters_drawn(move: Move) -> str | None:
    if isinstance(move, Draw):
        return move.letters
    return move.drawn if isinstance(move, Exchange) else None


def correctable(record: GameRecord) -> Iterator[Correctable]:
    """Nothing can be corrected in a game against the computer."""
    if record.state.setup.level:
        return
    for number, (game, move, _next) in enumerate(record.steps(), 1):
        if type(move) in _MOVE_KINDS:
            yield Correctable(
                number=number,
                turn=game.number,
                side=game.turn + 1,
                kind=_MOVE_KINDS[type(move)],
                letters=letters_drawn(move),
                word=" ".join(lay.word for lay in words_of(move)) or None,
            )


def _computer(setup: Terms) -> Computer | None:
    if not setup.level:
        return None
    return Computer(
        level=setup.level, number=setup.level_number, side=setup.computer, seed=setup.seed
    )


def facts_of(
    record: GameRecord,
    *,
    even_level: int | None,
    jarnac: OpenJarnac | None,
    advice: Advice | None,
    review: Review | None,
) -> GameFacts:
    game, setup = record.state, record.state.setup
    return GameFacts(
        rules=setup.rules,
        variants=tuple(variants_of(setup)),
        jarnacs=setup.jarnacs,
        vocabulary=setup.vocabulary,
        computer=_computer(setup),
        sides=sides_of(game),
        turn=game.turn + 1,
        turn_number=game.number,
        expects=game.expects,
        owed=game.owed,
        may_exchange=game.may_exchange,
        may_steal=game.may_steal,
        may_challenge=bool(game.disputable),
        bag=game.bag_size,
        tiles_left=game.bag,
        correctable=tuple(correctable(record)),
        winner=winner_of(game),
        even_level=even_level,
        jarnac=jarnac,
        advice=advice,
        review=review,
        loot=game.loot,
        exchange_gives=len(game.mover.reserve) if setup.whole_exchange else EXCHANGED,
        exchange_draws=EXCHANGED + game.bonus,
    )
