"""The words that a game understands, in both languages at all times."""

from collections.abc import Iterator, Mapping
from typing import Generic, Literal, TypeVar

from solver.letters import fold

Meaning = TypeVar("Meaning", bound=str)

_LIKENESS = 0.8  # of difflib's scale: one wrong letter in five is still a slip


class Keywords(Generic[Meaning]):
    """Each meaning with its words, apart by spaces: `Keywords({"pass": "PASS PASSE"})`.

    Case and accents do not count, in the declaration or in what is typed.
    """

    def __init__(self, words_by_meaning: Mapping[Meaning, str]) -> None:
        self._meanings = {
            fold(word): meaning
            for meaning, words in words_by_meaning.items()
            for word in words.split()
        }

    def __contains__(self, word: str) -> bool:
        return fold(word) in self._meanings

    def __iter__(self) -> Iterator[str]:
        """Every word, in capitals."""
        return iter(self._meanings)

    def meaning(self, word: str) -> Meaning | None:
        return self._meanings.get(fold(word))

    def means(self, word: str, *meanings: Meaning) -> bool:
        """Whether the word has one of these meanings."""
        return self.meaning(word) in meanings

    def words(self, meaning: Meaning) -> tuple[str, ...]:
        """The words for a meaning, in capitals, as they were declared."""
        return tuple(word for word, meant in self._meanings.items() if meant == meaning)

    def closest(self, word: str) -> str | None:
        """The keyword, in capitals, that another word was probably meant to be."""
        from difflib import get_close_matches

        if word in self:
            return None
        matches = get_close_matches(fold(word), list(self), n=1, cutoff=_LIKENESS)
        return matches[0] if matches else None


YES_NO: Keywords[Literal["yes", "no"]] = Keywords({"yes": "YES OUI", "no": "NO NON"})
