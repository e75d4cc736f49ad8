"""The moments of a game: where a player had a better play, what that cost, and the best one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from solver.jarnac.notation.record import GameRecord
from solver.jarnac.rules.box import SHORTEST_LINE
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Lay, swing_of
from solver.jarnac.rules.turns import after
from solver.jarnac.search.hindsight import chance_after_laying, chance_once_closed, staircase
from solver.jarnac.search.lawful import theft_of
from solver.jarnac.search.passes import Turn, worst_of
from solver.jarnac.search.plays import Play, is_withheld
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.shapes import HIDDEN, Named, Rounded, in_json

Kind = Literal["left_open", "missed", "shortcut", "taken", "laid"]


@dataclass(frozen=True)
class Scene:
    """What the side to move in `game` played, and the `points` that this won or cost."""

    kind: Kind
    game: Annotated[Game, HIDDEN] = field(repr=False)
    played: Annotated[tuple[Lay, ...], HIDDEN]
    points: int

    @property
    def board_of(self) -> int:
        """The side, 0 or 1, on whose lines there was a word to find."""
        return 1 - self.game.turn if self.kind in ("missed", "taken") else self.game.turn

    @property
    @in_json
    def reserve(self) -> str:
        return self.game.mover.reserve if self.board_of == self.game.turn else self.game.loot


@dataclass(frozen=True)
class Moment(Scene):
    """The side to move left a Jarnac open, missed one, or skipped a staircase.

    Between two experts, its chance of winning is `before` with the `better` plays, and `after` with
    what happened.
    """

    better: tuple[Play, ...]
    before: Annotated[float, Named("chance_before"), Rounded(3)]
    after: Annotated[float, Named("chance_after"), Rounded(3)]
    stolen: Annotated[tuple[Lay, ...], HIDDEN] = ()  # by the other side, as a result
    stolen_later: Annotated[tuple[Lay, ...], HIDDEN] = ()  # from the lines that were missed
    turns_open: int = 0

    @property
    def draws_lost(self) -> int:
        return len(self.better) - 1 if self.kind == "shortcut" else 0

    @property
    def cost(self) -> tuple[int, int]:
        return self.points, self.draws_lost

    @property
    def stake(self) -> int:
        """The swing of the better plays, if they are stolen."""
        return sum(Lay(play.word, play.before).swing for play in self.better)

    @property
    def fills_board(self) -> bool:
        """Whether the better plays take the player's last line, which ends the game."""
        if self.kind == "shortcut":
            return False
        lines = [play for play in self.better if self.kind == "missed" or play.before is None]
        return len(lines) >= self.game.mover.free_lines > 0


def _later_theft(line: str, victim: int, turns: Sequence[Turn]) -> Lay | None:
    """Follows a line of this side through these turns, as it grows, until it is stolen."""
    for turn in turns:
        if turn.side != victim:
            continue
        for lay in turn.words:
            if lay.before == line:
                line = lay.word
        for lay in turn.taken:
            if lay.before == line:
                return lay
    return None


def _stolen_later(turn: Turn, plays: Sequence[Play], turns: Sequence[Turn]) -> list[Lay]:
    """What the thief later took from the lines that he left at this pass."""
    later = [other for other in turns if other.number > turn.number]
    taken = [lay.before for lay in turn.taken]
    left = [play.before for play in plays if play.before and play.before not in taken]
    thefts = [_later_theft(line, turn.side, later) for line in left]
    return [lay for lay in thefts if lay]


def _of_a_jarnac(corpus: Corpus, jarnac: list[Turn], turns: Sequence[Turn]) -> Iterator[Moment]:
    """The thief's moment if he missed it, and the victim's if it could have been laid."""
    turn = worst_of(jarnac)
    if not turn.coup or is_withheld(turn.coup) or turn.outcome in ("open", "declined"):
        return
    game, theft = turn.passed, theft_of(turn.coup)
    setup, thief, victim = game.setup, game.turn, 1 - game.turn
    thief_as_played = chance_once_closed(corpus, turn.robbed, thief)
    if turn.missed and not setup.is_computer(thief):
        stolen_later = _stolen_later(turn, turn.coup.plays, turns)
        made_up = swing_of(stolen_later)
        yield Moment(
            kind="missed",
            game=game,
            played=turn.taken,
            points=max(turn.missed - made_up, 0),
            better=turn.coup.plays,
            before=chance_once_closed(corpus, after(game, theft), thief),
            after=thief_as_played,
            stolen_later=tuple(stolen_later),
            turns_open=len(jarnac),
        )
    could_lay = not setup.own_letters and not setup.is_computer(victim)
    if could_lay and (turn.taken or setup.is_computer(thief)):
        before_pass = Game(setup, game.sides, turn=victim, number=turn.number, expects="play")
        yield Moment(
            kind="left_open",
            game=before_pass,
            played=(),
            points=turn.conceded,
            better=turn.coup.plays,
            before=chance_after_laying(corpus, before_pass, theft.words),
            after=1 - thief_as_played,
            stolen=turn.taken,
            turns_open=len(jarnac),
        )


def of_jarnacs(
    corpus: Corpus, jarnacs: list[list[Turn]], turns: Sequence[Turn]
) -> Iterator[Moment]:
    """At most one moment for each Jarnac: that of the player whom it cost the most."""
    for jarnac in jarnacs:
        moments = list(_of_a_jarnac(corpus, jarnac, turns))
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
                points=0,
                better=steps,
                before=chance_after_laying(corpus, game, step_by_step),
                after=chance_after_laying(corpus, game, [lay]),
            )


def best_scene(record: GameRecord, turns: Sequence[Turn], shown: Sequence[Moment]) -> Scene | None:
    """The greatest Jarnac that a person took; failing that, the word that gained the most.

    It is not one of the positions already `shown` as a mistake.
    """
    setup = record.state.setup
    thefts = [
        Scene("taken", turn.passed, turn.taken, turn.conceded)
        for turn in turns
        if turn.taken and not setup.is_computer(turn.passed.turn)
    ]
    kept = {(turn.number, lay) for turn in turns for lay in turn.words}  # and not challenged off
    words = [
        Scene("laid", game, (lay,), next_game.sides[game.turn].score - game.mover.score)
        for game, lay, next_game in record.steps()
        if isinstance(lay, Lay) and (game.number, lay) in kept and not setup.is_computer(game.turn)
    ]
    mistakes = [moment.game for moment in shown]
    scenes = [scene for scene in (*thefts, *words) if scene.game not in mistakes]
    return max(scenes, key=lambda scene: (scene.kind == "taken", scene.points), default=None)
