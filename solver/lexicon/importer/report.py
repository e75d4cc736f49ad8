"""The account of an import: what was asked, what was read, and what was left out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from solver.errors import AmbiguousError, InputError, excerpt
from solver.i18n import N_, _, number
from solver.shapes import HIDDEN, Result

LayoutKind = Literal["lines", "headwords", "table", "run", "json"]
Flaw = Literal["proper_noun", "compound", "not_letters", "too_short", "too_long", "duplicate"]
Fault = Literal["header", "comment", "unread", Flaw]
REASONS: dict[Fault, str] = {
    "header": N_("title or header"),
    "comment": N_("comments"),
    "unread": N_("outside the column that was read"),
    "proper_noun": N_("capitalised, so taken for proper nouns"),
    "compound": N_("compounds or phrases"),
    "not_letters": N_("with digits or other signs"),
    "too_short": N_("of one letter"),
    "too_long": N_("of over 32 letters"),
    "duplicate": N_("repeated, accents aside"),
}
_EXAMPLES_PER_WAY = 3  # enough to recognise a column, in a question that offers several


class Reading(NamedTuple):
    """The entries that were found in a text, not yet judged, and where they were found."""

    kind: LayoutKind
    entries: Iterable[str]
    column: str | None = None


class Request(NamedTuple):
    """A file's name, the user's --column, and what has been left out so far."""

    name: str
    column: str | None
    is_french: Callable[[str], bool]
    left_out: dict[Fault, list[str]]
    doubtful: list[str]  # entries that are kept, and may not be meant as words

    def skip(self, reason: Fault, *pieces: str) -> None:
        """Records that an entry, or a row of these pieces, was left out."""
        self.left_out.setdefault(reason, []).append(" ".join(pieces).strip())

    def refusal(self, template: str, **values: object) -> InputError:
        """The error for a template, in which `{file}` stands for the file's name."""
        return InputError(template.format(file=self.name, **values))

    def doubt(self, rivals: dict[str, list[str]]) -> AmbiguousError:
        """The question to ask, from each value of --column and the entries that it would give."""
        ways = []
        for column, entries in rivals.items():
            examples = ", ".join(entries[:_EXAMPLES_PER_WAY])
            ways.append(f"--column {excerpt(column)} ({excerpt(examples)})")
        template = _("{file} can be read in several ways, so import it with one of: {ways}")
        return AmbiguousError(template.format(file=self.name, ways=_("; ").join(ways)))


class Skipped(NamedTuple):
    """The entries that were left out for one reason."""

    reason: Fault
    entries: int
    examples: tuple[str, ...]

    def describe(self) -> str:
        examples = ", ".join(self.examples)
        if self.entries > len(self.examples):
            examples += ", …"
        return _("{kind}: {count} ({examples})").format(
            kind=_(REASONS[self.reason]), count=number(self.entries), examples=examples
        )


@dataclass(frozen=True)
class ListReport(Result):
    """How a word list was read, how many words it gave, and what was left out."""

    encoding: str
    layout: LayoutKind
    column: str | None
    words: int
    skipped: tuple[Skipped, ...]
    first: tuple[str, ...]  # a few of the words
    notes: tuple[str, ...]
    # Every entry that `skipped` counts.
    left_out: Annotated[dict[Fault, list[str]], HIDDEN] = field(repr=False, hash=False)
