"""A followed game as JSON: all that a screen needs to draw it, knowing no rule."""

from collections.abc import Sequence
from typing import TypedDict

from solver.jackmot.rules.box import AgreementJson, Card, Colour, Face, faces_of
from solver.jackmot.rules.game import Expects, Game
from solver.jackmot.rules.grid import Cell, RowJson
from solver.jackmot.rules.layout import TableJson
from solver.jackmot.rules.markers import Winner
from solver.jackmot.rules.moves import Lay
from solver.jackmot.search.hand import DiscardJson
from solver.jackmot.text.laying import line_of
from solver.jackmot.text.placement import Placement, PlacementJson, ThreatJson, worth_telling
from solver.jackmot.text.record import table_of
from solver.jackmot.text.results import Advice, Survey


class CellJson(TypedDict):
    row: int
    column: int


class FaceJson(TypedDict):
    letters: str
    fruit: str | None


class HandCardJson(TypedDict):
    card: int
    green: FaceJson | None
    pink: FaceJson | None
    text: str


class FruitJson(TypedDict):
    fruit: str
    label: str


class SuiteJson(RowJson):
    cells: list[CellJson]
    safe: bool


class ReadyJson(PlacementJson):
    word: str
    line: str
    remarks: list[str]
    cautions: list[str]


class ShownThreatJson(ThreatJson):
    cells: list[CellJson]
    text: str


class GameJson(AgreementJson):
    expects: Expects
    turn: Colour
    owed: int
    winner: Winner | None
    table: TableJson
    text: str
    last: CellJson | None
    free: list[CellJson]
    suites: list[SuiteJson]
    hand: list[HandCardJson]
    fruits: list[FruitJson]
    placements: list[ReadyJson]
    outside_vocabulary: list[ReadyJson]
    discard: list[DiscardJson]
    threats: list[ShownThreatJson]
    notes: list[str]


def lay_of(colour: Colour, hand: Sequence[Card], placement: Placement) -> Lay:
    [face] = (h.face for h in faces_of(hand) if h[:2] == (placement.card, placement.face))
    words = {row.direction: row.word for row in placement.rows}
    made = words.get("across", ""), words.get("down", "")
    return Lay(colour, face, (placement.row, placement.column), made, placement.card or 0)


def _cells(cells: Sequence[Cell]) -> list[CellJson]:
    return [{"row": row, "column": column} for row, column in cells]


def _face(face: Face | None) -> FaceJson | None:
    return {"letters": face.letters, "fruit": face.fruit} if face else None


def _ready(game: Game, placement: Placement) -> ReadyJson:
    lay = lay_of(game.turn, game.hand, placement)
    return {
        **placement.as_json(),
        "word": max(lay.words, key=len),
        "line": line_of(lay, lay.card),
        "remarks": placement.remarks(),
        "cautions": [warning.explain() for warning in worth_telling(placement.warnings)],
    }


def facts(game: Game, survey: Survey | None, notes: list[str]) -> GameJson:
    table, last = game.table, game.past.last
    advice = survey if isinstance(survey, Advice) else None
    fruits = {face.fruit: face.label for face in game.faces if face.fruit}
    return {
        **game.agreement.as_json(),
        "expects": game.expects,
        "turn": game.turn,
        "owed": game.owed,
        "winner": game.winner,
        "table": table.as_json(),
        "text": table_of(table, game.agreement).text if table.cells else "",
        "last": _cells([last])[0] if last else None,
        "free": _cells([*table.open_slots]),
        "suites": [
            {
                **row.as_json(),
                "cells": _cells(row.cells),
                "safe": bool(survey and row in survey.safe),
            }
            for row in table.suites
        ],
        "hand": [
            {"card": n, "green": _face(card.green), "pink": _face(card.pink), "text": str(card)}
            for n, card in enumerate(game.hand, 1)
        ],
        "fruits": [{"fruit": fruit, "label": label} for fruit, label in sorted(fruits.items())],
        "placements": [_ready(game, found) for found in advice.placements] if advice else [],
        "outside_vocabulary": [_ready(game, p) for p in advice.outside_vocabulary]
        if advice
        else [],
        "discard": [discard.as_json() for discard in advice.discards] if advice else [],
        "threats": [
            {**threat.as_json(), "cells": _cells(threat.row.cells), "text": threat.explain()}
            for threat in worth_telling(survey.threats if survey else ())
        ],
        "notes": notes,
    }
