"""The Jarnacs that a learner missed in saved games, as cards to train on."""

from collections.abc import Iterator, Sequence
from hashlib import sha256

from solver.errors import InputError
from solver.i18n import _, ngettext
from solver.jarnac.rules.progress import Card, Progress, Puzzle, Read
from solver.jarnac.search.puzzles import graded, may_be_shown
from solver.jarnac.text.passes import Turn, counted_once, turns_of, worst_of
from solver.jarnac.text.progress import ProgressRecord, folded
from solver.jarnac.text.record import NOTATION
from solver.letters import fold
from solver.lexicon.index.corpus import Corpus

LATEST_GAMES = 20
_MOST_A_GAME = 10


def _is_own(turn: Turn, name: str) -> bool:
    """Whether the learner left this Jarnac open, or let it go by."""
    setup, thief = turn.passed.setup, turn.passed.turn

    def is_learner(side: int) -> bool:
        if setup.level:
            return not setup.is_computer(side)
        return not name or fold(setup.player(side)) == fold(name)

    is_settled = turn.outcome != "open"  # or training would spoil a game under way
    return is_settled and (is_learner(1 - thief) or (is_learner(thief) and not turn.taken))


def _misses(corpus: Corpus, progress: Progress, text: str) -> Iterator[Puzzle]:
    """The greatest first."""
    terms = progress.terms
    turns = map(worst_of, counted_once(turns_of(corpus, NOTATION.read(text), terms.vocabulary)))
    own = [turn for turn in turns if _is_own(turn, terms.players[0])]
    for turn in sorted(own, key=lambda turn: -turn.conceded - turn.missed)[:_MOST_A_GAME]:
        puzzle = graded(corpus, terms, Puzzle(turn.passed.other.board, turn.passed.loot))
        if puzzle and may_be_shown(corpus, terms, puzzle):
            yield puzzle


def with_misses(
    corpus: Corpus, record: ProgressRecord, games: Sequence[str]
) -> tuple[ProgressRecord, list[str]]:
    """With the misses of those of the latest games that are new, and what to say of it."""
    said, count = [], 0
    for text in games[-LATEST_GAMES:]:
        digest = sha256(" ".join(text.split()).encode(errors="replace")).hexdigest()[:8]
        if digest in record.state.games:
            continue
        try:
            puzzles = list(_misses(corpus, record.state, text))
        except InputError as error:
            said.append(_("A saved game was left out: {reason}.").format(reason=error))
            puzzles = []
        for puzzle in puzzles:
            if not record.state.card_of(puzzle):
                record = record.plus(Card(puzzle, 0, record.state.score.answered, from_game=True))
                count += 1
        record = folded(record.plus(Read((digest,))))
    if count:
        added = ngettext(
            "{count} Jarnac that you missed in your games will come up.",
            "{count} Jarnacs that you missed in your games will come up.",
            count,
        )
        said.append(added.format(count=count))
    return record, said
