"""The account of an import: what was asked, what was read, and what was left out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypedDict, cast

from solver.errors import AmbiguousError, InputError, excerpt
from solver.i18n import N_, _, number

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


class Reading(NamedTuple):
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

    def skip(self, reason: Fault, *pieces: str) -> str:
        """Records an entry, and gives the blank that takes its place."""
        self.left_out.setdefault(reason, []).append(" ".join(pieces).strip())
        return ""

    def refusal(self, said: str, **values: object) -> InputError:
        return InputError(said.format(file=self.name, **values))

    def doubt(self, rivals: dict[str, list[str]]) -> AmbiguousError:
        """The question to ask, from each value of --column and the entries that it would give."""
        said = _("{file} can be read in several ways, so import it with one of: {ways}")
        ways = (f"--column {excerpt(k)} ({excerpt(', '.join(v[:3]))})" for k, v in rivals.items())
        return AmbiguousError(said.format(file=self.name, ways=_("; ").join(ways)))


class Skipped(NamedTuple):
    """The entries that were left out for one reason."""

    reason: Fault
    entries: int
    examples: tuple[str, ...]

    def describe(self) -> str:
        examples = ", ".join(self.examples) + (", …" if self.entries > len(self.examples) else "")
        kind, count = _(REASONS[self.reason]), number(self.entries)
        return _("{kind}: {count} ({examples})").format(kind=kind, count=count, examples=examples)


class ReportJson(TypedDict):
    encoding: str
    layout: LayoutKind
    column: str | None
    words: int
    skipped: list[dict[str, Any]]
    first: tuple[str, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class ListReport:
    encoding: str
    layout: LayoutKind
    column: str | None
    words: int
    skipped: tuple[Skipped, ...]
    first: tuple[str, ...]  # a few of the words
    notes: tuple[str, ...]
    left_out: dict[Fault, list[str]] = field(repr=False, hash=False)  # `skipped`, in full

    def as_json(self) -> ReportJson:
        told = {key: getattr(self, key) for key in ReportJson.__annotations__}
        return cast(ReportJson, told | {"skipped": [kind._asdict() for kind in self.skipped]})
