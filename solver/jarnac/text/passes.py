"""A game, pass by pass: the Jarnacs that were left open, and what came of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Literal, TypedDict

from solver.i18n import _, listed
from solver.jarnac.rules.game import Game, Side
from solver.jarnac.rules.moves import Challenge, Correction, Lay, Theft
from solver.jarnac.search.lawful import open_coup
from solver.jarnac.search.plays import GAME_BUDGET, Coup, CoupJson, Play
from solver.jarnac.text.record import GameRecord
from solver.jarnac.text.sentences import lay_words, plays_words
from solver.jarnac.text.setup import name_of
from solver.letters import without
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus

# The work is bounded, however many passes leave a long reserve.
_WHOLE_BUDGET = 5 * GAME_BUDGET
_LIGHT = 12
_MOST_HEAVY = 100

Outcome = Literal["none", "taken", "partly_taken", "missed", "declined", "open"]
LayJson = TypedDict("LayJson", {"from": str | None, "word": str})


def lays_json(lays: Iterable[Lay]) -> list[LayJson]:
    return [{"from": lay.before, "word": lay.word} for lay in lays]


class TurnJson(TypedDict):
    turn: int
    side: int
    words: list[str]
    scores: list[int]
    outcome: Outcome
    coup: CoupJson | None
    taken: list[LayJson]
    conceded: int
    missed: int
    text: str


@dataclass(frozen=True)
class Turn:
    """A finished turn of `side` (1 or 2): its plays, the best `coup` on it, and what was `taken`.

    `outcome` is "declined" when calling no Jarnac won the game, and "open" while it can be called.
    """

    words: tuple[Lay, ...]
    coup: Coup | None
    taken: tuple[Lay, ...]
    outcome: Outcome
    passed: Game = field(repr=False)  # right after the pass,
    robbed: Game = field(repr=False)  # and after what was taken

    @property
    def number(self) -> int:
        return self.passed.number - 1

    @property
    def side(self) -> int:
        return 2 - self.passed.turn

    @property
    def scores(self) -> tuple[int, int]:
        """At the pass."""
        return self.passed.sides[0].score, self.passed.sides[1].score

    @property
    def thief(self) -> str:
        return name_of(self.passed.setup, self.passed.turn)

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
        return said.format(
            thief=self.thief,
            taken=listed([lay_words(lay) for lay in self.taken]),
            best=plays_words(self.coup.plays) if self.coup else "",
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
            "taken": lays_json(self.taken),
            "conceded": self.conceded,
            "missed": self.missed,
            "text": self.sentence(),
        }


@dataclass
class _Window:
    """From a pass until the Jarnac can no longer be called."""

    laid: list[Lay]
    passed: Game
    robbed: Game
    taken: list[Lay] = field(default_factory=list)


def _windows(record: GameRecord) -> Iterator[tuple[_Window, Game]]:
    """Each, with the state that closes it."""
    laid: list[Lay] = []
    window = None
    for before, move, game in record.steps():
        if isinstance(move, Lay):
            laid.append(move)
        elif isinstance(move, Theft) and window:
            window.taken += move.words
            window.robbed = game
        elif isinstance(move, Challenge) and not move.good and (undone := before.if_refused):
            stolen = undone.may_steal and before.may_steal
            del (window.taken if window and stolen else laid)[-len(before.disputable) :]
            if window and stolen:
                window.robbed = undone
        elif isinstance(move, Correction) and window and not window.taken:
            laid, window = window.laid + laid, None  # what was open rested on a slip
        if window and (not game.may_steal or game.number != window.passed.number):
            yield window, game
            window = None
        if game.may_steal and not window:
            window, laid = _Window(laid, game, game), []
    if window:
        yield window, record.state


def _outcome(coup: Coup | None, taken: list[Lay], passed: Game, then: Game) -> Outcome:
    if taken:
        short = coup and coup.swing > sum(lay.swing for lay in taken)
        return "partly_taken" if short else "taken"
    if not coup:
        return "none"
    if then.may_steal and then.number == passed.number:
        return "open"
    return "declined" if then.winner == passed.turn else "missed"


def _sampled(side: Side) -> Side:
    """With a few letters, from all along its sorted reserve."""
    return replace(side, reserve=side.reserve[:: -(-len(side.reserve) // _LIGHT) or 1])


def turns_of(
    corpus: Corpus, record: GameRecord, vocabulary: str | None = None, wider: Sequence[Turn] = ()
) -> list[Turn]:
    """`wider` has the same turns in a wider vocabulary, if they are known: that saves searches."""
    wanted = flags.wanted("any", vocabulary or record.state.setup.vocabulary)
    windows = list(_windows(record))
    heavy = sum(len(window.passed.loot) > _LIGHT for window, _then in windows)
    budget = min(GAME_BUDGET, _WHOLE_BUDGET // (heavy or 1))
    turns = []
    for (window, then), known in zip_longest(windows, wider):
        plays = known.coup.plays if known and known.coup else ()
        if known and all(corpus.accepts(play.word, wanted) for play in plays):
            turns.append(known)
            continue
        game = searched = window.passed
        if cut := heavy > _MOST_HEAVY and len(game.loot) > _LIGHT:
            searched = replace(game, sides=(_sampled(game.sides[0]), _sampled(game.sides[1])))
        coup = open_coup(corpus, searched, vocabulary, budget)
        coup = replace(coup, exact=False) if coup and cut else coup
        outcome = _outcome(coup, window.taken, game, then)
        turns.append(
            Turn(tuple(window.laid), coup, tuple(window.taken), outcome, game, window.robbed)
        )
    return turns


def _is_open(play: Play, game: Game) -> bool:
    on_board = play.before is None or play.before in game.other.board
    return on_board and (play.withheld or not without(play.added, game.loot))


def _repeats(turn: Turn, earlier: Turn) -> bool:
    """Whether each line of this Jarnac was open at the side's last pass, and has stayed so."""
    if not turn.coup or not earlier.coup or earlier.taken or turn.number > earlier.number + 2:
        return False
    still_open = {play.before for play in earlier.coup.plays if _is_open(play, turn.passed)}
    return all(p.before in still_open or _is_open(p, earlier.passed) for p in turn.coup.plays)


def counted_once(turns: Iterable[Turn]) -> list[list[Turn]]:
    """Each Jarnac, as the turns for which it stayed open. Only the last can have been taken."""
    jarnacs: list[list[Turn]] = []
    latest: dict[int, list[Turn]] = {}
    for turn in (turn for turn in turns if turn.outcome != "none"):
        if turn.side in latest and _repeats(turn, latest[turn.side][-1]):
            latest[turn.side].append(turn)
        else:
            latest[turn.side] = [turn]
            jarnacs.append(latest[turn.side])
    return jarnacs


def worst_of(jarnac: list[Turn]) -> Turn:
    """The turn at which a Jarnac was taken, or else at which it was worth the most."""
    return max(jarnac, key=lambda turn: (bool(turn.taken), turn.missed))


def stayed_open(turns: int) -> str:
    return _("It stayed open for {count} turns.").format(count=turns) if turns > 1 else ""
