"""The words that a game understands, in both languages at all times."""

import re
from collections.abc import Iterator, Mapping
from typing import Generic, Literal, TypeVar

from solver.letters import fold

Meaning = TypeVar("Meaning", bound=str)

_LIKENESS = 0.8  # of difflib's scale: one wrong letter in five is still a slip


def _as_heard(word: str) -> str:
    """Without doubled letters, which are the commonest slip: ANULLE and ANNULE are one."""
    return re.sub(r"(.)\1", r"\1", word)


def _with_neighbours_swapped(word: str) -> Iterator[str]:
    for at in range(len(word) - 1):
        yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]


class Keywords(Generic[Meaning]):
    """Each meaning with its words, apart by spaces: `Keywords({"pass": "PASS PASSE"})`.

    Case and accents do not count, in the declaration or in what is typed.
    """

    def __init__(self, words_by_meaning: Mapping[Meaning, str]) -> None:
        self._declared = tuple(words_by_meaning.values())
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

    def spellings(self) -> list[str]:
        """Every word as it would be written: in small letters, and with its accents."""
        return " ".join(self._declared).lower().split()

    def closest(self, word: str) -> str | None:
        """The spelling of the keyword that another word was probably meant to be."""
        from difflib import get_close_matches

        if word in self:
            return None
        spelt = {fold(spelling): spelling for spelling in self.spellings()}
        for swapped in _with_neighbours_swapped(fold(word)):
            if swapped in spelt:
                return spelt[swapped]
        heard = {_as_heard(keyword): spelling for keyword, spelling in spelt.items()}
        matches = get_close_matches(_as_heard(fold(word)), heard, n=1, cutoff=_LIKENESS)
        return heard[matches[0]] if matches else None


YES_NO: Keywords[Literal["yes", "no"]] = Keywords({"yes": "YES OUI", "no": "NO NON"})
