"""A game in review, with each side's totals."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from solver.jarnac.notation.setup import name_of
from solver.jarnac.report.moments import GoodMoment, MomentReport
from solver.jarnac.report.passes import TurnReport
from solver.jarnac.report.sides import winner_of
from solver.jarnac.rules.game import Game
from solver.jarnac.search.moments import Moment
from solver.jarnac.search.passes import Turn, worst_of
from solver.jarnac.search.review import Chance, Findings
from solver.jarnac.search.scores import Scores
from solver.shapes import HIDDEN, INLINE, PAGE_ONLY, Named, Result, in_json


class Totals(NamedTuple):
    """A side `let_go` the swing that was stolen from it, and the swing that it left untaken."""

    score: int
    jarnacs_left_open: int
    jarnacs_taken: int
    jarnacs_missed: int
    conceded: int
    missed: int
    let_go: int


class SideTotals(NamedTuple):
    name: str
    totals: Annotated[Totals, INLINE]


def _totals(game: Game, side: int, turns: Sequence[Turn]) -> Totals:
    own = [turn for turn in turns if turn.side == side]
    others = [turn for turn in turns if turn.side != side]
    conceded = sum(turn.conceded for turn in own)
    missed = sum(turn.missed for turn in others)
    return Totals(
        score=game.sides[side - 1].score,
        jarnacs_left_open=sum(1 for turn in own if turn.outcome != "none"),
        jarnacs_taken=sum(1 for turn in others if turn.taken),
        jarnacs_missed=sum(1 for turn in others if turn.outcome == "missed"),
        conceded=conceded,
        missed=missed,
        let_go=conceded + missed,
    )


def _both_totals(game: Game, turns: Sequence[Turn]) -> tuple[SideTotals, ...]:
    return tuple(
        SideTotals(name_of(game.setup, side - 1), _totals(game, side, turns)) for side in (1, 2)
    )


@dataclass(frozen=True)
class Review(Result):
    """The review of a game.

    `turns` reports on every pass. The rest keeps to words that a player could know. `moments` are
    the costliest mistakes, and `risks` are those that cost nothing. `jarnacs` lists each Jarnac
    once, as the turns for which it stayed open.

    `chances` has side 1's chance of winning after each turn. It supposes that two experts play on
    from there, which is why no screen shows it.
    """

    game: Annotated[Game, HIDDEN]
    turns: tuple[TurnReport, ...]
    jarnacs: Annotated[tuple[list[TurnReport], ...], HIDDEN] = ()
    moments: tuple[MomentReport, ...] = ()
    rare_moments: tuple[MomentReport, ...] = ()
    chances: tuple[Chance, ...] = ()
    scores: tuple[Scores, ...] = ()
    good_moment: GoodMoment | None = None
    risks: tuple[MomentReport, ...] = ()

    def totals(self, side: int) -> dict[str, int]:
        """The `Totals` of side 1 or 2, over every turn."""
        return _totals(self.game, side, self.turns)._asdict()

    def summary(self, side: int) -> dict[str, int]:
        """As `totals`, of the `jarnacs`, each counted once."""
        return _totals(self.game, side, self._worst_turns())._asdict()

    @in_json
    def _worst_turns(self) -> Annotated[list[TurnReport], Named("jarnacs"), PAGE_ONLY]:
        return [worst_of(jarnac) for jarnac in self.jarnacs]

    @in_json
    def _over(self) -> Annotated[bool, Named("over")]:
        return self.game.expects == "over"

    @in_json
    def _winner(self) -> Annotated[int | None, Named("winner")]:
        return winner_of(self.game)

    @in_json
    def _summary(self) -> Annotated[tuple[SideTotals, ...], Named("summary")]:
        return _both_totals(self.game, self._worst_turns())

    @in_json
    def _sides(self) -> Annotated[tuple[SideTotals, ...], Named("sides")]:
        return _both_totals(self.game, self.turns)


def _turns(turns: Iterable[Turn]) -> list[TurnReport]:
    return [TurnReport(**vars(turn)) for turn in turns]


def _moments(moments: Iterable[Moment]) -> tuple[MomentReport, ...]:
    return tuple(MomentReport(**vars(moment)) for moment in moments)


def review_of(findings: Findings) -> Review:
    return Review(
        game=findings.game,
        turns=tuple(_turns(findings.turns)),
        jarnacs=tuple(_turns(jarnac) for jarnac in findings.jarnacs),
        moments=_moments(findings.moments),
        rare_moments=_moments(findings.rare_moments),
        chances=tuple(findings.chances),
        scores=tuple(findings.scores),
        good_moment=GoodMoment(**vars(findings.good_moment)) if findings.good_moment else None,
        risks=_moments(findings.risks),
    )
