"""Reads a word list as people really save one, and reports what it made of it."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal, NamedTuple, TypedDict

from solver.errors import InputError, excerpt
from solver.files import StrPath, decode, shown_path
from solver.i18n import N_, _, number
from solver.letters import MOST_LETTERS, SHORTEST_WORD, fold, is_word
from solver.lexicon.importer.archives import unpack
from solver.lexicon.importer.columns import SAMPLE, IsFrench, LayoutKind
from solver.lexicon.importer.layouts import find_layout

MOST_ENTRIES = 5_000_000
NEARLY_ALL = 0.9
_EXAMPLES = 3
_CHUNK = 1 << 21
_SEPARATORS_AS_SPACES = bytes.maketrans(b',;|"', b"    ")

Fault = Literal[
    "header", "proper_noun", "compound", "not_letters", "too_short", "too_long", "duplicate"
]
_REASONS: dict[Fault, str] = {
    "header": N_("title or header"),
    "proper_noun": N_("capitalised, so taken for proper nouns"),
    "compound": N_("compounds or phrases"),
    "not_letters": N_("with digits or other signs"),
    "too_short": N_("of one letter"),
    "too_long": N_("of over 32 letters"),
    "duplicate": N_("repeated, accents aside"),
}


class Skipped(NamedTuple):
    """The entries that were left out for one reason."""

    reason: Fault
    entries: int
    examples: tuple[str, ...]

    def describe(self) -> str:
        examples = ", ".join(self.examples) + (", …" if self.entries > len(self.examples) else "")
        return _("{kind}: {count} ({examples})").format(
            kind=_(_REASONS[self.reason]), count=number(self.entries), examples=examples
        )


class ReportJson(TypedDict):
    encoding: str
    layout: LayoutKind
    column: str | None
    words: int
    skipped: list[dict[str, Any]]


@dataclass(frozen=True)
class ListReport:
    """What was read."""

    encoding: str
    layout: LayoutKind
    column: str | None
    words: int
    skipped: tuple[Skipped, ...]

    def as_json(self) -> ReportJson:
        return {
            "encoding": self.encoding,
            "layout": self.layout,
            "column": self.column,
            "words": self.words,
            "skipped": [skipped._asdict() for skipped in self.skipped],
        }


def _too_many(name: str) -> InputError:
    return InputError(
        _("{file} has too many entries: the limit is {most}").format(
            file=name, most=number(MOST_ENTRIES)
        )
    )


def _refuse_if_far_too_long(content: bytes, is_french: IsFrench, name: str) -> None:
    """Counts on the bytes, a piece at a time: as text, such a list would not fit in memory."""
    if len(content) < 2 * MOST_ENTRIES:
        return
    head = decode(content[: _CHUNK // 8], name)[0].lstrip()
    try:
        is_run = head.startswith("[") or find_layout(head, None, is_french, name, "").kind == "run"
    except InputError:
        is_run = False
    has_objects = head.startswith(("[", "{")) and head.count("{") > 1
    count = 0
    for start in range(0, len(content), _CHUNK):
        piece = content[start : start + _CHUNK].replace(b"\0", b"")
        if has_objects:
            count += piece.count(b"{")
        elif is_run:
            count += len(piece.translate(_SEPARATORS_AS_SPACES).split())
        else:
            count += len(piece.translate(None, b" \t").split())
        if count > MOST_ENTRIES + SAMPLE:
            raise _too_many(name)


def _fault(word: str) -> Fault | None:
    if is_word(word):
        if len(word) < SHORTEST_WORD:
            return "too_short"
        return "too_long" if len(word) > MOST_LETTERS else None
    joined = "".join(word.replace("-", " ").replace("'", " ").replace("’", " ").split())
    return "compound" if is_word(joined) else "not_letters"


def _sift(
    entries: list[str], top: Iterable[str], keep_capitalised: bool
) -> tuple[Set[str], tuple[Skipped, ...]]:
    capitalised = sum(entry[0].isupper() for entry in entries)
    in_lower_case = sum(entry[0].islower() for entry in entries)
    drops_capitals = not keep_capitalised and capitalised < NEARLY_ALL * (
        capitalised + in_lower_case
    )
    words: dict[str, None] = {}  # in the file's order, which is usually quick to sort
    left_out: dict[Fault, list[str]] = {reason: [] for reason in _REASONS}
    left_out["header"] += top
    folded = fold("\n".join(entry.replace("\n", " ") for entry in entries)).split("\n")
    for entry, word in zip(entries, folded, strict=False):
        if reason := _fault(word):
            left_out[reason].append(entry)
        elif drops_capitals and entry[0].isupper():
            left_out["proper_noun"].append(entry)
        elif word in words:
            left_out["duplicate"].append(entry)
        else:
            words[word] = None
    return words.keys(), tuple(
        Skipped(reason, len(found), tuple(map(excerpt, found[:_EXAMPLES])))
        for reason, found in left_out.items()
        if found
    )


def read_word_list(
    path: StrPath, is_french: IsFrench, column: str | None, keep_capitalised: bool
) -> tuple[Set[str], ListReport]:
    """The folded words of a file. `is_french` helps to tell which column they are in."""
    name = shown_path(path)
    content, inner_name = unpack(path)
    _refuse_if_far_too_long(content, is_french, name)
    text, encoding = decode(content, name)
    del content
    layout = find_layout(text, column, is_french, name, inner_name)
    del text
    entries = list(islice(filter(None, map(str.strip, layout.entries)), MOST_ENTRIES + 1))
    if len(entries) > MOST_ENTRIES:
        raise _too_many(name)
    words, skipped = _sift(entries, layout.top, keep_capitalised)
    if not words:
        said = _("{file} holds no word that can be played").format(file=name)
        why = _("; ").join(left_out.describe() for left_out in skipped)
        raise InputError(
            _("{said}; skipped: {entries}").format(said=said, entries=why) if why else said
        )
    return words, ListReport(encoding, layout.kind, layout.column, len(words), skipped)
