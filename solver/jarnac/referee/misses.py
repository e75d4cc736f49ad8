"""Saved games, taken into a learner's progress: each miss becomes a card."""

from collections.abc import Sequence
from hashlib import sha256

from solver.errors import InputError
from solver.i18n import _, ngettext
from solver.jarnac.notation.progress import ProgressRecord, folded
from solver.jarnac.notation.record import NOTATION
from solver.jarnac.rules.progress import Card, Read
from solver.jarnac.search.misses import missed_puzzles
from solver.lexicon.index.corpus import Corpus

LATEST_GAMES = 20
_DIGEST_LENGTH = 8  # hexadecimal digits, as the progress file holds them


def _digest(text: str) -> str:
    """What a game is known by, however its record is spaced."""
    evenly_spaced = " ".join(text.split())
    return sha256(evenly_spaced.encode(errors="replace")).hexdigest()[:_DIGEST_LENGTH]


def with_misses(
    corpus: Corpus, record: ProgressRecord, games: Sequence[str]
) -> tuple[ProgressRecord, list[str]]:
    """The progress with the misses of the latest games, each read only once; and the messages."""
    messages = []
    added = 0
    for text in games[-LATEST_GAMES:]:
        digest = _digest(text)
        if digest in record.state.games:
            continue
        try:
            puzzles = list(missed_puzzles(corpus, record.state.terms, NOTATION.read(text)))
        except InputError as error:
            messages.append(_("A saved game was left out: {reason}.").format(reason=error))
            puzzles = []
        for puzzle in puzzles:
            if not record.state.card_of(puzzle):
                card = Card(puzzle, box=0, due=record.state.score.answered, from_game=True)
                record = record.plus(card)
                added += 1
        record = folded(record.plus(Read((digest,))))
    if added:
        template = ngettext(
            "{count} Jarnac that you missed in your games will come up.",
            "{count} Jarnacs that you missed in your games will come up.",
            added,
        )
        messages.append(template.format(count=added))
    return record, messages
