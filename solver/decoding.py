"""A user's bytes as text: chardet names the encoding, unless the user has.

chardet is offered only the encodings that it tells apart on short French texts. A file in another
one comes out garbled, and is then refused rather than read wrongly.
"""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import islice
from typing import NamedTuple

from solver.errors import InputError, excerpt
from solver.i18n import N_, _

TWICE = "utf-8-twice"
"""Our name for UTF-8 that was opened as Windows-1252, and saved as UTF-8 again."""

_DETECTED = {
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16-LE",
    "utf-16-be": "UTF-16-BE",
    "utf-32": "UTF-32",
    "utf-32-le": "UTF-32-LE",
    "utf-32-be": "UTF-32-BE",
    "cp1252": "Windows-1252",
    "iso8859-15": "Latin-9",
}
_SHOWN_AS = _DETECTED | {"mac-roman": "Mac Roman", "iso8859-1": "Latin-1"}
_NOT_TEXT = {
    "application/pdf": N_("a PDF"),
    "application/zip": N_("an archive or an office document"),
    "application/vnd.o": N_("an archive or an office document"),
    "image/": N_("an image"),
}
_DOS_END_OF_FILE = b"\x1a"

# What a wrong encoding makes of French. These are compiled only when they are used.
_TWO_SIGNS_FOR_AN_ACCENT = "Ã[\x80-\xbf€‚‡ˆ‰Š‹Ž”™›œ]|Å[\x92\x93’“]"
_LATIN_9_LIGATURE = "[¼½](?=[EIUeiu])"
_MAC_OR_DOS_ACCENT = """(?x)
    [\x80-\x9fŽžŠšƒˆ‰‡‚ÒÓ]                          # signs that French has no use for
    | [“”‘‹•™–—…·€×¶¾Ø] (?<=[A-Za-z].) (?=[A-Za-z])  # punctuation inside a word
    | [À-ÝŒŸ] (?<=[a-z].)                            # a capital after a small letter
    | [à-ÿ] (?: (?=[A-Z]) | (?<=[A-Z][A-Z].) )       # a small letter among capitals
    | Ï[a-z] | Î(?i:[bdeisu]|c[^h])                  # a Mac's œ and Œ
    | [ëï] (?<!\\w.)                                 # a Mac's Î and Ô, which start a word
"""
_FRENCH_ACCENT = "[àâçéèêëîïôùûœ](?:(?<=[a-z].)|(?=[a-z]))|[ÀÂÇÉÈÊ](?<![a-z].)"
_MOST_ACCENTS_COUNTED = 1000

_chosen: ContextVar[str | None] = ContextVar("encoding", default=None)


class EncodingError(InputError):
    """Bytes that are read only once their encoding is named. `likely` are those worth trying."""

    def __init__(self, message: str, *likely: str) -> None:
        super().__init__(message)
        self.likely = likely


class Decoded(NamedTuple):
    text: str
    """With line feeds for line ends."""
    encoding: str
    """As people name it."""


def codec_named(encoding: str) -> str:
    """Python's name for an encoding that a user has typed."""
    if encoding.lower() == TWICE:
        return TWICE
    codec_by_shown_name = {shown.lower(): codec for codec, shown in reversed(_SHOWN_AS.items())}
    codec = codec_by_shown_name.get(encoding.lower(), encoding)
    try:
        b"text".decode(codec, "replace")  # fails for codecs that give no text, such as "zip"
    except (LookupError, ValueError):
        said = _("“{name}” is not an encoding: try utf-8, windows-1252, mac-roman or cp850")
        raise InputError(said.format(name=excerpt(encoding))) from None
    return codecs.lookup(codec).name


@contextmanager
def choosing_encoding(encoding: str | None) -> Iterator[None]:
    """Within this block, users' files are in this encoding. None leaves it to chardet."""
    token = _chosen.set(None if encoding is None else codec_named(encoding))
    try:
        yield
    finally:
        _chosen.reset(token)


def chosen_encoding() -> str | None:
    return _chosen.get()


def _not_text(name: str, kind: str) -> InputError:
    said = _("{file} is {kind}, not text: save it as plain text")
    return InputError(said.format(file=name, kind=_(kind)))


def _binary(name: str) -> InputError:
    said = _("{file} looks like binary data: if it is text, name its encoding with --encoding")
    return EncodingError(said.format(file=name))


def detect(content: bytes, name: str) -> str:
    """The codec of these bytes. What is not text is refused."""
    import chardet

    offered = ["ascii", *_DETECTED]
    found = chardet.detect(
        content, max_bytes=len(content) or 1, include_encodings=offered, compat_names=False
    )
    if found["encoding"] == "ascii":
        return "utf-8"  # which includes it, and is the name that people know
    if found["encoding"] is not None:
        return found["encoding"]
    media_type = found["mime_type"] or ""
    if media_type == "image/bmp":  # told by the letters BM alone, with which a list can start
        raise _binary(name)
    for start, kind in _NOT_TEXT.items():
        if media_type.startswith(start):
            raise _not_text(name, kind)
    raise _binary(name)


def _word_at(found: re.Match[str]) -> str:
    """The garbled word, to show in a message."""
    before = found.string[max(0, found.start() - 20) : found.start()]
    after = found.string[found.start() : found.start() + 20]
    separators = r"[ \t\r\n,;]"
    return excerpt(re.split(separators, before)[-1] + re.split(separators, after)[0])


def _count(pattern: str, text: str) -> int:
    return len(list(islice(re.finditer(pattern, text), _MOST_ACCENTS_COUNTED)))


def _is_mostly_latin(text: str) -> bool:
    sample = text[:1000]
    return 2 * len(sample.encode("latin-1", "ignore")) >= len(sample)


def refuse_if_garbled(text: str, codec: str, name: str) -> None:
    """Raises if text that was read in a detected codec shows that the file is in another."""
    if text.isascii():
        return
    if codec.endswith(("-le", "-be")) and not _is_mostly_latin(text):
        raise _binary(name)  # only its zero bytes made it look like UTF-16
    has_one_byte_a_letter = not codec.startswith("utf")

    if found := re.search(_TWO_SIGNS_FOR_AN_ACCENT, text):
        if has_one_byte_a_letter:
            raise _mixed(name, text.count("\n", 0, found.start()) + 1)
        said = _("{file} was encoded twice (“{word}”): add --encoding utf-8-twice")
        raise EncodingError(said.format(file=name, word=_word_at(found)), TWICE)
    if not has_one_byte_a_letter:
        return

    # A foreign name, such as Škoda, is no reason to doubt a file that is full of French accents.
    found = re.search(_MAC_OR_DOS_ACCENT, text)
    if found and _count(_MAC_OR_DOS_ACCENT, text) >= _count(_FRENCH_ACCENT, text):
        said = _(
            "{file} seems to be in Mac Roman or CP850 (“{word}”): "
            "add --encoding mac-roman, or --encoding cp850"
        )
        raise EncodingError(
            said.format(file=name, word=_word_at(found)), "mac-roman", "cp850", "cp1252"
        )
    if found := re.search(_LATIN_9_LIGATURE, text):
        said = _("{file} seems to be in Latin-9 (“{word}”): add --encoding latin-9")
        raise EncodingError(said.format(file=name, word=_word_at(found)), "latin-9")


def _mixed(name: str, line: int) -> InputError:
    said = _(
        "{file} mixes two encodings, or is damaged, at line {line}: "
        "save it as UTF-8, or name its encoding with --encoding"
    )
    return EncodingError(said.format(file=name, line=line))


def undo_second_encoding(text: str) -> bytes:
    """The bytes that were mistaken for Windows-1252, or for Latin-1, to give this text."""
    windows = {bytes([byte]).decode("cp1252", "ignore"): byte for byte in range(0x80, 0xA0)}
    as_latin_1 = {ord(sign): byte for sign, byte in windows.items() if sign}
    return text.removeprefix("\ufeff").translate(as_latin_1).encode("latin-1")


def tidied(text: str) -> str:
    """With line feeds for line ends, and without byte-order marks or padding."""
    text = text.replace("\ufeff", "").replace("\0", "").rstrip(_DOS_END_OF_FILE.decode())
    for line_end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(line_end, "\n")
    return text


def _text_in(codec: str, content: bytes) -> str:
    if codec == TWICE:
        return undo_second_encoding(content.decode()).decode()
    return content.decode(codec)


def _line_of(error: UnicodeDecodeError | UnicodeEncodeError) -> int:
    before = error.object[: error.start]
    return 1 + (before.count("\n") if isinstance(before, str) else before.count(b"\n"))


def decode(content: bytes, name: str, encoding: str | None = None) -> Decoded:
    """The text of the file that messages call `name`. Without an `encoding`, it is detected."""
    if content.startswith(b"# lettrier "):
        return decode_stored(content, name, encoding)
    return _decode_any(content, name, encoding)


def decode_stored(content: bytes, name: str, encoding: str | None = None) -> Decoded:
    """As `decode`, for a file that Lettrier wrote, and that an editor may have saved again.

    Loading chardet takes a tenth of a second, which a file that is still UTF-8 is spared.
    """
    if encoding != TWICE and b"\0" not in content:  # UTF-16 can be valid UTF-8, but has zero bytes
        with suppress(UnicodeDecodeError):
            return Decoded(tidied(content.decode()), "UTF-8")
    return _decode_any(content, name, encoding)


def _decode_any(content: bytes, name: str, encoding: str | None) -> Decoded:
    if content.startswith(b"{\\rtf"):
        raise _not_text(name, N_("an RTF document"))
    if encoding is None:
        codec = detect(content.removesuffix(_DOS_END_OF_FILE), name)
    else:
        codec = codec_named(encoding)
    shown = _SHOWN_AS.get(codec, codec.upper())
    try:
        text = _text_in(codec, content)
    except (UnicodeDecodeError, UnicodeEncodeError) as error:
        if encoding is None:
            raise _mixed(name, _line_of(error)) from None
        said = _("{file} is not in {encoding}, at line {line}: check --encoding")
        raise InputError(said.format(file=name, encoding=shown, line=_line_of(error))) from None
    if encoding is None:
        refuse_if_garbled(text, codec, name)
    return Decoded(tidied(text), shown)
