"""Lists of words with their labels, for the commands `words` and `match` and their routes."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from solver.letters import BLANK, read_rack, without
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of
from solver.shapes import OPTIONAL


class ListedWord(NamedTuple):
    word: str
    rarity: flags.Rarity
    standing: flags.Standing
    offensive: bool
    added: Annotated[str | None, OPTIONAL]  # the letters that it adds to a word that is extended


class WordList(NamedTuple):
    total: int  # with the words that a limit has left out
    words: list[ListedWord]


def extended_rack(rack: str, options: Mapping[str, Any]) -> str | None:
    """The letters that every word has, if what is asked for is their extensions by any letter."""
    plus = read_rack(options["plus"])
    return read_rack(rack) + plus if options["exact"] and BLANK in plus else None


def word_list(lexicon: Lexicon, found: Sequence[str], most: int, base: str | None) -> WordList:
    """The first words, or all if `most` is 0. With a `base`, each has the letters `added` to it."""
    corpus = corpus_of(lexicon)
    words = []
    for word in found[:most] if most else found:
        added = None if base is None else "".join(sorted(without(word, base)))
        words.append(ListedWord(word, *corpus.labels(word), added=added))
    return WordList(total=len(found), words=words)
