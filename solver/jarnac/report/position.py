"""What the page is told of one position: how it was read, what looks wrong, and the answer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solver.i18n import _
from solver.jarnac.report.answer import JarnacAnswer
from solver.jarnac.rules.box import BAG
from solver.jarnac.search.steal import Doubts
from solver.lexicon.marks import Marks
from solver.shapes import Result

_MOST_SUGGESTIONS = 3


class Slip(NamedTuple):
    """Something that looks wrong. A `line` that is no word comes with those it may stand for."""

    sentence: str
    line: int | None = None
    suggestions: tuple[str, ...] = ()


@dataclass(frozen=True)
class PositionFacts(Result):
    """`reserve` is None if a position in one field did not give it."""

    board: tuple[str, ...]
    reserve: str | None
    slips: tuple[Slip, ...]
    answer: JarnacAnswer
    marks: Marks


def slips_of(
    board: Sequence[str], found: Doubts, meant: Mapping[str, Sequence[str]]
) -> Iterator[Slip]:
    """`meant` has, for each line that is no word, the words that it may stand for."""
    for line, word in enumerate(board, 1):
        if word in found.unknown_lines:
            template = _(
                "Line {line}: {word} is not in the dictionary. A slip could hide a Jarnac."
            )
            suggestions = tuple(meant[word][:_MOST_SUGGESTIONS])
            yield Slip(template.format(line=line, word=word), line, suggestions)
    for letter, count in found.too_many.items():
        template = _("{count} × {letter}, but the game has only {most}.")
        yield Slip(template.format(count=count, letter=letter, most=BAG[letter]))
