"""A game as it stands, for programs. docs/reference/jarnac.md describes the keys."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from solver.audience import for_page
from solver.jarnac.notation.record import NOTATION, GameRecord
from solver.jarnac.notation.setup import is_me, variants_of
from solver.jarnac.report.advice import Advice
from solver.jarnac.report.answer import JarnacAnswer
from solver.jarnac.report.computer_turn import ComputerTurn, computer_turn
from solver.jarnac.report.open_jarnac import OpenJarnac
from solver.jarnac.report.review import Review
from solver.jarnac.report.sides import SIZES, SideReport, Sizes, sides_of, winner_of
from solver.jarnac.report.steps import PlanSteps
from solver.jarnac.rules.box import EXCHANGED
from solver.jarnac.rules.game import Expects, Game, Terms
from solver.jarnac.rules.moves import Draw, Exchange, Lay, Move, Stage, Theft, words_of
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


class PastEntry(NamedTuple):
    """One thing that may have been entered wrongly. Its correction goes from `start` to `end`."""

    turn: int
    side: int
    kind: Literal[MoveKind, "give_back"]
    letters: str
    start: str
    end: str = ""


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
    answer: Annotated[JarnacAnswer | None, PAGE_ONLY]
    loot: Annotated[str, PAGE_ONLY]  # the letters that a Jarnac may use
    exchange_gives: Annotated[int, PAGE_ONLY]
    exchange_draws: Annotated[int, PAGE_ONLY]
    me: Annotated[int | None, PAGE_ONLY]  # the side that is spoken of in the first person
    names: Annotated[tuple[str, ...], PAGE_ONLY]  # as they were given, blank or not
    stage: Annotated[Stage | None, PAGE_ONLY]
    next_draws: Annotated[tuple[int, ...], PAGE_ONLY]
    slips: Annotated[tuple[PastEntry, ...], PAGE_ONLY]
    gentle: Annotated[bool, PAGE_ONLY]
    computer_turn: Annotated[ComputerTurn | None, PAGE_ONLY]
    plan: Annotated[PlanSteps | None, PAGE_ONLY]
    out_of_time: Annotated[str | None, PAGE_ONLY]  # the line to send when the clock runs out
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


def _slips(record: GameRecord) -> Iterator[PastEntry]:
    """Each word of a Jarnac, and each half of an exchange, is corrected by itself."""
    for past in correctable(record):
        move, fix = record.moves[past.number - 1], f"/fix {past.number} "
        if isinstance(move, Exchange) and not record.state.setup.whole_exchange:
            yield PastEntry(past.turn, past.side, "give_back", move.given, start=fix, end="=")
        if past.letters:
            yield PastEntry(past.turn, past.side, "draw", past.letters, start=fix)
        for lay in words_of(move):
            yield PastEntry(past.turn, past.side, past.kind, lay.word, start=f"{fix}{lay.word}=")


def _stage(game: Game) -> Stage | None:
    if game.expects == "over":
        return None
    if game.may_steal or game.expects == "last_call":
        return "jarnac"
    return game.expects


def _next_draw(game: Game, side: int) -> int:
    return game.sides[side].usual_draw + (game.bonus if side == game.turn else 0)


def _out_of_time(game: Game) -> str | None:
    """The player loses his chance to call Jarnac, or else the rest of his turn."""
    if not game.setup.level or game.expects == "over" or NOTATION.is_automatic(game):
        return None
    if game.expects == "play":
        return ".!" if game.setup.gentle else "/pass"
    return "/end" if game.expects == "last_call" else "/draw"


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
    answer: JarnacAnswer | None,
    advice: Advice | None,
    review: Review | None,
    plan: PlanSteps | None,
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
        answer=answer,
        advice=advice,
        review=review,
        loot=game.loot,
        exchange_gives=len(game.mover.reserve) if setup.whole_exchange else EXCHANGED,
        exchange_draws=EXCHANGED + game.bonus,
        me=next((side + 1 for side in (0, 1) if is_me(setup, side)), None),
        names=setup.players,
        stage=_stage(game),
        next_draws=(_next_draw(game, 0), _next_draw(game, 1)),
        slips=tuple(_slips(record)),
        gentle=setup.gentle,
        computer_turn=computer_turn(record) if for_page() else None,
        plan=plan,
        out_of_time=_out_of_time(game),
    )
