"""A game in review: the moments that mattered, the chance of winning, and every pass."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from typing import Annotated, NamedTuple

from solver.jarnac.notation.record import GameRecord
from solver.jarnac.rules.game import Game
from solver.jarnac.search.chances import chance_to_win
from solver.jarnac.search.hindsight import chance_once_closed
from solver.jarnac.search.moments import Moment, of_jarnacs, of_shortcuts
from solver.jarnac.search.passes import Turn, counted_once, turns_of
from solver.lexicon.index.corpus import Corpus
from solver.shapes import Rounded

_MOMENTS_KEPT = 3
_TIE = 0.005  # chances so near are the same, and the points decide that a play was better
_MOST_WEIGHED = 60  # moments of each kind: several times what a real game has


class Chance(NamedTuple):
    """Side 1's chance of winning after a turn. Turn 0 is the start of the game."""

    turn: int
    chance: Annotated[float, Rounded(3)]


@dataclass(frozen=True)
class Findings:
    """What a review finds. The public `Review` describes each field."""

    game: Game
    turns: list[Turn]
    jarnacs: list[list[Turn]]
    moments: list[Moment]
    rare_moments: list[Moment]
    chances: list[Chance]


def _costliest_first(*kinds: Iterable[Moment]) -> list[Moment]:
    """It leaves out those whose better play would have lowered the chance, as a full board may."""
    weighed = [moment for kind in kinds for moment in islice(kind, _MOST_WEIGHED)]
    costly = [moment for moment in weighed if moment.cost[0] >= -_TIE]
    return sorted(costly, key=lambda moment: moment.cost, reverse=True)


def _chances(corpus: Corpus, record: GameRecord, turns: list[Turn]) -> list[Chance]:
    by_turn = {0: chance_to_win(corpus, record.states[0], 0)}
    for turn in turns:
        if turn.outcome != "open":
            by_turn[turn.number] = chance_once_closed(corpus, turn.robbed, 0)
    if record.state.expects == "over":
        by_turn[max(by_turn)] = chance_to_win(corpus, record.state, 0)
    return [Chance(turn, chance) for turn, chance in by_turn.items()]


def _as_seen(turns: list[Turn]) -> list[Turn]:
    """The turns, with nothing of the last pass but what has already been taken."""
    if turns and turns[-1].taken:
        return [*turns[:-1], replace(turns[-1], coup=None, outcome="taken")]
    return turns[:-1]


def look_back(
    corpus: Corpus, record: GameRecord, vocabulary: str | None = None, tell_open: bool = True
) -> Findings:
    """Without `tell_open`, what can still be stolen is left out."""
    game = record.state
    known_by_default = "everyday" if game.setup.vocabulary == "everyday" else "known"
    known = vocabulary or known_by_default
    turns = turns_of(corpus, record, vocabulary)
    in_known_words = turns_of(corpus, record, known, wider=turns)
    if game.may_steal and not tell_open:
        turns, in_known_words = _as_seen(turns), _as_seen(in_known_words)
    jarnacs = counted_once(in_known_words)
    rare_jarnacs = counted_once(
        turn for turn, same_turn in zip(turns, in_known_words, strict=True) if not same_turn.coup
    )
    moments = _costliest_first(of_jarnacs(corpus, jarnacs), of_shortcuts(corpus, record, known))
    return Findings(
        game=game,
        turns=turns,
        jarnacs=jarnacs,
        moments=moments[:_MOMENTS_KEPT],
        rare_moments=_costliest_first(of_jarnacs(corpus, rare_jarnacs)),
        chances=_chances(corpus, record, turns),
    )
