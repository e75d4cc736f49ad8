"""The results' JSON. Each key is named after the attribute that it comes from."""

from typing import Any, Generic, Literal, NotRequired, TypedDict, TypeVar, cast, get_args

from solver.letterjam.rules.box import Outcome
from solver.letterjam.rules.deck import DeckName
from solver.lexicon.flags import Standing

Rank = Literal["players", "deduced"]
Shape = TypeVar("Shape")


class Result(Generic[Shape]):
    """A subclass of `Result[ClueJson]` has the keys of `ClueJson` in its JSON, in their order."""

    def as_json(self) -> Shape:
        (shape,) = get_args(cast(Any, self).__orig_bases__[-1])
        return cast(Shape, {key: _plain(getattr(self, key)) for key in shape.__annotations__})


def _plain(value: object) -> object:
    if hasattr(value, "as_json"):
        return value.as_json()
    if isinstance(value, tuple):
        return [*map(_plain, value)]
    return dict(value) if isinstance(value, dict) else value


class ClueJson(TypedDict):
    word: str
    players: int
    neutral: int
    bonus: int
    joker: str | None
    rarity: str
    tokens: list[str]
    chances: dict[str, float]
    standing: Standing
    helped: int
    expected: float
    views: dict[str, str]


class CardJson(TypedDict):
    letter: str
    name: str | None


class AdviceJson(TypedDict):
    rank: Rank
    deck: DeckName
    cards: dict[str, CardJson]
    total: int
    clues: list[ClueJson]
    safer: ClueJson | None
    rarer: ClueJson | None


class ReadingJson(TypedDict):
    clue: str
    word: str
    rarity: str
    standing: Standing
    offensive: bool


class CandidateJson(TypedDict):
    letter: str
    probability: float
    words: list[str]
    readings: list[ReadingJson]


class GuessJson(TypedDict):
    deck: DeckName
    clues: list[str]
    safe: bool
    total: int
    letters: list[CandidateJson]


class FinalWordJson(TypedDict):
    word: str
    points: int
    rarity: str
    standing: Standing
    cards: list[str]
    bonus: str
    joker: str | None
    chance: float


class FinalWordsJson(TypedDict):
    deck: DeckName
    hand: list[str]
    total: int
    words: list[FinalWordJson]
    safer: FinalWordJson | None


class ShareJson(TypedDict):
    name: str | None
    hand: list[str]
    word: str | None
    points: int
    rarity: NotRequired[str]  # this and the rest come with a word
    standing: NotRequired[Standing]
    cards: NotRequired[list[str]]
    bonus: NotRequired[str]
    joker: NotRequired[str | None]
    chance: NotRequired[float]


class TeamWordsJson(TypedDict):
    deck: DeckName
    points: int
    expected: float
    players: list[ShareJson]


class PlayerScoreJson(TypedDict):
    name: str | None
    word: str | None
    rarity: str | None
    standing: Standing | None
    length: int
    points: int


class ScoreJson(TypedDict):
    points: int
    outcome: Outcome
    green: int
    players: list[PlayerScoreJson]


class SetupJson(TypedDict):
    red: int
    green: int
    locked_green: int
    piles: list[int]


class SecretJson(TypedDict):
    player: int
    name: str | None
    prepared_by: int
    word: str
    rarity: str
    standing: Standing


class DealJson(TypedDict):
    deck: DeckName
    seed: int
    setup: SetupJson
    words: list[SecretJson]
