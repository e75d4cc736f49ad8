"""The moments of a game at which a player had a better play, and what each one cost."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, TypedDict

from solver.i18n import _, listed
from solver.jarnac.rules.box import SHORTEST_LINE
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Lay
from solver.jarnac.rules.turns import after
from solver.jarnac.search.hindsight import chance_after_laying, chance_once_closed, staircase
from solver.jarnac.search.lawful import is_withheld, theft_of
from solver.jarnac.search.plays import Play, PlayJson
from solver.jarnac.text.passes import LayJson, Turn, lays_json, stayed_open, worst_of
from solver.jarnac.text.record import GameRecord
from solver.jarnac.text.sentences import lay_words, plays_words
from solver.jarnac.text.setup import name_of
from solver.jarnac.text.sides import SideJson, sides_json
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus

Kind = Literal["left_open", "missed", "shortcut"]


class MomentJson(TypedDict):
    kind: Kind
    turn: int
    turns_open: int
    side: int
    sides: list[SideJson]
    board_of: int
    reserve: str
    played: list[LayJson]
    stolen: list[LayJson]
    better: list[PlayJson]
    chance_before: float
    chance_after: float
    text: str


@dataclass(frozen=True)
class Moment:
    """The side to move in `game` left a Jarnac open, missed one, or skipped a staircase.

    Its chance of winning is `before` with the `better` plays, and `after` with the play made.
    """

    kind: Kind
    game: Game = field(repr=False)
    played: tuple[Lay, ...]
    better: tuple[Play, ...]
    before: float
    after: float
    stolen: tuple[Lay, ...] = ()  # by the other side, as a result
    turns_open: int = 0

    @property
    def cost(self) -> tuple[float, int]:
        """In a game that is as good as over, the points still tell moments apart."""
        return round(self.before - self.after, 3), sum(play.gain for play in self.better)

    @property
    def board_of(self) -> int:
        """The side, 0 or 1, on whose lines the better plays are made."""
        return self.game.turn ^ (self.kind == "missed")

    @property
    def reserve(self) -> str:
        return self.game.loot if self.kind == "missed" else self.game.mover.reserve

    def sentence(self) -> str:
        if self.kind == "shortcut":
            said = _("{name} laid {played} at once. Step by step draws {count} letters: {better}.")
        elif self.kind == "missed" and self.played:
            said = _("{name} stole {played}, and could have stolen {better}.")
        elif self.kind == "missed":
            said = _("{name} could have stolen {better}.")
        elif self.stolen:
            said = _("{name} passed, and could have laid {better}. {other} stole {stolen}.")
        else:
            said = _("{name} passed, and could have laid {better}. {other} could have stolen it.")
        said = f"{said} {stayed_open(self.turns_open)}".rstrip()
        return said.format(
            name=name_of(self.game.setup, self.game.turn),
            other=name_of(self.game.setup, 1 - self.game.turn),
            played=listed([lay_words(lay) for lay in self.played]),
            stolen=listed([lay_words(lay) for lay in self.stolen]),
            better=self.better_words(),
            count=len(self.better),
        )

    def better_words(self) -> str:
        if self.kind != "shortcut":
            return plays_words(self.better)
        steps = (plays_words([play]).rpartition(" ")[2] for play in self.better[1:])
        return " → ".join([plays_words(self.better[:1]), *steps])

    def as_json(self) -> MomentJson:
        return {
            "kind": self.kind,
            "turn": self.game.number,
            "turns_open": self.turns_open,
            "side": self.game.turn + 1,
            "sides": sides_json(self.game),
            "board_of": self.board_of + 1,
            "reserve": self.reserve,
            "played": lays_json(self.played),
            "stolen": lays_json(self.stolen),
            "better": [play.as_json() for play in self.better],
            "chance_before": round(self.before, 3),
            "chance_after": round(self.after, 3),
            "text": self.sentence(),
        }


def _of_a_jarnac(corpus: Corpus, jarnac: list[Turn]) -> Iterator[Moment]:
    turn = worst_of(jarnac)
    if not turn.coup or is_withheld(turn.coup) or turn.outcome in ("open", "declined"):
        return
    game, plays, theft = turn.passed, turn.coup.plays, theft_of(turn.coup)
    setup, thief, victim = game.setup, game.turn, 1 - game.turn
    left = chance_once_closed(corpus, turn.robbed, thief)
    at_best = chance_once_closed(corpus, after(game, theft), thief)
    if turn.missed and not setup.is_computer(thief):
        yield Moment("missed", game, turn.taken, plays, at_best, left, (), len(jarnac))
    could_lay = not setup.own_letters and not setup.is_computer(victim)
    if could_lay and (turn.taken or setup.is_computer(thief)):
        playing = Game(setup, game.sides, victim, turn.number, "play")
        best = chance_after_laying(corpus, playing, theft.words)
        lost = left if turn.taken else at_best  # to be spared is luck: the risk is what counts
        yield Moment("left_open", playing, (), plays, best, 1 - lost, turn.taken, len(jarnac))


def of_jarnacs(corpus: Corpus, jarnacs: list[list[Turn]]) -> Iterator[Moment]:
    """One for each Jarnac, at most: that of the player whom it cost the most."""
    for jarnac in jarnacs:
        if moments := list(_of_a_jarnac(corpus, jarnac)):
            yield max(moments, key=lambda moment: moment.cost)


def of_shortcuts(corpus: Corpus, record: GameRecord, vocabulary: str) -> Iterator[Moment]:
    wanted = flags.wanted(record.state.setup.rules, "all")
    for game, lay, _next in record.steps():
        if not isinstance(lay, Lay) or game.setup.is_computer(game.turn):
            continue
        is_leap = len(lay.added) > (1 if lay.before else SHORTEST_LINE)
        if not is_leap or game.bag_size < len(lay.word) or not corpus.accepts(lay.word, wanted):
            continue
        if len(steps := staircase(corpus, game, lay, vocabulary)) > 1:
            best = chance_after_laying(corpus, game, [Lay(p.word, p.before) for p in steps])
            left = chance_after_laying(corpus, game, [lay])
            yield Moment("shortcut", game, (lay,), steps, best, left)
