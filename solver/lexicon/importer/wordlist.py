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
from solver.lexicon.importer.archives import unpacked
from solver.lexicon.importer.cells import SAMPLE, all_bare, is_ordered
from solver.lexicon.importer.headings import is_heading
from solver.lexicon.importer.report import REASONS, ListReport, Request, Skipped
from solver.lexicon.importer.shapes import read_text

MOST_ENTRIES = 5_000_000
_CHUNK = 1 << 21
_SEPARATORS_AS_SPACES = bytes.maketrans(b',;|"', b"    ")
_FRENCH = set("abcdefghijklmnopqrstuvwxyzàâäæçéèêëîïôöœùûüÿ")
_OPENER = re.compile(r"(?m)^[A-ZÀ-ÞŒ][a-zà-ÿœ]+")
_BOOLEANS = {"VRAI", "FAUX"}  # a spreadsheet puts these two in capitals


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
        is_run = is_run or read_text(head, request._replace(left_out={}), "").kind == "run"
    for start in range(0, len(content), _CHUNK):
        piece = content[start : start + _CHUNK].replace(b"\0", b"")
        piece = piece.translate(_SEPARATORS_AS_SPACES) if is_run else piece.translate(None, b" \t")
        count += piece.count(b"{") if has_objects else len(piece.split())
        _check_count(count, request)


def _names(entries: list[str]) -> set[str]:
    """The entries that stand out by their capital, or by being all in capitals."""
    lower, upper = sum(entry[0].islower() for entry in entries), sum(map(str.isupper, entries))
    titled = [entry for entry in entries if entry[0].isupper() and not entry.isupper()]
    names = set(titled if len(titled) <= max(lower * 3, upper / 3) else ())
    return names | set(filter(str.isupper, entries) if upper <= lower * 2 else ()) - _BOOLEANS


def _judged(entries: list[str], names: set[str], request: Request) -> dict[str, None]:
    """The words, folded, in the file's order, which is usually quick to sort."""
    folded = fold("\n".join(entry.replace("\n", " ") for entry in entries)).split("\n")
    words: dict[str, None] = {}
    for entry, word in zip(entries, folded, strict=False):
        if not is_word(word):
            is_compound = is_word(re.sub(r"[-'’\s]", "", word))
            request.skip("compound" if is_compound else "not_letters", entry)
        elif not SHORTEST_WORD <= len(word) <= MOST_LETTERS:
            request.skip("too_short" if len(word) < SHORTEST_WORD else "too_long", entry)
        elif entry in names:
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
    request = Request(shown_path(path), column, is_french, {}, [])
    content, inner_name = unpacked(path, request)
    if len(content) >= 2 * MOST_ENTRIES:
        _refuse_if_far_too_long(content, request)
    text, encoding = decode(content, request.name)
    del content
    kind, found, column = read_text(text := unicodedata.normalize("NFC", text), request, inner_name)
    openers = set(_OPENER.findall(text)) if kind == "run" else set()
    del text
    entries = list(islice(filter(None, map(str.strip, found)), MOST_ENTRIES + 1))
    _check_count(len(entries), request)
    entries[:] = all_bare(entries)
    names, in_order = set() if keep_capitalised else _names(entries), is_ordered(entries[:50])
    # An editor capitalises the first word of a sentence. A title, though, is mostly a plural.
    openers.update(entries[:1] if in_order or kind in ("table", "headwords") else ())
    spared = {name for name in names & openers if name[-1] not in "sx" and is_french(name)}
    words = _judged(entries, names - spared, request)
    left_out = {why: request.left_out[why] for why in REASONS if why in request.left_out}
    skipped = tuple(Skipped(k, len(v), (*map(excerpt, v[:3]),)) for k, v in left_out.items())
    if not words:
        said = _("{file} holds no word that can be played").format(file=request.name)
        raise InputError(_("; ").join([said, *map(Skipped.describe, skipped)]))
    notes = []
    ends = filter(is_heading, () if in_order else (entries[0], entries[-1]))
    if doubtful := sorted(words.keys() & map(fold, (*spared, *ends, *request.doubtful))):
        said = _("kept, but perhaps a title, a name or the end of a definition: {words}")
        notes.append(said.format(words=excerpt(", ".join(doubtful))))
    letters = set("".join(e for e in entries if not e.isascii() and e.isalpha()).lower())
    if foreign := ", ".join(c.upper() for c in sorted(letters - _FRENCH) if is_word(fold(c))):
        said = _("letters that French lacks were folded, which can merge words: {letters}")
        notes.append(said.format(letters=foreign))
    told = encoding, kind, column, len(words), skipped, tuple(islice(words, 5)), tuple(notes)
    return words.keys(), ListReport(*told, left_out)
