"""Each player's points, and what the lexicon knows of his word."""

from dataclasses import dataclass

from solver.letterjam.rules.box import FinalResult, word_points
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.shapes import Result


@dataclass(frozen=True)
class PlayerScore(Result):
    name: str | None
    word: str | None  # None for a wrong word
    rarity: str | None  # None too for a word that the lexicon lacks
    length: int  # of the word that he was dealt
    points: int
    standing: flags.Standing | None = None


def player_score(corpus: Corpus, final: FinalResult, green: int) -> PlayerScore:
    """A word that the lexicon lacks counts all the same: the table is the judge."""
    name, result, length = final
    if isinstance(result, int):
        return PlayerScore(name=name, word=None, rarity=None, length=length, points=result)
    labels = corpus.labels(result) if corpus.accepts(result, flags.ANY) else None
    return PlayerScore(
        name=name,
        word=result,
        rarity=labels.rarity if labels else None,
        length=length,
        points=word_points(length, len(result)) + green,
        standing=labels.standing if labels else None,
    )
