"""Words from standard input, as they come: a list of any length takes little memory."""

import codecs
import sys
from collections.abc import Iterator

from solver.errors import InputError
from solver.files import cannot_read, decode, wide_encoding
from solver.i18n import _
from solver.lexicon.verdicts.verdict import read_entry
from solver.terminal import show

_BLOCK = 1 << 16
_SEPARATORS = str.maketrans(',;"', "   ")


def _chunks() -> Iterator[bytes]:
    """Whatever has arrived, with UTF-16 and UTF-32 turned into UTF-8."""
    read = sys.stdin.buffer.read1  # type: ignore[union-attr]
    try:
        chunk = read(_BLOCK)
        wide = wide_encoding(chunk)
        decoder = codecs.getincrementaldecoder(wide)("replace") if wide else None
        while chunk:
            yield decoder.decode(chunk).encode() if decoder else chunk
            sys.stdout.flush()  # the other end may be waiting for its answers
            chunk = read(_BLOCK)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise cannot_read("-", error) from None


def _blocks() -> Iterator[bytes]:
    """Whole lines. Only a very long one is cut, and then between two words if it can be."""
    rest = b""
    for chunk in _chunks():
        rest += chunk
        end = max(rest.rfind(b"\n"), rest.rfind(b"\r", 0, -1)) + 1
        if not end and len(rest) > _BLOCK:
            if b"#" in rest:
                rest = rest[: rest.index(b"#") + 1]
                continue
            end = max(map(rest.rfind, b" \t,;")) + 1 or len(rest)
        if end:
            yield rest[:end]
            rest = rest[end:]
    yield rest


def _texts() -> Iterator[str]:
    """An old encoding is told by its accents, so the first guess holds for the shorter blocks."""
    old = None
    for block in _blocks():
        text, encoding = decode(block.decode(old).encode() if old else block, "-")
        old = encoding if encoding in ("CP850", "Mac Roman") else old
        yield text


class PipedWords:
    """The entries to judge. One that cannot be read is reported, counted and passed over."""

    def __init__(self) -> None:
        self.unread = 0

    def __iter__(self) -> Iterator[str]:
        first = 1
        for text in _texts():
            for number, line in enumerate(text.translate(_SEPARATORS).split("\n"), first):
                for word in line.partition("#")[0].split():
                    try:
                        yield read_entry(word)
                    except InputError as error:
                        self.unread += 1
                        sys.stdout.flush()
                        said = _("input line {line}: {reason}")
                        show.error(said.format(line=number, reason=error))
            first = number
