"""What a log can say, as values."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from solver.loveletter.rules.cards import AIMED, Card, Edition

Label = Literal["draws", "sees", "shows", "keeps", "under"]
"""What happens to a card that a play mentions."""
Ending = Literal["hit", "miss", "tie", "out", "wins"]
"""How a play turns out."""


@dataclass(frozen=True)
class ChooseEdition:
    edition: Edition


@dataclass(frozen=True)
class SeatPlayers:
    players: tuple[str, ...]  # in turn order


@dataclass(frozen=True)
class GiveTokens:
    """The tokens that each player won before the log starts."""

    tokens: Mapping[str, int]


@dataclass(frozen=True)
class DealAgain:
    pass


@dataclass(frozen=True)
class LayFaceUp:
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Hold:
    """The card that I was dealt, or that I got after a Prince."""

    card: Card


@dataclass(frozen=True)
class Draw:
    """The card that I draw to start my turn, or because I have none."""

    card: Card


@dataclass(frozen=True)
class PlayCard:
    """A player lays a card. The rest is what the log says of its effect, in the order given."""

    player: str
    card: Card
    named: tuple[str, ...]
    """The players mentioned. For a card that is aimed, the first is its target."""
    endings: Mapping[Ending, str | None]
    """Each with the player whom it is about; None if only the target had been named by then."""
    cards: Mapping[Label, tuple[Card, ...]]
    """The cards mentioned. One that no word introduces is under `shows`."""

    @property
    def target(self) -> str | None:
        return self.named[0] if self.named and self.card in AIMED else None

    @property
    def guess(self) -> Card | None:
        shown = self.cards.get("shows")
        return shown[0] if shown and self.card == "garde" else None


@dataclass(frozen=True)
class ShowHand:
    """A player turns up his card, once the round is over."""

    player: str
    card: Card


TableMove = LayFaceUp | Hold | Draw | PlayCard | ShowHand
Move = ChooseEdition | SeatPlayers | GiveTokens | DealAgain | TableMove
