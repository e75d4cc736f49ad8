"""Reading users' files however they were saved, and writing files that are never half written."""

import codecs
import errno
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from solver.errors import InputError, LettrierError, excerpt
from solver.i18n import N_, _, number

StrPath = str | os.PathLike[str]

UNFINISHED = ".unfinished"
_CAUSES = {
    errno.ENOENT: N_("no such file or folder"),
    errno.ENOTDIR: N_("part of its path is not a folder"),
    errno.EISDIR: N_("it is a folder"),
    errno.EACCES: N_("permission denied"),
    errno.EROFS: N_("the disk is read-only"),
    errno.ENOSPC: N_("the disk is full"),
}
_NOT_TEXT = (
    ((b"%PDF-",), N_("a PDF")),
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"), N_("an image")),
    ((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"), N_("an archive or an office document")),
    ((b"{\\rtf",), N_("an RTF document")),
)
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
)
_SAMPLE = 1 << 16


def shown_path(path: StrPath) -> str:
    return excerpt(os.fspath(path), 200)


@contextmanager
def naming(path: StrPath) -> Iterator[None]:
    """Puts a file's name before any complaint about its content."""
    try:
        yield
    except InputError as error:
        raise type(error)(_("{file}: {why}").format(file=shown_path(path), why=error)) from None


def _cause(error: OSError) -> str:
    return _(_CAUSES[error.errno]) if error.errno in _CAUSES else error.strerror or str(error)


def cannot_read(path: StrPath, error: OSError) -> InputError:
    return InputError(
        _("cannot read {file}: {cause}").format(file=shown_path(path), cause=_cause(error))
    )


def cannot_write(path: StrPath, error: OSError) -> LettrierError:
    return LettrierError(
        _("cannot write {file}: {cause}").format(file=shown_path(path), cause=_cause(error))
    )


def _not_text(name: str, kind: str) -> InputError:
    return InputError(
        _("{file} is {kind}, not text: save it as plain text").format(file=name, kind=_(kind))
    )


def _wide_encoding(content: bytes) -> str | None:
    """UTF-16 or UTF-32, by its mark or by the zero bytes that Latin letters leave."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    sample = content[:_SAMPLE]
    for start, encoding in ((1, "UTF-16-LE"), (0, "UTF-16-BE")):
        if sample[start::2].count(0) > len(sample) * 0.3 and 0 not in sample[1 - start :: 2]:
            return encoding
    return None


def _windows_characters() -> dict[int, str]:
    return {b: bytes([b]).decode("cp1252", "ignore") or chr(b) for b in range(0x80, 0x100)}


def _frenchness(content: bytes, encoding: str) -> int:
    """How many accented letters, so read, are French ones beside a letter of their own case."""
    import re

    start = next(re.finditer(b"[\x80-\xff]", content)).start()
    sample = content[max(0, start - 1) : start + _SAMPLE].decode(encoding, "replace")
    lower = "(?<![A-Z]{2})[éèêàâçîôûùœëï](?:(?<=[a-z].)|(?=[a-z]))"
    upper = "(?<![a-z])(?!ÎU)[ÉÈÊÀÂÇÎÔÛÙŒËÏ](?:(?<=[A-Z].)(?![a-z])|(?=[A-Z])|(?<![A-Z].)(?=[a-z]))"
    return len(re.findall(f"{lower}|{upper}", sample))


def _narrow_text(content: bytes) -> tuple[str, str]:
    with suppress(UnicodeDecodeError):
        return content.decode("utf-8-sig"), "UTF-8"
    # Files joined end to end can mix UTF-8 with Windows-1252: each byte is read as what it is.
    text = content.decode("utf-8-sig", "surrogateescape")
    mixed = "é" in text or "É" in text
    windows = _windows_characters()
    if mixed:
        return text.translate({0xDC00 + b: c for b, c in windows.items()}), "UTF-8 + Windows-1252"
    likeliest = max(("cp1252", "mac_roman", "cp850"), key=lambda name: _frenchness(content, name))
    if likeliest != "cp1252":
        return content.decode(likeliest), "CP850" if likeliest == "cp850" else "Mac Roman"
    if any(b in content for b in range(0x80, 0xA0)):
        return content.decode("latin-1").translate(windows), "Windows-1252"
    return content.decode("latin-1"), "Latin-1"


def decode(content: bytes, name: str) -> tuple[str, str]:
    """The text, with line feeds for line ends, and the name of the encoding that it was in."""
    for starts, kind in _NOT_TEXT:
        if content.startswith(starts):
            raise _not_text(name, kind)
    if content[8:12] in (b"WEBP", b"heic", b"avif") and not content[:8].isalpha():
        raise _not_text(name, N_("an image"))
    if encoding := _wide_encoding(content):
        text = content.decode(encoding, "replace")
    else:
        text, encoding = _narrow_text(content)
    if "\0" in text and any(chr(control) in text for control in range(1, 9)):
        raise _not_text(name, N_("binary data"))
    text = text.replace("\0", "").rstrip("\x1a")  # padding, and the end-of-file mark of DOS
    if "Ã©" in text or "Ã‰" in text:  # UTF-8 that was opened as Windows-1252, and saved again
        as_bytes = {ord(c): b for b, c in _windows_characters().items()}
        with suppress(UnicodeError):
            text = text.removeprefix("\ufeff").translate(as_bytes).encode("latin-1").decode()
    # Windows-1252 converted as if it were Latin-1 leaves control characters for œ, Œ and ’.
    repairs = (("\x9c", "œ"), ("\x8c", "Œ"), ("\x92", "’"), ("\ufeff", ""))
    for found, meant in (*repairs, ("\r\r\n", "\n"), ("\r\n", "\n"), ("\r", "\n")):
        text = text.replace(found, meant)
    return text, encoding


def read_text(path: StrPath, *, most: int = 1_000_000) -> str:
    """A user's text file of at most `most` bytes, in any usual encoding; "-" is standard input."""
    try:
        if path == "-":
            content = sys.stdin.buffer.read(most + 1)
        else:
            with open(path, "rb") as file:
                content = file.read(most + 1)
    except OSError as error:
        raise cannot_read(path, error) from None
    if len(content) > most:
        raise InputError(
            _("{file} is too large: the limit is {most} bytes").format(
                file=shown_path(path), most=number(most)
            )
        )
    return decode(content, shown_path(path))[0]


def write_atomically(path: StrPath, chunks: Iterable[bytes | memoryview]) -> None:
    """Readers see the old file or the new, whole. Links and permissions are kept."""
    target = os.path.realpath(path)
    draft = f"{target}.{os.urandom(4).hex()}{UNFINISHED}"
    try:
        with open(draft, "xb") as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            os.chmod(draft, os.stat(target).st_mode)
        os.replace(draft, target)
    except OSError as error:
        raise cannot_write(path, error) from None
    finally:
        with suppress(OSError):
            os.remove(draft)


def write_text(path: StrPath, text: str) -> None:
    """Writes UTF-8 atomically, making the folder if need be."""
    try:
        os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from None
    write_atomically(path, [text.encode(errors="replace")])
