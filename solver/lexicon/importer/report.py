"""The account of an import: what was asked, what was read, and what was left out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from solver.errors import AmbiguousError, InputError, excerpt, printable
from solver.i18n import N_, _, number
from solver.shapes import HIDDEN, Result

LayoutKind = Literal["lines", "headwords", "table", "run", "json"]
Flaw = Literal["proper_noun", "compound", "not_letters", "too_short", "too_long", "duplicate"]
Fault = Literal["header", "comment", "unread", "ending", Flaw]
REASONS: dict[Fault, str] = {
    "header": N_("title or header"),
    "comment": N_("comments"),
    "unread": N_("outside the column that was read"),
    "ending": N_("feminine endings, whose word is kept"),
    "proper_noun": N_("capitalised, so taken for proper nouns"),
    "compound": N_("compounds or phrases"),
    "not_letters": N_("with digits or other signs"),
    "too_short": N_("of one letter"),
    "too_long": N_("of over 32 letters"),
    "duplicate": N_("repeated, accents aside"),
}
_LAYOUTS: dict[LayoutKind, str] = {
    "lines": N_("one word a line"),
    "headwords": N_("a word, then its definition"),
    "table": N_("a table"),
    "run": N_("several words a line"),
    "json": N_("JSON data"),
}
_EXAMPLES_PER_WAY = 3  # enough to recognise a column, in a question that offers several


class Reading(NamedTuple):
    """The entries that were found in a text, not yet judged, and where they were found."""

    kind: LayoutKind
    entries: Iterable[str]
    column: str | None = None


class Way(NamedTuple):
    """One answer to the importer's question, and the first entries that it would give."""

    answer: str
    examples: tuple[str, ...]


class DoubtError(AmbiguousError):
    """A file that can be read in several ways. `option` is the one that takes the answer."""

    option: Literal["column", "encoding"] = "column"
    ways: tuple[Way, ...] = ()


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

    def doubt(self, rivals: dict[str, list[str]]) -> DoubtError:
        """The question to ask, from each value of --column and the entries that it would give."""
        ways = tuple(Way(key, tuple(found[:_EXAMPLES_PER_WAY])) for key, found in rivals.items())
        offers = (
            f"--column {_as_typed(way.answer)} ({excerpt(', '.join(way.examples))})" for way in ways
        )
        template = _("{file} can be read in several ways, so import it with one of: {ways}")
        doubt = DoubtError(template.format(file=self.name, ways=_("; ").join(offers)))
        doubt.ways = ways
        return doubt


def _as_typed(answer: str) -> str:
    """In quotes, if a shell needs them."""
    shown = excerpt(answer)
    return f"'{shown}'" if " " in shown or "!" in shown else shown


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


def how_read(report: ListReport) -> str:
    """The encoding, the layout and the column, in a sentence."""
    how = [report.encoding, _(_LAYOUTS[report.layout])]
    if report.column:
        how.append(_("column {column}").format(column=printable(report.column)))
    return _("Read as: {how}").format(how=", ".join(how))
