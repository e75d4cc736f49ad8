"""The JSON of each result."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

from solver.loveletter.rules.cards import Card, Chances, EditionName
from solver.loveletter.rules.game import Next
from solver.loveletter.rules.scoring import Reason


def plain(value: object) -> Any:
    """As JSON holds it, with chances rounded."""
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if isinstance(value, float):
        return round(value, 6)
    return value.as_json() if hasattr(value, "as_json") else value


class PlayJson(TypedDict):
    card: Card
    guess: Card | None
    target: str | None
    kept: Card
    chance: NotRequired[float]
    win: NotRequired[float]
    tie: NotRequired[float]
    loss: NotRequired[float]
    higher: NotRequired[float]
    knock_out: float
    risk: float
    wins_round: float | None
    other_targets: list["PlayJson"]


class OddsJson(TypedDict):
    edition: EditionName
    hand: list[Card]
    unseen: dict[Card, int]
    opponent: Chances
    plays: list[PlayJson]


class ScoreJson(TypedDict):
    edition: EditionName
    winners: list[str]
    reason: Reason
    card: Card | None
    espionne: str | None
    tokens: dict[str, int]
    tokens_to_win: int
    game_winners: list[str]


class SeatJson(TypedDict):
    name: str
    out: bool
    protected: bool
    discards: list[Card]
    chances: Chances | None


class SituationJson(TypedDict):
    edition: EditionName
    round: int
    next: Next | None
    waiting_for: list[str]
    hand: list[Card]
    deck: list[Card | None]
    players: list[SeatJson]
    plays: list[PlayJson]
    tokens: dict[str, int]
    tokens_to_win: int
    score: ScoreJson | None
    assumption: Literal["random_lawful_card"]
