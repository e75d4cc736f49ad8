"""A game in review: the scores, the moments that mattered, and every pass."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, NamedTuple

from solver.jarnac.notation.record import GameRecord
from solver.jarnac.rules.game import Game
from solver.jarnac.search.chances import chance_to_win
from solver.jarnac.search.hindsight import chance_once_closed
from solver.jarnac.search.lawful import without_rare_words
from solver.jarnac.search.moments import Moment, Scene, best_scene, of_jarnacs, of_shortcuts
from solver.jarnac.search.passes import Turn, counted_once, turns_of
from solver.jarnac.search.scores import Scores, scores_by_turn
from solver.jarnac.search.still_open import as_seen, is_still_open
from solver.lexicon.index.corpus import Corpus
from solver.shapes import Rounded

_MOMENTS_KEPT = 3
_TIE = 0.005  # chances so near are the same
_MOST_WEIGHED = 60  # moments of each kind: several times what a real game has


class Chance(NamedTuple):
    """Side 1's chance of winning after a turn, between two experts. Turn 0 is the start."""

    turn: int
    chance: Annotated[float, Rounded(3)]


@dataclass(frozen=True)
class Findings:
    """What a review finds. The public `Review` describes each field."""

    game: Game
    turns: list[Turn]
    jarnacs: list[list[Turn]]
    scores: list[Scores]
    moments: list[Moment]
    good_moment: Scene | None
    risks: list[Moment]
    rare_moments: list[Moment]
    chances: list[Chance]


def _was_prudent(moment: Moment) -> bool:
    """A play that would have ended the game at a bad time was not a better one."""
    return moment.fills_board and moment.before < moment.after - _TIE


def _costliest_first(*kinds: Iterable[Moment]) -> list[Moment]:
    """Words that a player overlooked more than once come once, where they cost the most."""
    weighed = [moment for kind in kinds for moment in islice(kind, _MOST_WEIGHED)]
    mistakes = [moment for moment in weighed if not _was_prudent(moment)]
    mistakes.sort(key=lambda moment: (moment.cost, moment.stake), reverse=True)
    distinct: dict[tuple[object, ...], Moment] = {}
    for moment in mistakes:
        words = [play.word for play in moment.better]
        distinct.setdefault((moment.game.turn, *words), moment)
    return list(distinct.values())


def _chances(corpus: Corpus, record: GameRecord, turns: list[Turn]) -> list[Chance]:
    by_turn = {0: chance_to_win(corpus, record.states[0], 0)}
    for turn in turns:
        if turn.outcome != "open":
            by_turn[turn.number] = chance_once_closed(corpus, turn.robbed, 0)
    if record.state.expects == "over":
        by_turn[max(by_turn)] = chance_to_win(corpus, record.state, 0)
    return [Chance(turn, chance) for turn, chance in by_turn.items()]


def look_back(
    corpus: Corpus, record: GameRecord, vocabulary: str | None = None, tell_open: bool = True
) -> Findings:
    """Without `tell_open`, what can still be stolen is left out."""
    game = record.state
    known = vocabulary or without_rare_words(game.setup.vocabulary)
    turns = turns_of(corpus, record, vocabulary)
    in_known_words = turns_of(corpus, record, known, wider=turns)
    shortcuts = of_shortcuts(corpus, record, known)
    if not tell_open:
        turns, in_known_words = as_seen(turns, game), as_seen(in_known_words, game)
        shortcuts = (moment for moment in shortcuts if not is_still_open(moment.better, game))
    jarnacs = counted_once(in_known_words)
    rare_jarnacs = counted_once(
        turn for turn, same_turn in zip(turns, in_known_words, strict=True) if not same_turn.coup
    )
    moments = _costliest_first(of_jarnacs(corpus, jarnacs, turns), shortcuts)
    losses = [moment for moment in moments if any(moment.cost)][:_MOMENTS_KEPT]
    return Findings(
        game=game,
        turns=turns,
        jarnacs=jarnacs,
        scores=scores_by_turn(record, turns),
        moments=losses,
        good_moment=best_scene(record, turns, losses),
        risks=[moment for moment in moments if not any(moment.cost)],
        rare_moments=_costliest_first(of_jarnacs(corpus, rare_jarnacs, turns)),
        chances=_chances(corpus, record, turns),
    )
