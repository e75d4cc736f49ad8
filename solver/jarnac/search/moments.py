"""The moments of a game at which a player had a better play, and what each one cost."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal

from solver.jarnac.notation.record import GameRecord
from solver.jarnac.rules.box import SHORTEST_LINE
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Lay
from solver.jarnac.rules.turns import after
from solver.jarnac.search.hindsight import chance_after_laying, chance_once_closed, staircase
from solver.jarnac.search.lawful import is_withheld, theft_of
from solver.jarnac.search.passes import Turn, worst_of
from solver.jarnac.search.plays import Play
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.shapes import HIDDEN, Named, Rounded, in_json

Kind = Literal["left_open", "missed", "shortcut"]


@dataclass(frozen=True)
class Moment:
    """The side to move in `game` left a Jarnac open, missed one, or skipped a staircase.

    Its chance of winning is `before` with the `better` plays, and `after` with the play made.
    """

    kind: Kind
    game: Annotated[Game, HIDDEN] = field(repr=False)
    played: Annotated[tuple[Lay, ...], HIDDEN]
    better: tuple[Play, ...]
    before: Annotated[float, Named("chance_before"), Rounded(3)]
    after: Annotated[float, Named("chance_after"), Rounded(3)]
    stolen: Annotated[tuple[Lay, ...], HIDDEN] = ()  # by the other side, as a result
    turns_open: int = 0

    @property
    def cost(self) -> tuple[float, int]:
        """The chance lost, then the points, which tell moments apart in a game as good as over."""
        return round(self.before - self.after, 3), sum(play.gain for play in self.better)

    @property
    def board_of(self) -> int:
        """The side, 0 or 1, on whose lines the better plays are made."""
        return 1 - self.game.turn if self.kind == "missed" else self.game.turn

    @property
    @in_json
    def reserve(self) -> str:
        return self.game.loot if self.kind == "missed" else self.game.mover.reserve


def _of_a_jarnac(corpus: Corpus, jarnac: list[Turn]) -> Iterator[Moment]:
    """The thief's moment if he missed it, and the victim's if it could have been laid."""
    turn = worst_of(jarnac)
    if not turn.coup or is_withheld(turn.coup) or turn.outcome in ("open", "declined"):
        return
    game, theft = turn.passed, theft_of(turn.coup)
    setup, thief, victim = game.setup, game.turn, 1 - game.turn
    thief_as_played = chance_once_closed(corpus, turn.robbed, thief)
    thief_at_best = chance_once_closed(corpus, after(game, theft), thief)
    if turn.missed and not setup.is_computer(thief):
        yield Moment(
            kind="missed",
            game=game,
            played=turn.taken,
            better=turn.coup.plays,
            before=thief_at_best,
            after=thief_as_played,
            turns_open=len(jarnac),
        )
    could_lay = not setup.own_letters and not setup.is_computer(victim)
    if could_lay and (turn.taken or setup.is_computer(thief)):
        before_pass = Game(setup, game.sides, turn=victim, number=turn.number, expects="play")
        # To be spared is luck: the risk is what counts.
        thief_chance = thief_as_played if turn.taken else thief_at_best
        yield Moment(
            kind="left_open",
            game=before_pass,
            played=(),
            better=turn.coup.plays,
            before=chance_after_laying(corpus, before_pass, theft.words),
            after=1 - thief_chance,
            stolen=turn.taken,
            turns_open=len(jarnac),
        )


def of_jarnacs(corpus: Corpus, jarnacs: list[list[Turn]]) -> Iterator[Moment]:
    """At most one moment for each Jarnac: that of the player whom it cost the most."""
    for jarnac in jarnacs:
        moments = list(_of_a_jarnac(corpus, jarnac))
        if moments:
            yield max(moments, key=lambda moment: moment.cost)


def of_shortcuts(corpus: Corpus, record: GameRecord, vocabulary: str) -> Iterator[Moment]:
    """A moment for each word that was laid at once, and could have been reached step by step."""
    wanted = flags.wanted(record.state.setup.rules, "all")
    for game, lay, _next in record.steps():
        if not isinstance(lay, Lay) or game.setup.is_computer(game.turn):
            continue
        smallest_step = 1 if lay.before else SHORTEST_LINE
        is_leap = len(lay.added) > smallest_step
        if not is_leap or game.bag_size < len(lay.word) or not corpus.accepts(lay.word, wanted):
            continue
        steps = staircase(corpus, game, lay, vocabulary)
        if len(steps) > 1:
            step_by_step = [Lay(play.word, play.before) for play in steps]
            yield Moment(
                kind="shortcut",
                game=game,
                played=(lay,),
                better=steps,
                before=chance_after_laying(corpus, game, step_by_step),
                after=chance_after_laying(corpus, game, [lay]),
            )
