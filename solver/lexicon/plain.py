"""Compiles a plain word list, which borrows grammar and frequencies from the shipped lexicon."""

from collections.abc import Callable, Collection

from solver.kernels.engine import Engine
from solver.lexicon import familiarity, flags
from solver.lexicon.compiler import Sections, compile_words
from solver.lexicon.corpus import Corpus
from solver.lexicon.sources import SHIPPED, Source
from solver.progress import Advance


def words_compiler(words: Collection[str]) -> Callable[[Advance], Sections]:
    """The work to do, once the shipped lexicon, which may have its own wait, is there."""
    shipped = Corpus(Source(SHIPPED), Engine("interpreted"), {})

    def compile_list(advance: Advance) -> Sections:
        unchecked = [familiarity.UNATTESTED << 8 | flags.by_length(size) for size in range(33)]
        traits = {word: unchecked[len(word)] for word in words}
        for index, word in enumerate(str(shipped.text, "ascii").split()):
            if word in traits:
                traits[word] = shipped.familiarity[index] << 8 | shipped.flags[index]
        return compile_words(traits, traits, advance)[0]

    return compile_list


def list_compiler(path: str, is_installed: bool) -> Callable[[Advance], Sections]:
    from solver.files import read_text
    from solver.letters import fold, is_word

    words = fold(read_text(path, most=200_000_000)).split()
    return words_compiler({word for word in words if is_word(word) and 2 <= len(word) <= 32})
