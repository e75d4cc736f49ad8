"""Reads a word list: unpacks and decodes it, finds its entries, and judges each."""

import re
import unicodedata
from collections.abc import Callable, Set
from contextlib import suppress
from itertools import islice

from solver.errors import InputError, excerpt
from solver.files import StrPath, decode, shown_path
from solver.i18n import _, number
from solver.letters import MOST_LETTERS, SHORTEST_WORD, fold, is_word
from solver.lexicon.importer.archives import unpack
from solver.lexicon.importer.cells import SAMPLE, bare, usual_in
from solver.lexicon.importer.json_lists import START, read_json
from solver.lexicon.importer.report import REASONS, ListReport, Reading, Request, Skipped
from solver.lexicon.importer.shapes import read_text

MOST_ENTRIES = 5_000_000
_CHUNK = 1 << 21
_SEPARATORS_AS_SPACES = bytes.maketrans(b',;|"', b"    ")
_FRENCH = set("abcdefghijklmnopqrstuvwxyzàâäæçéèêëîïôöœùûüÿ")
_BOOLEANS = ("VRAI", "FAUX")  # a spreadsheet puts these two in capitals


def _read(text: str, request: Request, inner_name: str) -> Reading:
    if start := START.match(text):
        return read_json(start, request)._replace(kind="json")
    return read_text(text, request, inner_name)


def _check_count(count: int, request: Request) -> None:
    if count > MOST_ENTRIES:
        said = _("{file} has too many entries: the limit is {most}")
        raise request.refusal(said, most=number(MOST_ENTRIES))


def _refuse_if_far_too_long(content: bytes, request: Request) -> None:
    """Counts on the bytes, a piece at a time: as text, such a list would not fit in memory."""
    head = decode(content[: _CHUNK // 8], request.name)[0].lstrip()
    count, is_run = -SAMPLE, head.startswith("[")
    has_objects = head.startswith(("[", "{")) and head.count("{") > 1
    with suppress(InputError):
        is_run = is_run or _read(head, request._replace(left_out={}), "").kind == "run"
    for start in range(0, len(content), _CHUNK):
        piece = content[start : start + _CHUNK].replace(b"\0", b"")
        piece = piece.translate(_SEPARATORS_AS_SPACES) if is_run else piece.translate(None, b" \t")
        count += piece.count(b"{") if has_objects else len(piece.split())
        _check_count(count, request)


def _judged(entries: list[str], request: Request, keep_capitalised: bool) -> dict[str, None]:
    """The words, folded, in the file's order, which is usually quick to sort."""
    usual = usual_in(entries)
    entries[:] = (entry if entry.isalpha() else bare(entry, usual) for entry in entries)
    lower, upper = sum(entry[0].islower() for entry in entries), sum(map(str.isupper, entries))
    # A name stands out from a list in lower case by its capital, and from one in capitals too.
    in_lower, in_upper = lower * 10 > len(entries), upper * 4 >= len(entries) * 3
    folded = fold("\n".join(entry.replace("\n", " ") for entry in entries)).split("\n")
    words: dict[str, None] = {}
    for entry, word in zip(entries, folded, strict=False):
        is_name = entry[0].isupper() and (in_lower or (in_upper and not entry.isupper()))
        if not is_word(word):
            is_compound = is_word(re.sub(r"[-'’\s]", "", word))
            request.skip("compound" if is_compound else "not_letters", entry)
        elif not SHORTEST_WORD <= len(word) <= MOST_LETTERS:
            request.skip("too_short" if len(word) < SHORTEST_WORD else "too_long", entry)
        elif is_name and not keep_capitalised and entry not in _BOOLEANS:
            request.skip("proper_noun", entry)
        elif word in words:
            request.skip("duplicate", entry)
        else:
            words[word] = None
    return words


def read_word_list(
    path: StrPath, is_french: Callable[[str], bool], column: str | None, keep_capitalised: bool
) -> tuple[Set[str], ListReport]:
    """The folded words of a file. `is_french` helps to tell which column they are in."""
    request = Request(shown_path(path), column, is_french, {})
    content, inner_name = unpack(path, request)
    if len(content) >= 2 * MOST_ENTRIES:
        _refuse_if_far_too_long(content, request)
    text, encoding = decode(content, request.name)
    del content
    kind, found, column = _read(unicodedata.normalize("NFC", text), request, inner_name)
    del text
    entries = list(islice(filter(None, map(str.strip, found)), MOST_ENTRIES + 1))
    _check_count(len(entries), request)
    words = _judged(entries, request, keep_capitalised)
    left_out = {why: request.left_out[why] for why in REASONS if why in request.left_out}
    skipped = tuple(Skipped(k, len(v), (*map(excerpt, v[:3]),)) for k, v in left_out.items())
    if not words:
        said = _("{file} holds no word that can be played").format(file=request.name)
        raise InputError(_("; ").join([said, *map(Skipped.describe, skipped)]))
    letters = set("".join(e for e in entries if not e.isascii() and e.isalpha()).lower())
    foreign = ", ".join(c.upper() for c in sorted(letters - _FRENCH) if is_word(fold(c)))
    said = _("letters that French lacks were folded, which can merge words: {letters}")
    notes = (said.format(letters=foreign),) if foreign else ()
    first = tuple(islice(words, 5))
    report = ListReport(encoding, kind, column, len(words), skipped, first, notes, left_out)
    return words.keys(), report
