"""What the box holds, and the readings of the rules that a table can choose."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal, NamedTuple

from solver.shapes import HIDDEN, Json, Named, in_json, json_of

Colour = Literal["white", "black"]
Side = Literal["green", "pink"]
Seat = Literal["me", "partner"]
"""With four players, my colour has two, who take its turns one after the other."""
Mode = Literal["facile", "normal", "difficile"]
Crossing = Literal["both", "one"]
"""Where the new card is in two rows, both must be words, or only one."""
Spelling = Literal["whole", "part"]
"""A row must be a whole word, or only part of one."""

CARDS = 104
HAND = 4
MOST_DISCARDS = 2
SUITE_CARDS = 4
LIKE_FRUITS = 4
SUITE_MARKERS = 7
JACKMOT_MARKERS = 5
DOT = "."

WHITE: Final = "white"
BLACK: Final = "black"
OPPONENT: dict[Colour, Colour] = {WHITE: BLACK, BLACK: WHITE}
OTHER_SEAT: dict[Seat, Seat] = {"me": "partner", "partner": "me"}
SIDES: tuple[Side, Side] = ("green", "pink")
GREEN, PINK = SIDES
SIZES_BY_SIDE = {GREEN: (1, 2), PINK: (1, 3)}
SIDES_BY_MODE = {"facile": (GREEN,), "normal": (GREEN, PINK), "difficile": (PINK,)}


class Face(NamedTuple):
    """One side of a card. `fruit` has no accent or capital; `label` keeps its accents."""

    letters: str
    fruit: str | None = None
    label: Annotated[str, HIDDEN] = ""

    def __str__(self) -> str:
        return f"{self.letters}:{self.label}" if self.fruit else self.letters


class Card(NamedTuple):
    """A card in a hand. A face that was not typed is None."""

    green: Face | None
    pink: Face | None = None

    @property
    def faces(self) -> list[Face]:
        """Those that were typed."""
        return [face for face in (self.green, self.pink) if face]

    def __str__(self) -> str:
        return f"{self.green or ''}/{self.pink or ''}".removesuffix("/")


class Held(NamedTuple):
    """A face in a hand. `card` counts from 1; one that is in no hand is 0, and has no side."""

    card: Annotated[int, HIDDEN]
    side: Annotated[Side | Literal[""], HIDDEN]
    face: Annotated[Face, HIDDEN]

    @property
    @in_json
    def number_in_hand(self) -> Annotated[int | None, Named("card")]:
        return self.card or None

    @property
    @in_json
    def side_in_hand(self) -> Annotated[Side | None, Named("face")]:
        return self.side or None

    @property
    @in_json
    def letters(self) -> str:
        return self.face.letters


class Agreement(NamedTuple):
    """The user's colour, and what a table has agreed on. `markers` has our fixed readings."""

    colour: Colour = WHITE
    mode: Mode = "normal"
    crossing: Crossing = "both"
    spelling: Spelling = "whole"

    @property
    def sizes(self) -> list[int]:
        """How many letters a face may have."""
        return sorted({size for side in SIDES_BY_MODE[self.mode] for size in SIZES_BY_SIDE[side]})

    def unusual(self) -> dict[str, str]:
        """The settings that are not the defaults."""
        defaults = self._field_defaults
        return {name: value for name, value in self._asdict().items() if value != defaults[name]}

    def as_json(self) -> Json:
        return json_of(self)


def faces_of(cards: Sequence[Card]) -> list[Held]:
    return [
        Held(number, side, face)
        for number, card in enumerate(cards, 1)
        for side, face in zip(SIDES, card, strict=True)
        if face
    ]


def playable(hand: Sequence[Held], mode: Mode) -> list[Held]:
    return [held for held in hand if held.side in SIDES_BY_MODE[mode]]


def spoken(letters: str) -> str:
    """Letters for a sentence, where a dot must not pass for a full stop."""
    return letters.replace(DOT, "•")


def fits(letters: str, word: str) -> bool:
    """Whether two strings are the same once their dots are filled."""
    return len(letters) == len(word) and all(
        a == b or DOT in (a, b) for a, b in zip(letters, word, strict=True)
    )
