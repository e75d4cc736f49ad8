"""A game, round by round: its table, its tokens, and what it waits for."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from solver.errors import RuleError
from solver.loveletter.rules.cards import CLASSIC, ME, Chances, Edition
from solver.loveletter.rules.scoring import Outcome, outcome
from solver.loveletter.rules.table import Table

Next = Literal["players", "faceup", "hand", "start", "draw", "play", "show", "round"]


class Awaited(NamedTuple):
    """What the log needs next, and from whom. Once the game is over, it needs no step."""

    step: Next | None
    players: tuple[str, ...] = ()


@dataclass(frozen=True)
class Game:
    """A move changes a copy of the table, never this one.

    `imposed` is an edition that the user asked for, and that the log must agree with.
    """

    edition: Edition = CLASSIC
    imposed: Edition | None = field(default=None, compare=False)
    table: Table | None = None
    tokens: dict[str, int] = field(default_factory=dict)
    round: int = 1
    last_winners: tuple[str, ...] = ()  # of the round before this one

    def __post_init__(self) -> None:
        if self.imposed not in (None, self.edition):
            raise RuleError("other_edition")

    @property
    def started(self) -> Table:
        if self.table is None:
            raise RuleError("no_players")
        return self.table

    @property
    def tokens_to_win(self) -> int:
        return self.edition.tokens_to_win[len(self.started.players)]

    @property
    def takes_tokens(self) -> bool:
        """Whether tokens won before the log may still be given."""
        return not (self.round > 1 or self.started.turn or any(self.tokens.values()))

    @property
    def starter(self) -> str | None:
        """Who should start this round, until somebody has. Anybody may."""
        return self.last_winners[0] if self.last_winners and not self.started.turn else None

    @cached_property
    def chances(self) -> dict[str, Chances]:
        """The chance of each card, in the hand of each player still in."""
        hands = self.started.hands
        return dict(zip(hands, self.started.belief.chances(list(hands.values())), strict=True))

    @property
    def unshown(self) -> tuple[str, ...]:
        """The players still in whose card is not certain."""
        return tuple(player for player, hand in self.chances.items() if 1 not in hand.values())

    @cached_property
    def outcome(self) -> Outcome | None:
        """None until the round is over, and the hands that decide it are known."""
        table = self.started
        if not table.is_over or (len(table.hands) > 1 and self.unshown):
            return None
        hands = {player: max(hand, key=hand.__getitem__) for player, hand in self.chances.items()}
        return outcome(self.edition, hands, table.discards, self.tokens)

    @property
    def awaited(self) -> Awaited:
        table = self.table
        if not table:
            return Awaited("players")
        if self.outcome:
            return Awaited(None if self.outcome.game_winners else "round")
        if table.awaits_face_up:
            return Awaited("faceup")
        if table.awaits_my_card:
            return Awaited("hand", (ME,))
        if table.is_over:
            return Awaited("show", self.unshown)
        if table.turn is None:
            return Awaited("start")
        if table.turn == ME and table.drawn is None:
            return Awaited("draw", (ME,))
        return Awaited("play", (table.turn,))
