"""The words that the page marks wherever it shows them, because a table may dispute them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from solver.lexicon import flags

if TYPE_CHECKING:
    from solver.lexicon.index.corpus import Corpus

Marks = dict[str, Literal["rare", "probable"]]


def marks_of(corpus: "Corpus", words: Iterable[str]) -> Marks:
    """A word that is both is marked as probable. A non-word or a house word has no mark."""
    marks: Marks = {}
    for word in words:
        if word in corpus.house or not corpus.accepts(word, flags.ANY):
            continue
        labels = corpus.labels(word)
        if labels.standing == "probable":
            marks[word] = "probable"
        elif labels.rarity == "rare":
            marks[word] = "rare"
    return marks
