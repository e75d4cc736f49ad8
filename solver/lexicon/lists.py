"""Lists of words as JSON, for the commands `words` and `match` and their routes."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, TypedDict

from solver.letters import BLANK, read_rack, without
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of


class WordJson(TypedDict):
    word: str
    rarity: flags.Rarity
    standing: flags.Standing
    offensive: bool
    added: NotRequired[str]


class ListJson(TypedDict):
    total: int
    words: list[WordJson]


def extended_rack(rack: str, options: Mapping[str, Any]) -> str | None:
    """The letters that every word has, if what is asked for is their extensions by any letter."""
    plus = read_rack(options["plus"])
    return read_rack(rack) + plus if options["exact"] and BLANK in plus else None


def list_json(lexicon: Lexicon, found: Sequence[str], most: int, base: str | None) -> ListJson:
    """The first words, or all if `most` is 0. With a `base`, each has the letters `added` to it."""
    corpus, words = corpus_of(lexicon), []
    for word in found[: most or None]:
        rarity, standing, offensive = corpus.labels(word)
        words.append(WordJson(word=word, rarity=rarity, standing=standing, offensive=offensive))
        if base is not None:
            words[-1]["added"] = "".join(sorted(without(word, base)))
    return {"total": len(found), "words": words}
