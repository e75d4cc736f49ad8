"""A game, pass by pass: the Jarnacs that were left open, and what came of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from math import ceil
from typing import Annotated, Literal, TypeVar

from solver.jarnac.notation.record import GameRecord
from solver.jarnac.rules.game import Game, Side, scores_of
from solver.jarnac.rules.moves import Challenge, Lay, Theft, swing_of
from solver.jarnac.search.lawful import open_coup
from solver.jarnac.search.plays import GAME_BUDGET, Coup, Play
from solver.letters import without
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.set_table import SetTable
from solver.shapes import HIDDEN, Named, in_json

# The work is bounded, however many passes leave a long reserve.
_WHOLE_BUDGET = 5 * GAME_BUDGET  # shared between those passes
_LONGEST_LIGHT_RESERVE = 12  # up to this, a search costs next to nothing
_MOST_HEAVY_PASSES = 100  # with more, only a sample of each long reserve is searched

Outcome = Literal["none", "taken", "partly_taken", "missed", "declined", "open"]


@dataclass(frozen=True)
class Turn:
    """A finished turn of `side` (1 or 2): its plays, the best `coup` on it, and what was `taken`.

    `outcome` is "declined" when calling no Jarnac won the game, and "open" while it can be called.
    """

    words: Annotated[tuple[Lay, ...], HIDDEN]
    coup: Coup | None
    taken: Annotated[tuple[Lay, ...], HIDDEN]
    outcome: Outcome
    passed: Annotated[Game, HIDDEN] = field(repr=False)  # the game right after the pass
    robbed: Annotated[Game, HIDDEN] = field(repr=False)  # the game after what was taken

    @property
    @in_json
    def number(self) -> Annotated[int, Named("turn")]:
        return self.passed.number - 1

    @property
    @in_json
    def side(self) -> int:
        return 2 - self.passed.turn

    @property
    @in_json
    def scores(self) -> tuple[int, int]:
        """Both scores at the pass."""
        return scores_of(self.passed)

    @property
    @in_json
    def conceded(self) -> int:
        """The swing that the Jarnac cost this side."""
        return swing_of(self.taken)

    @property
    @in_json
    def missed(self) -> int:
        """The swing that the other side could have had besides."""
        if self.coup and self.outcome in ("missed", "partly_taken"):
            return self.coup.swing - self.conceded
        return 0


AnyTurn = TypeVar("AnyTurn", bound=Turn)


@dataclass
class _Window:
    """From a pass until the Jarnac can no longer be called."""

    laid: list[Lay]
    passed: Game
    robbed: Game
    taken: list[Lay] = field(default_factory=list)


def _windows(record: GameRecord) -> Iterator[tuple[_Window, Game]]:
    """The window after each pass, with the state that closes it."""
    laid: list[Lay] = []
    window = None
    for before, move, game in record.steps():
        if isinstance(move, Lay):
            laid.append(move)
        elif isinstance(move, Theft) and window:
            window.taken += move.words
            window.robbed = game
        elif isinstance(move, Challenge) and not move.good and before.if_refused:
            refused = len(before.disputable)
            was_stolen = before.may_steal and before.if_refused.may_steal
            if window and was_stolen:
                del window.taken[-refused:]
                window.robbed = before.if_refused
            else:
                del laid[-refused:]
        elif isinstance(move, SetTable) and window and not window.taken:
            # What was open rested on a slip, so the window starts again.
            laid = window.laid + laid
            window = None
        if window and (not game.may_steal or game.number != window.passed.number):
            yield window, game
            window = None
        if game.may_steal and not window:
            window = _Window(laid, passed=game, robbed=game)
            laid = []
    if window:
        yield window, record.state


def _outcome(coup: Coup | None, window: _Window, closing: Game) -> Outcome:
    if window.taken:
        swing = swing_of(window.taken)
        return "partly_taken" if coup and coup.swing > swing else "taken"
    if not coup:
        return "none"
    if closing.may_steal and closing.number == window.passed.number:
        return "open"
    return "declined" if closing.winner == window.passed.turn else "missed"


def _is_heavy(game: Game) -> bool:
    return len(game.loot) > _LONGEST_LIGHT_RESERVE


def _sampled(side: Side) -> Side:
    """The side with a light reserve, whose letters are taken from all along its own."""
    stride = max(ceil(len(side.reserve) / _LONGEST_LIGHT_RESERVE), 1)
    return replace(side, reserve=side.reserve[::stride])


def _sampled_coup(corpus: Corpus, game: Game, vocabulary: str | None, budget: int) -> Coup | None:
    sampled = replace(game, sides=(_sampled(game.sides[0]), _sampled(game.sides[1])))
    coup = open_coup(corpus, sampled, vocabulary, budget)
    return replace(coup, exact=False) if coup else None


def _keeps_to(corpus: Corpus, turn: Turn, wanted: int) -> bool:
    """Whether the turn's coup, if it has one, uses only these words."""
    return not turn.coup or all(corpus.accepts(play.word, wanted) for play in turn.coup.plays)


def turns_of(
    corpus: Corpus, record: GameRecord, vocabulary: str | None = None, wider: Sequence[Turn] = ()
) -> list[Turn]:
    """`wider` has the same turns in a wider vocabulary, if they are known: that saves searches."""
    wanted = flags.wanted("any", vocabulary or record.state.setup.vocabulary)
    windows = list(_windows(record))
    heavy_passes = sum(1 for window, _closing in windows if _is_heavy(window.passed))
    budget = min(GAME_BUDGET, _WHOLE_BUDGET // max(heavy_passes, 1))
    turns = []
    for (window, closing), known in zip_longest(windows, wider):
        if known and _keeps_to(corpus, known, wanted):
            turns.append(known)
            continue
        if heavy_passes > _MOST_HEAVY_PASSES and _is_heavy(window.passed):
            coup = _sampled_coup(corpus, window.passed, vocabulary, budget)
        else:
            coup = open_coup(corpus, window.passed, vocabulary, budget)
        turn = Turn(
            words=tuple(window.laid),
            coup=coup,
            taken=tuple(window.taken),
            outcome=_outcome(coup, window, closing),
            passed=window.passed,
            robbed=window.robbed,
        )
        turns.append(turn)
    return turns


def _is_open(play: Play, game: Game) -> bool:
    on_board = play.before is None or play.before in game.other.board
    return on_board and (play.withheld or not without(play.added, game.loot))


def _repeats(turn: Turn, earlier: Turn) -> bool:
    """Whether each line of this Jarnac was open at the side's last pass, and has stayed so."""
    if not turn.coup or not earlier.coup or earlier.taken or turn.number > earlier.number + 2:
        return False
    still_open = {play.before for play in earlier.coup.plays if _is_open(play, turn.passed)}
    return all(
        play.before in still_open or _is_open(play, earlier.passed) for play in turn.coup.plays
    )


def counted_once(turns: Iterable[Turn]) -> list[list[Turn]]:
    """Each Jarnac, as the turns for which it stayed open. Only the last can have been taken."""
    jarnacs: list[list[Turn]] = []
    latest: dict[int, list[Turn]] = {}
    for turn in turns:
        if turn.outcome == "none":
            continue
        if turn.side in latest and _repeats(turn, latest[turn.side][-1]):
            latest[turn.side].append(turn)
        else:
            latest[turn.side] = [turn]
            jarnacs.append(latest[turn.side])
    return jarnacs


def worst_of(jarnac: Sequence[AnyTurn]) -> AnyTurn:
    """The turn at which a Jarnac was taken, or else at which it was worth the most."""
    return max(jarnac, key=lambda turn: (bool(turn.taken), turn.missed))
