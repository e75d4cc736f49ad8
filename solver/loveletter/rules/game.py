"""A game, round by round: its table, its tokens, and what it waits for."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from solver.errors import RuleError
from solver.loveletter.rules.cards import CLASSIC, ME, Chances, Edition
from solver.loveletter.rules.scoring import Outcome, outcome
from solver.loveletter.rules.table import Table

Next = Literal["players", "faceup", "hand", "start", "draw", "play", "show", "round"]


@dataclass(frozen=True)
class Game:
    """A step changes a copy of the table, never this one. `imposed` is an edition asked for."""

    edition: Edition = CLASSIC
    imposed: Edition | None = field(default=None, compare=False)
    table: Table | None = None
    tokens: dict[str, int] = field(default_factory=dict)
    round: int = 1

    def __post_init__(self) -> None:
        if self.imposed not in (None, self.edition):
            raise RuleError("other_edition")

    @property
    def started(self) -> Table:
        if self.table is None:
            raise RuleError("no_players")
        return self.table

    @property
    def takes_tokens(self) -> bool:
        return not (self.round > 1 or self.started.turn or any(self.tokens.values()))

    @cached_property
    def chances(self) -> dict[str, Chances]:
        """For each player still in."""
        hands = self.started.hands
        return dict(zip(hands, self.started.belief.chances(list(hands.values())), strict=True))

    @property
    def unshown(self) -> tuple[str, ...]:
        return tuple(player for player, hand in self.chances.items() if 1 not in hand.values())

    @cached_property
    def outcome(self) -> Outcome | None:
        table = self.started
        if not table.is_over or (len(table.hands) > 1 and self.unshown):
            return None
        hands = {player: max(hand, key=hand.__getitem__) for player, hand in self.chances.items()}
        return outcome(self.edition, hands, table.discards, self.tokens)

    @property
    def awaited(self) -> tuple[Next | None, tuple[str, ...]]:
        """What the log needs next, and from whom."""
        if not (table := self.table):
            return "players", ()
        if self.outcome:
            return None if self.outcome.game_winners else "round", ()
        if table.awaits_face_up:
            return "faceup", ()
        if table.awaits_my_card:
            return "hand", (ME,)
        if table.is_over:
            return "show", self.unshown
        if table.turn is None:
            return "start", ()
        return "draw" if table.turn == ME and table.drawn is None else "play", (table.turn,)

    def dealt_again(self) -> "Game":
        if self.started.turn is None:
            return self  # the title of a round that has not begun
        if not self.outcome or self.outcome.game_winners:
            raise RuleError("game_over" if self.outcome else "round_not_over")
        table = Table(self.edition, self.started.players)
        return replace(self, table=table, tokens=self.outcome.tokens, round=self.round + 1)
