"""A followed game as one result: all that a screen needs to draw it, knowing no rule."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from solver.jackmot.notation.table_file import file_of
from solver.jackmot.notation.typed import line_of
from solver.jackmot.report.faces import PICTURES
from solver.jackmot.report.placement import Placement, ToldThreat, lay_of, worth_telling
from solver.jackmot.report.results import Advice, Survey
from solver.jackmot.report.setting import Pile, pile_of
from solver.jackmot.rules.box import (
    DOT,
    SIDES_BY_MODE,
    SIZES_BY_SIDE,
    SUITE_CARDS,
    Agreement,
    Colour,
    Face,
    Seat,
    Side,
)
from solver.jackmot.rules.game import Expects, Game
from solver.jackmot.rules.grid import Cell, Position, Row
from solver.jackmot.rules.markers import Winner
from solver.jackmot.rules.table import Table
from solver.jackmot.search.findings import Discard
from solver.shapes import INLINE, PAGE_ONLY, Result


class HandCard(NamedTuple):
    card: int
    green: Face | None
    pink: Face | None
    text: str


class Fruit(NamedTuple):
    fruit: str
    label: str


class Suite(NamedTuple):
    row: Annotated[Row, INLINE]
    cells: list[Position]
    safe: bool


class ReadyPlacement(NamedTuple):
    """A placement, with the `line` that lays it, and its sentences."""

    placement: Annotated[Placement, INLINE]
    word: str
    line: str
    remarks: list[str]
    cautions: list[str]
    exposed: Annotated[list[Position], PAGE_ONLY]  # the cells of the threats that it opens


class ShownThreat(NamedTuple):
    """A threat, with the `cells` of its row, and its sentence."""

    threat: Annotated[ToldThreat, INLINE]
    cells: list[Position]
    text: str


class SideInPlay(NamedTuple):
    side: Side
    sizes: tuple[int, ...]


class LaidWord(NamedTuple):
    word: str
    cells: list[Position]


class PageFacts(NamedTuple):
    """What only the page is told. A size is a count of letters on a face."""

    sides: list[SideInPlay]
    sizes: list[int]
    suite_cards: int
    pictures: dict[str, str]  # by fruit
    laid_words: list[LaidWord]
    is_opening: bool  # the colours are still to be settled
    origin: Position  # the same spot of the table, when a card at its edge renumbers the cells
    is_partners_turn: bool
    pile: Pile
    file_parts: list[str]  # of a table file that was just opened, for the editor


@dataclass(frozen=True)
class Facts(Result):
    agreement: Annotated[Agreement, INLINE]
    expects: Expects
    turn: Colour
    seat: Seat | None
    owed: int
    winner: Winner | None
    table: Table
    text: str
    last: Position | None
    free: list[Position]
    suites: list[Suite]
    hand: list[HandCard]
    fruits: list[Fruit]
    placements: list[ReadyPlacement]
    outside_vocabulary: list[ReadyPlacement]
    discard: list[Discard]
    threats: list[ShownThreat]
    notes: list[str]
    page: Annotated[PageFacts, INLINE, PAGE_ONLY]


def _positions(cells: Iterable[Cell]) -> list[Position]:
    return [Position(*cell) for cell in cells]


def _ready(game: Game, placement: Placement) -> ReadyPlacement:
    lay = lay_of(game, placement)
    warnings = worth_telling(placement.warnings)
    return ReadyPlacement(
        placement=placement,
        word=lay.longer_word,
        line=line_of(lay, lay.card),
        remarks=placement.remarks(),
        cautions=[warning.explain() for warning in warnings],
        exposed=[warning.position for warning in warnings if isinstance(warning, ToldThreat)],
    )


def _laid_words(table: Table) -> list[LaidWord]:
    rows = (row for row in table.long_rows if DOT not in row.letters)
    return [LaidWord(row.letters, _positions(row.cells)) for row in rows]


def _page_facts(game: Game, file_parts: Iterable[str]) -> PageFacts:
    sides = SIDES_BY_MODE[game.agreement.mode]
    return PageFacts(
        sides=[SideInPlay(side, SIZES_BY_SIDE[side]) for side in sides],
        sizes=game.agreement.sizes,
        suite_cards=SUITE_CARDS,
        pictures=PICTURES,
        laid_words=_laid_words(game.table),
        is_opening=len(game.table.cells) == 1,
        origin=Position(*game.past.origin),
        is_partners_turn=game.is_partners_turn,
        pile=pile_of(game),
        file_parts=list(file_parts),
    )


def words_in(table: Table, survey: Survey | None) -> Iterator[str]:
    """Those on the table, and those that the advice names. One that is withheld is empty."""
    yield from (laid.word for laid in _laid_words(table))
    threats = list(survey.threats) if survey else []
    if isinstance(survey, Advice):
        for placement in (*survey.placements, *survey.outside_vocabulary):
            yield from (row.word for row in placement.rows)
            threats += [found for found in placement.warnings if isinstance(found, ToldThreat)]
    for threat in threats:
        if threat.word:
            yield from (threat.word, threat.crossed)


def facts_of(
    game: Game, survey: Survey | None, notes: list[str], file_parts: Iterable[str]
) -> Facts:
    table = game.table
    safe = survey.safe if survey else ()
    threats = worth_telling(survey.threats) if survey else []
    advice = survey if isinstance(survey, Advice) else None
    placements = advice.placements if advice else ()
    outside = advice.outside_vocabulary if advice else ()
    labels = {face.fruit: face.label for face in game.faces if face.fruit}
    return Facts(
        agreement=game.agreement,
        expects=game.expects,
        turn=game.turn,
        seat=game.seat,
        owed=game.owed,
        winner=game.winner,
        table=table,
        text=file_of(table, game.agreement).text if table.cells else "",
        last=Position(*game.past.last) if game.past.last else None,
        free=_positions(table.open_slots),
        suites=[Suite(row, _positions(row.cells), safe=row in safe) for row in table.suites],
        hand=[
            HandCard(number, card.green, card.pink, text=str(card))
            for number, card in enumerate(game.hand, 1)
        ],
        fruits=[Fruit(fruit, label) for fruit, label in sorted(labels.items())],
        placements=[_ready(game, placement) for placement in placements],
        outside_vocabulary=[_ready(game, placement) for placement in outside],
        discard=list(advice.discards) if advice else [],
        threats=[
            ShownThreat(threat, _positions(threat.row.cells), threat.explain())
            for threat in threats
        ],
        notes=notes,
        page=_page_facts(game, file_parts),
    )
