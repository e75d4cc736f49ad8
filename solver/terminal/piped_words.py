"""Words from standard input, as they come: a list of any length takes little memory."""

import codecs
import sys
from collections.abc import Iterator
from itertools import chain

from solver import decoding
from solver.errors import InputError
from solver.files import cannot_read
from solver.i18n import _
from solver.lexicon.verdicts.verdict import read_entry
from solver.terminal import show

_BLOCK = 1 << 16
_SEPARATORS = str.maketrans(',;"', "   ")


def _chunks() -> Iterator[bytes]:
    """Whatever has arrived."""
    read = sys.stdin.buffer.read1  # type: ignore[union-attr]
    try:
        while chunk := read(_BLOCK):
            yield chunk
            sys.stdout.flush()  # the other end may be waiting for its answers
    except BrokenPipeError:
        raise
    except OSError as error:
        raise cannot_read("-", error) from None


def _decoded(chunks: Iterator[bytes], codec: str) -> Iterator[str]:
    """A byte that cannot be decoded spoils only its own word, which is then reported."""
    try:
        if codec == decoding.TWICE:
            texts = codecs.iterdecode(chunks, "utf-8")
            chunks = map(decoding.undo_second_encoding, texts)
            codec = "utf-8"
        yield from codecs.iterdecode(chunks, codec, "replace")
    except UnicodeError:
        said = _("the input is not in {encoding}: check --encoding")
        raise InputError(said.format(encoding=decoding.chosen_encoding())) from None


def _detected(chunks: Iterator[bytes]) -> Iterator[str]:
    """A stream has no whole to look at: its first chunk that is not ASCII tells its encoding."""
    for chunk in chunks:
        if chunk.isascii() and b"\0" not in chunk:
            yield chunk.decode()
            continue
        if not chunk[-1:].isascii():  # it may end in the middle of a letter
            chunk += next(chunks, b"")
        codec = decoding.detect(chunk, "-")
        for text in _decoded(chain([chunk], chunks), codec):
            decoding.refuse_if_garbled(text, codec, "-")
            yield text


def _blocks() -> Iterator[str]:
    """Whole lines. Only a very long one is cut, and then between two words if it can be."""
    codec = decoding.chosen_encoding()
    rest = ""
    for text in _decoded(_chunks(), codec) if codec else _detected(_chunks()):
        rest += text
        # A carriage return at the very end may be the first half of a line end.
        end = max(rest.rfind("\n"), rest.rfind("\r", 0, -1)) + 1
        if not end and len(rest) > _BLOCK:
            if "#" in rest:
                rest = rest[: rest.index("#") + 1]  # the comment itself is of no use
                continue
            end = max(map(rest.rfind, " \t,;")) + 1 or len(rest)
        if end:
            yield rest[:end]
            rest = rest[end:]
    yield rest


class PipedWords:
    """The entries to judge. One that cannot be read is reported, counted and passed over."""

    def __init__(self) -> None:
        self.unread = 0

    def __iter__(self) -> Iterator[str]:
        first = 1
        for block in _blocks():
            lines = decoding.tidied(block).translate(_SEPARATORS).split("\n")
            for number, line in enumerate(lines, first):
                for word in line.partition("#")[0].split():
                    try:
                        yield read_entry(word)
                    except InputError as error:
                        self._report(number, error)
            first += len(lines) - 1

    def _report(self, line: int, error: InputError) -> None:
        self.unread += 1
        sys.stdout.flush()
        show.error(_("input line {line}: {reason}").format(line=line, reason=error))
