"""A game, turn by turn: the Jarnacs that were left open, and what came of them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypedDict

from solver.i18n import _, listed
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Challenge, Correction, Lay, Theft
from solver.jarnac.search.lawful import coup_between
from solver.jarnac.search.plays import GAME_BUDGET, Coup, CoupJson
from solver.jarnac.text.record import GameRecord
from solver.jarnac.text.sentences import lay_words
from solver.jarnac.text.setup import name_of
from solver.lexicon.index.corpus import Corpus

# One review's work is bounded, however many passes leave a long reserve.
_WHOLE_BUDGET = 10 * GAME_BUDGET
_LIGHT = 12
_MOST_HEAVY = 100

Outcome = Literal["none", "taken", "partly_taken", "missed", "declined", "open"]


class TurnJson(TypedDict):
    turn: int
    side: int
    words: list[str]
    scores: list[int]
    outcome: Outcome
    coup: CoupJson | None
    taken: list[dict[str, str | None]]
    conceded: int
    missed: int
    text: str


class ReviewJson(TypedDict):
    over: bool
    winner: int | None
    sides: list[dict[str, str | int]]
    turns: list[TurnJson]


@dataclass(frozen=True)
class Turn:
    """A finished turn of `side` (1 or 2): its plays, the best `coup` on it, and what was `taken`.

    `outcome` is "declined" when calling no Jarnac won the game, and "open" while it can be called.
    """

    number: int
    side: int
    words: tuple[Lay, ...]
    coup: Coup | None
    taken: tuple[Lay, ...]
    outcome: Outcome
    scores: tuple[int, int]  # at the pass
    thief: str

    @property
    def conceded(self) -> int:
        """The swing that the Jarnac cost this side."""
        return sum(lay.swing for lay in self.taken)

    @property
    def missed(self) -> int:
        """The swing that the other side could have had besides."""
        overlooked = self.coup and self.outcome in ("missed", "partly_taken")
        return self.coup.swing - self.conceded if self.coup and overlooked else 0

    def sentence(self) -> str:
        """What came of the pass."""
        said = {
            "none": _("No Jarnac."),
            "taken": _("{thief} took {taken}: a swing of {conceded}."),
            "partly_taken": _(
                "{thief} took {taken} for a swing of {conceded}, and missed {missed} more: {best}."
            ),
            "missed": _("{thief} missed {best}: a swing of {missed}."),
            "declined": _("{thief} did not need {best} to win."),
            "open": _("{thief} can still take {best}."),
        }[self.outcome]
        best = [
            lay_words(Lay(play.word, play.before)) + "†" * (play.rarity == "rare")
            for play in (self.coup.plays if self.coup else ())
        ]
        return said.format(
            thief=self.thief,
            taken=listed([lay_words(lay) for lay in self.taken]),
            best=listed(best),
            conceded=self.conceded,
            missed=self.missed,
        )

    def as_json(self) -> TurnJson:
        return {
            "turn": self.number,
            "side": self.side,
            "words": [lay.word for lay in self.words],
            "scores": list(self.scores),
            "outcome": self.outcome,
            "coup": self.coup.as_json() if self.coup else None,
            "taken": [{"from": lay.before, "word": lay.word} for lay in self.taken],
            "conceded": self.conceded,
            "missed": self.missed,
            "text": self.sentence(),
        }


@dataclass(frozen=True)
class Review:
    game: Game
    turns: tuple[Turn, ...]

    def totals(self, side: int) -> dict[str, int]:
        """For side 1 or 2. It `let_go` the swing stolen from it, and that which it left untaken."""
        own = [turn for turn in self.turns if turn.side == side]
        others = [turn for turn in self.turns if turn.side != side]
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

    def as_json(self) -> ReviewJson:
        game = self.game
        return {
            "over": game.expects == "over",
            "winner": None if game.winner is None else game.winner + 1,
            "sides": [{"name": name_of(game.setup, n - 1), **self.totals(n)} for n in (1, 2)],
            "turns": [turn.as_json() for turn in self.turns],
        }


def _passes(record: GameRecord) -> Iterator[tuple[list[Lay], Game, list[Lay], Game]]:
    """For each pass: the words laid, the state then, the words stolen, and the state after."""
    laid: list[Lay] = []
    window: tuple[list[Lay], Game, list[Lay]] | None = None
    for before, move, game in record.steps():
        if isinstance(move, Lay):
            laid.append(move)
        elif isinstance(move, Theft) and window:
            window[2].extend(move.words)
        elif isinstance(move, Challenge) and not move.good:
            stolen = before.if_refused and before.if_refused.may_steal and before.may_steal
            del (window[2] if window and stolen else laid)[-len(before.disputable) :]
        elif isinstance(move, Correction) and window and not window[2]:
            laid, window = window[0] + laid, None  # what was open rested on a slip
        if window and (not game.may_steal or game.number != window[1].number):
            yield *window, game
            window = None
        if game.may_steal and not window:
            window, laid = (laid, game, []), []
    if window:
        yield *window, record.state


def _outcome(coup: Coup | None, taken: list[Lay], passed: Game, then: Game) -> Outcome:
    if taken:
        short = coup and coup.swing > sum(lay.swing for lay in taken)
        return "partly_taken" if short else "taken"
    if not coup:
        return "none"
    if then.may_steal and then.number == passed.number:
        return "open"
    return "declined" if then.winner == passed.turn else "missed"


def _sample(reserve: str) -> str:
    """A few letters, from all along a sorted reserve."""
    return reserve[:: -(-len(reserve) // _LIGHT) or 1]


def reviewed(corpus: Corpus, record: GameRecord, vocabulary: str | None = None) -> Review:
    passes = list(_passes(record))
    heavy = sum(len(game.loot) > _LIGHT for _laid, game, _taken, _then in passes)
    budget = min(GAME_BUDGET, _WHOLE_BUDGET // (heavy or 1))
    turns = []
    for laid, game, taken, then in passes:
        sides = [game.mover, game.other]
        if cut := heavy > _MOST_HEAVY and len(game.loot) > _LIGHT:
            sides = [replace(side, reserve=_sample(side.reserve)) for side in sides]
        coup = coup_between(corpus, game.setup, sides[0], sides[1], vocabulary, budget)
        coup = replace(coup, exact=False) if coup and cut else coup
        outcome = _outcome(coup, taken, game, then)
        scores = game.sides[0].score, game.sides[1].score
        passer, thief = (game.number - 1, 2 - game.turn), name_of(game.setup, game.turn)
        turns.append(Turn(*passer, tuple(laid), coup, tuple(taken), outcome, scores, thief))
    return Review(record.state, tuple(turns))
