"""A game in review: the moments that mattered, the chance of winning, and every pass."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from typing import TypedDict

from solver.jarnac.rules.game import Game
from solver.jarnac.search.chances import chance_to_win
from solver.jarnac.search.hindsight import chance_once_closed
from solver.jarnac.text.moments import Moment, MomentJson, of_jarnacs, of_shortcuts
from solver.jarnac.text.passes import Turn, TurnJson, counted_once, turns_of, worst_of
from solver.jarnac.text.record import GameRecord
from solver.jarnac.text.setup import name_of
from solver.lexicon.index.corpus import Corpus

_MOMENTS = 3
_TIE = 0.005  # chances so near are the same, and the points decide that a play was better
_MOST_WEIGHED = 60  # of each kind: several times what a real game has


class ChanceJson(TypedDict):
    turn: int
    chance: float


class ReviewJson(TypedDict):
    over: bool
    winner: int | None
    moments: list[MomentJson]
    rare_moments: list[MomentJson]
    chances: list[ChanceJson]
    summary: list[dict[str, str | int]]
    sides: list[dict[str, str | int]]
    turns: list[TurnJson]


@dataclass(frozen=True)
class Review:
    """`turns` has every pass. The rest keeps to words that a player could know.

    `jarnacs` has each one as the turns for which it stayed open. `chances` has side 1's chance of
    winning after each turn, by its number, from 0.
    """

    game: Game
    turns: tuple[Turn, ...]
    jarnacs: tuple[list[Turn], ...] = ()
    moments: tuple[Moment, ...] = ()
    rare_moments: tuple[Moment, ...] = ()
    chances: tuple[tuple[int, float], ...] = ()

    def _totals(self, side: int, turns: Iterable[Turn]) -> dict[str, int]:
        own, others = ([t for t in turns if (t.side == side) == is_own] for is_own in (True, False))
        conceded, missed = sum(t.conceded for t in own), sum(t.missed for t in others)
        return {
            "score": self.game.sides[side - 1].score,
            "jarnacs_left_open": sum(turn.outcome != "none" for turn in own),
            "jarnacs_taken": sum(bool(turn.taken) for turn in others),
            "jarnacs_missed": sum(turn.outcome == "missed" for turn in others),
            "conceded": conceded,
            "missed": missed,
            "let_go": conceded + missed,
        }

    def totals(self, side: int) -> dict[str, int]:
        """For side 1 or 2. It `let_go` the swing stolen from it, and that which it left untaken."""
        return self._totals(side, self.turns)

    def summary(self, side: int) -> dict[str, int]:
        """As `totals`, of the `jarnacs`, each counted once."""
        return self._totals(side, [worst_of(jarnac) for jarnac in self.jarnacs])

    def as_json(self) -> ReviewJson:
        game = self.game
        return {
            "over": game.expects == "over",
            "winner": None if game.winner is None else game.winner + 1,
            "moments": [moment.as_json() for moment in self.moments],
            "rare_moments": [moment.as_json() for moment in self.rare_moments],
            "chances": [{"turn": turn, "chance": round(p, 3)} for turn, p in self.chances],
            "summary": [{"name": name_of(game.setup, n - 1), **self.summary(n)} for n in (1, 2)],
            "sides": [{"name": name_of(game.setup, n - 1), **self.totals(n)} for n in (1, 2)],
            "turns": [turn.as_json() for turn in self.turns],
        }


def _costliest(*kinds: Iterable[Moment]) -> tuple[Moment, ...]:
    """A play that would have lowered the chance, as an eighth line may, was no better."""
    found = [m for kind in kinds for m in islice(kind, _MOST_WEIGHED) if m.cost[0] >= -_TIE]
    return tuple(sorted(found, key=lambda moment: moment.cost, reverse=True))


def _chances(corpus: Corpus, record: GameRecord, turns: list[Turn]) -> dict[int, float]:
    chances = {0: chance_to_win(corpus, record.states[0], 0)}
    for turn in turns:
        if turn.outcome != "open":
            chances[turn.number] = chance_once_closed(corpus, turn.robbed, 0)
    if record.state.expects == "over":
        chances[max(chances)] = chance_to_win(corpus, record.state, 0)
    return chances


def _as_seen(turns: list[Turn]) -> list[Turn]:
    """Of the last pass, only what has been taken."""
    taken = [replace(last, coup=None, outcome="taken") for last in turns[-1:] if last.taken]
    return [*turns[:-1], *taken]


def reviewed(
    corpus: Corpus, record: GameRecord, vocabulary: str | None = None, tell_open: bool = True
) -> Review:
    """Without `tell_open`, nothing is said of what can still be stolen."""
    game = record.state
    known = vocabulary or ("everyday" if game.setup.vocabulary == "everyday" else "known")
    turns = turns_of(corpus, record, vocabulary)
    knowable = turns_of(corpus, record, known, wider=turns)
    if game.may_steal and not tell_open:
        turns, knowable = _as_seen(turns), _as_seen(knowable)
    jarnacs = counted_once(knowable)
    rare = counted_once(turn for turn, same in zip(turns, knowable, strict=True) if not same.coup)
    return Review(
        game,
        tuple(turns),
        tuple(jarnacs),
        _costliest(of_jarnacs(corpus, jarnacs), of_shortcuts(corpus, record, known))[:_MOMENTS],
        _costliest(of_jarnacs(corpus, rare)),
        tuple(_chances(corpus, record, turns).items()),
    )
