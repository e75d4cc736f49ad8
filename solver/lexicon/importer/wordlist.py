"""Reads a word list: unpacks and decodes it, finds its entries, and judges each."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator, Set
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from solver.audience import for_page
from solver.decoding import Decoded, EncodingError, decode, tidied
from solver.errors import InputError, excerpt
from solver.files import StrPath, shown_path
from solver.i18n import _, number
from solver.letters import MOST_LETTERS, SHORTEST_WORD, fold, is_word, without_stray_controls
from solver.lexicon.importer.archives import unpacked
from solver.lexicon.importer.cells import SAMPLE, all_bare, is_ordered, stands_out_of_order
from solver.lexicon.importer.headings import is_heading
from solver.lexicon.importer.layouts import read_text
from solver.lexicon.importer.report import (
    REASONS,
    DoubtError,
    ListReport,
    Reading,
    Request,
    Skipped,
    Way,
)
from solver.lexicon.importer.spreadsheets import read_sheets, sheets_of

MOST_ENTRIES = 5_000_000
_LEAST_BYTES_AN_ENTRY = 2  # a letter, and what parts it from the next
_COUNTED_AT_ONCE = 1 << 21  # bytes: little memory, and few pieces
_FOLDED_AT_ONCE = 2000  # entries
_BYTES_THAT_SHOW_THE_LAYOUT = 1 << 18
_ENTRIES_THAT_SHOW_THE_ORDER = 50
_EXAMPLES_A_REASON = 3
_FIRST_WORDS_SHOWN = 5
# Capitals mark names only while they are not the list's own style. A list in small letters may
# hold more names than words; one in capitals holds few entries that are written otherwise.
_MOST_TITLED_PER_LOWER = 3
_LEAST_UPPER_PER_TITLED = 3
_MOST_UPPER_PER_LOWER = 2

_SEPARATORS_AS_SPACES = bytes.maketrans(b',;|"', b"    ")
_FRENCH_LETTERS = set("abcdefghijklmnopqrstuvwxyzàâäæçéèêëîïôöœùûüÿ")
_PLURAL_ENDINGS = ("s", "x")
_LINE_OPENER = re.compile(r"(?m)^[A-ZÀ-ÞŒ][a-zà-ÿœ]+")
_ACCENTED_WORD = re.compile(r"(?<![^\s,;])[A-Za-z]*+[^\0-\x7f][^\s,;]*")
_BOOLEANS = {"VRAI", "FAUX"}  # a spreadsheet puts these two in capitals


def _check_count(count: int, request: Request) -> None:
    if count > MOST_ENTRIES:
        template = _("{file} has too many entries: the limit is {most}")
        raise request.refusal(template, most=number(MOST_ENTRIES))


def _has_several_words_a_line(head: str, request: Request) -> bool:
    if head.startswith("["):
        return True
    with suppress(InputError):
        return read_text(head, request._replace(left_out={}, doubtful=[]), "").kind == "run"
    return False


def _refuse_if_far_too_long(content: bytes, request: Request) -> None:
    """Counts on the bytes, a piece at a time: as text, such a list would not fit in memory.

    Only separators matter here. Once zero bytes are dropped, they are ASCII in every encoding.
    """
    head = tidied(content[:_BYTES_THAT_SHOW_THE_LAYOUT].decode("ascii", "ignore")).lstrip()
    has_objects = head.startswith(("[", "{")) and head.count("{") > 1
    is_run = _has_several_words_a_line(head, request)
    count = -SAMPLE  # an allowance for titles and comments
    for start in range(0, len(content), _COUNTED_AT_ONCE):
        piece = content[start : start + _COUNTED_AT_ONCE].replace(b"\0", b"")
        if has_objects:
            count += piece.count(b"{")
        elif is_run:
            count += len(piece.translate(_SEPARATORS_AS_SPACES).split())
        else:
            count += len(piece.translate(None, b" \t").split())
        _check_count(count, request)


def _names(entries: list[str]) -> set[str]:
    """The entries that stand out by their capital, or by being all in capitals."""
    lower = sum(entry[0].islower() for entry in entries)
    upper = sum(map(str.isupper, entries))
    titled = [entry for entry in entries if entry[0].isupper() and not entry.isupper()]
    names: set[str] = set()
    if len(titled) <= max(lower * _MOST_TITLED_PER_LOWER, upper / _LEAST_UPPER_PER_TITLED):
        names.update(titled)
    if upper <= lower * _MOST_UPPER_PER_LOWER:
        names.update(set(filter(str.isupper, entries)) - _BOOLEANS)
    return names


def _common_words(capitalised: set[str], request: Request) -> set[str]:
    """Those that may owe their capital to their place. A plural there is more likely a title."""
    singular = (entry for entry in capitalised if not entry.endswith(_PLURAL_ENDINGS))
    return set(filter(request.is_french, singular))


def _folded(entries: list[str]) -> Iterator[str]:
    """Many at a time, which is quick; but not all, which would take a phone's memory."""
    for start in range(0, len(entries), _FOLDED_AT_ONCE):
        batch = entries[start : start + _FOLDED_AT_ONCE]
        yield from fold("\n".join(entry.replace("\n", " ") for entry in batch)).split("\n")


def _judged(entries: list[str], names: set[str], request: Request) -> dict[str, None]:
    """The words, folded, in the file's order, which is usually quick to sort."""
    words: dict[str, None] = {}
    for entry, word in zip(entries, _folded(entries), strict=False):
        if not is_word(word):
            is_compound = is_word(re.sub(r"[-'’\s]", "", word))
            request.skip("compound" if is_compound else "not_letters", entry)
        elif len(word) < SHORTEST_WORD:
            request.skip("too_short", entry)
        elif len(word) > MOST_LETTERS:
            request.skip("too_long", entry)
        elif entry in names:
            request.skip("proper_noun", entry)
        elif word in words:
            request.skip("duplicate", entry)
        else:
            words[word] = None
    return words


def _foreign_letters(entries: list[str]) -> list[str]:
    accented = "".join(entry for entry in entries if not entry.isascii() and entry.isalpha())
    foreign = sorted(set(accented.lower()) - _FRENCH_LETTERS)
    return [letter.upper() for letter in foreign if is_word(fold(letter))]


def _notes(doubtful_words: Set[str], entries: list[str]) -> tuple[str, ...]:
    notes = []
    if doubtful_words:
        template = _("kept, but perhaps a title, a name or the end of a definition: {words}")
        notes.append(template.format(words=excerpt(", ".join(sorted(doubtful_words)))))
    if foreign := _foreign_letters(entries):
        template = _("letters that French lacks were folded, which can merge words: {letters}")
        notes.append(template.format(letters=", ".join(foreign)))
    return tuple(notes)


def _which_encoding(content: bytes, likely: tuple[str, ...], request: Request) -> InputError:
    """The page has no options, so it shows what each likely encoding makes of the accents."""
    ways = []
    for encoding in likely:
        with suppress(InputError):
            accented = _ACCENTED_WORD.finditer(decode(content, request.name, encoding).text)
            examples = tuple(found[0] for found in islice(accented, _EXAMPLES_A_REASON))
            ways.append(Way(encoding, examples))
    said = _("{file} cannot be read as it is: save it as plain text, in UTF-8")
    if not ways:
        return request.refusal(said)
    doubt = DoubtError(said.format(file=request.name))
    doubt.option, doubt.ways = "encoding", tuple(ways)
    return doubt


def _decoded(content: bytes, request: Request, encoding: str | None) -> Decoded:
    try:
        return decode(content, request.name, encoding)
    except EncodingError as error:
        if for_page():
            raise _which_encoding(content, error.likely, request) from None
        raise


def _normalised(text: str) -> str:
    return unicodedata.normalize("NFC", without_stray_controls(text))


class _Found(NamedTuple):
    reading: Reading
    encoding: str
    openers: set[str]  # an editor capitalises the first word of a sentence


def _found_in(path: StrPath, request: Request, encoding: str | None) -> _Found:
    content, inner_name, is_workbook = unpacked(path, request)
    if is_workbook:
        sheets = {name: _normalised(text) for name, text in sheets_of(content, request).items()}
        reading, read_as = read_sheets(sheets, request), "XLSX"
        text = "".join(sheets.values())
    else:
        if len(content) >= _LEAST_BYTES_AN_ENTRY * MOST_ENTRIES:
            _refuse_if_far_too_long(content, request)
        text, read_as = _decoded(content, request, encoding)
        del content  # a list may be large, so each form of it goes once the next is made
        text = _normalised(text)
        reading = read_text(text, request, inner_name)
    openers = set(_LINE_OPENER.findall(text)) if reading.kind == "run" else set()
    return _Found(reading, read_as, openers)


def read_word_list(
    path: StrPath,
    is_french: Callable[[str], bool],
    column: str | None,
    keep_capitalised: bool,
    encoding: str | None = None,
) -> tuple[Set[str], ListReport]:
    """The folded words of a file. `is_french` helps to tell which column they are in."""
    name = shown_path(os.path.basename(path) if for_page() else path)
    request = Request(name, column, is_french, left_out={}, doubtful=[])
    (layout, found, column_read), read_as, openers = _found_in(path, request, encoding)
    entries = list(islice(filter(None, map(str.strip, found)), MOST_ENTRIES + 1))
    _check_count(len(entries), request)
    entries[:] = all_bare(entries)
    in_order = is_ordered(entries[:_ENTRIES_THAT_SHOW_THE_ORDER])
    if in_order or layout in ("table", "headwords"):  # their first word often has a capital too
        openers.update(entries[:1])
    names = set() if keep_capitalised else _names(entries)
    spared = _common_words(names & openers, request)
    words = _judged(entries, names - spared, request)

    left_out = {why: request.left_out[why] for why in REASONS if why in request.left_out}
    skipped = tuple(
        Skipped(why, len(lost), examples=tuple(map(excerpt, lost[:_EXAMPLES_A_REASON])))
        for why, lost in left_out.items()
    )
    if not words:
        refusal = _("{file} holds no word that can be played").format(file=request.name)
        raise InputError(_("; ").join([refusal, *map(Skipped.describe, skipped)]))

    doubtful = [*spared, *request.doubtful]
    if not in_order:
        doubtful.extend(filter(is_heading, (entries[0], entries[-1])))
    if stands_out_of_order(entries[:_ENTRIES_THAT_SHOW_THE_ORDER]):
        doubtful.append(entries[0])
    return words.keys(), ListReport(
        encoding=read_as,
        layout=layout,
        column=column_read,
        words=len(words),
        skipped=skipped,
        first=tuple(islice(words, _FIRST_WORDS_SHOWN)),
        notes=_notes(words.keys() & map(fold, doubtful), entries),
        left_out=left_out,
    )
