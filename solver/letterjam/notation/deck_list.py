"""A deck as people type it, or as a spreadsheet saves it."""

import re
from collections import Counter

from solver.errors import InputError, excerpt
from solver.i18n import _, number
from solver.letters import fold
from solver.session.comments import split_comment
from solver.stored import StoredFormat

MOST_CHARACTERS = 20_000
MOST_COPIES = 99
_MOST_DIGITS = 9  # of a count that is read: a longer one is too large anyway
_FORMAT = StoredFormat("deck", 1)
# The x of `A x 4`, the zeros of `4.0`, and a dash or a bullet that is no minus sign.
_TIMES = re.compile(r"(?<=[A-Z])\s*x\s*(?=\d)|(?<=\d)\s*x\s*(?=[A-Z])")
_NO_DECIMALS = re.compile(r"(?<=\d)(?:\.0+|,0+(?![\d,]))(?!\d)")
_DASH = re.compile(r"(?<!\S)[-–—•](?!\S)|(?<=[A-Z])-(?=\d)|(?<=\d)-(?=[A-Z])")
_TOKEN = re.compile(r"""[A-Z]+|[0-9]+(?:\.[0-9]+)?|[^\s,;:=|×"'“”‘’()\[\]{}]""")
_NOT_A_LETTER = ("JOKER", "JOKERS", "WILD", "*", "TOTAL", "SEP")
_SHORTEST_SPELLED_OUT = 20  # fewer letters in a row are rather a title, or a name mistyped


def _is_letter(token: str) -> bool:
    return len(token) == 1 and "A" <= token <= "Z"


def _is_count(token: str) -> bool:
    return token.isascii() and token.isdigit()


def _is_cards(token: str) -> bool:
    """AAAA, or a whole deck spelled out."""
    return _is_letter(token[0]) and (len(set(token)) == 1 or len(token) >= _SHORTEST_SPELLED_OUT)


def _is_remark(token: str) -> bool:
    return token.isalpha() and len(token) > 2 and not _is_cards(token)


def _is_meant_as_cards(tokens: list[str]) -> bool:
    """Whether a line that cannot be read is a slip ("B deux", "QU 2") rather than a title."""
    words = [token for token in tokens if token.isalpha() and len(token) > 1]
    two_letters = len(tokens) == 2 and len(tokens[0]) == 2 and _is_count(tokens[1])
    return two_letters or (len(words) < 2 and any(map(_is_letter, tokens[:2])))


def _unreadable(line: str) -> InputError:
    template = _("cannot read the deck at “{text}”: write each letter with its count, as in A4 B2")
    return InputError(template.format(text=excerpt(line.strip())))


def _tokens(line: str) -> list[str]:
    text, _comment = split_comment(line)
    text = fold(_TIMES.sub(" ", text))
    text = _NO_DECIMALS.sub("", _DASH.sub(" ", text))
    return _TOKEN.findall(text)


def _without_remark(tokens: list[str]) -> list[str]:
    """`A 4 cartes` is `A 4`."""
    has_a_count = len(tokens) > 1 and _is_letter(tokens[0]) and _is_count(tokens[1])
    if has_a_count and all(map(_is_remark, tokens[2:])):
        return tokens[:2]
    return tokens


def _rows(text: str) -> list[tuple[str, list[str]]]:
    """Each line that lists cards, with its tokens. Titles may come before, and notes after."""
    rows: list[tuple[str, list[str]]] = []
    note = None
    for line in text.splitlines():
        tokens = _tokens(line)
        if not tokens or (tokens[0] in _NOT_A_LETTER and len(tokens) <= 2):
            continue
        tokens = _without_remark(tokens)
        if all(_is_cards(token) or _is_count(token) for token in tokens):
            if note:
                raise _unreadable(note)
            rows.append((line, tokens))
        elif _is_meant_as_cards(tokens):
            raise _unreadable(line)
        elif rows:
            note = note or line
    return rows


def _pairs(rows: list[tuple[str, list[str]]]) -> list[tuple[str, str]]:
    """Each letter with its count: from a row of letters over a row of counts, or side by side."""
    if len(rows) == 2 and len(rows[0][1]) == len(rows[1][1]):
        (_line, letters), (_line, counts) = rows
        if all(map(_is_letter, letters)) and all(map(_is_count, counts)):
            return list(zip(letters, counts, strict=True))
    pairs = []
    for line, tokens in rows:
        if len(tokens) % 2:
            raise _unreadable(line)
        for pair in zip(tokens[::2], tokens[1::2], strict=True):
            count, letter = sorted(pair)  # digits sort before letters
            if not _is_letter(letter) or not _is_count(count):
                raise _unreadable(line)
            pairs.append((letter, count))
    return pairs


def counts_in(text: str) -> dict[str, int]:
    """How many cards each letter has."""
    if len(text) > MOST_CHARACTERS:
        template = _("the deck is too long: the limit is {most} characters")
        raise InputError(template.format(most=number(MOST_CHARACTERS)))
    _FORMAT.is_title(text.lstrip().partition("\n")[0])  # refuses a later version
    rows = _rows(text)
    tokens = [token for _line, found in rows for token in found]
    counts: dict[str, int] = {}
    if any(map(_is_count, tokens)):
        for letter, count in _pairs(rows):
            if letter in counts:
                raise InputError(_("the deck lists {letter} twice").format(letter=letter))
            counts[letter] = int(count.lstrip("0")[:_MOST_DIGITS] or 0)
    else:
        counts = Counter("".join(tokens))
        if max(counts.values(), default=0) == 1:  # the letters, without their column of counts
            raise _unreadable(rows[0][0])
    if not any(counts.values()):
        template = _("“{text}” is no deck: give default, english, or cards such as A4 B2 C3")
        raise InputError(template.format(text=excerpt(" ".join(text.split()))))
    commonest = max(counts, key=counts.__getitem__)
    if counts[commonest] > MOST_COPIES:
        template = _("the deck has too many {letter}: the limit is {most} of a letter")
        raise InputError(template.format(letter=commonest, most=MOST_COPIES))
    return counts
