"""The JSON of a followed game."""

from typing import TypedDict

from solver.letterjam.rules.deck import DeckName
from solver.letterjam.rules.game import Awaited
from solver.letterjam.shapes import ClueJson


class StandJson(TypedDict):
    card: str
    name: str
    letter: str | None


class PlayerJson(StandJson):
    number: int | None
    length: int
    finished: bool
    red: int
    given: int
    may_give: bool
    result: str | int | None


class PileJson(StandJson):
    left: int


class TokensJson(TypedDict):
    red: int
    green: int
    locked: int


class LastClueJson(TypedDict):
    giver: str
    word: str
    tokens: list[str]


class TableJson(TypedDict):
    awaits: Awaited
    awaited: list[str]
    deck: DeckName
    players: list[PlayerJson]
    neutral: list[PileJson]
    bonus: list[str]
    free: list[str]
    tokens: TokensJson
    seen: str
    last_clue: LastClueJson | None


class OddsJson(TypedDict):
    letter: str
    probability: float
    words: list[str]


class MyCardJson(TypedDict):
    number: int | None
    current: bool
    clues: list[str]
    letter: str | None
    odds: list[OddsJson]
    safe: bool
    verdict: str | None


class OfferedJson(ClueJson):
    announcement: str
    line: str


class AdvisedJson(TypedDict):
    clues: list[OfferedJson]
    notes: list[str]
