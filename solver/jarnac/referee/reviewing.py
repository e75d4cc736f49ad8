"""The review of a record, for the table, the library and the terminal."""

from solver.jarnac.notation.record import GameRecord
from solver.jarnac.report.review import Review, review_of
from solver.jarnac.search.review import look_back
from solver.lexicon.index.corpus import Corpus


def reviewed(
    corpus: Corpus, record: GameRecord, vocabulary: str | None = None, tell_open: bool = True
) -> Review:
    """Without `tell_open`, nothing is said of what can still be stolen."""
    return review_of(look_back(corpus, record, vocabulary, tell_open))
