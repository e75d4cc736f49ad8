"""Reading users' files however they were saved, and writing files that are never half written."""

import codecs
import errno
import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from solver.errors import ChangedError, InputError, LettrierError, excerpt
from solver.folders import locked
from solver.i18n import N_, _, number

StrPath = str | os.PathLike[str]

MOST_STORED_BYTES = 250_000_000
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
_RARER_ENCODINGS = {"iso8859_15": "Latin-9", "mac_roman": "Mac Roman", "cp850": "CP850"}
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


def wide_encoding(content: bytes) -> str | None:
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
    pieces = []
    for telling in (b"[\x80-\xff]", b"[\xbc\xbd]"):  # Latin-9 differs by its œ, which is rare
        start = found.start() if (found := re.search(telling, content)) else len(content)
        pieces.append(content[max(0, start - 2) : start + _SAMPLE] if found else b"")
    sample = b"\n".join(pieces).decode(encoding, "replace")
    lower = "(?<![A-Z]{2})[éèêàâçîôûùœëï](?:(?<=[a-z].)|(?=[a-z]))"
    upper = "(?<![a-z])(?!ÎU|Ï[a-z])[ÉÈÊÀÂÇÎÔÛÙŒËÏ]"  # these two are a Mac's Œ and œ
    upper += "(?:(?<=[A-Z].)(?![a-z])|(?=[A-Z])|(?<![A-Z].)(?=[a-z]))"
    return len(re.findall(f"{lower}|{upper}", sample))


def _narrow_text(content: bytes) -> tuple[str, str]:
    with suppress(UnicodeDecodeError):
        return content.decode("utf-8-sig"), "UTF-8"
    # Files joined end to end can mix UTF-8 with Windows-1252: each byte is read as what it is.
    text = content.decode("utf-8-sig", "surrogateescape")
    mixed = any(letter in text for letter in "éèêçœÉ")
    windows = _windows_characters()
    if mixed:
        return text.translate({0xDC00 + b: c for b, c in windows.items()}), "UTF-8 + Windows-1252"
    likeliest = max(("cp1252", *_RARER_ENCODINGS), key=lambda name: _frenchness(content, name))
    if likeliest != "cp1252":
        return content.decode(likeliest), _RARER_ENCODINGS[likeliest]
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
    if encoding := wide_encoding(content):
        text = content.decode(encoding, "replace")
    else:
        text, encoding = _narrow_text(content)
    if "\0" in text and any(chr(control) in text for control in range(1, 9)):
        raise _not_text(name, N_("binary data"))
    text = text.replace("\0", "").rstrip("\x1a")  # padding, and the end-of-file mark of DOS
    if "Ã" in text or "Å" in text:  # maybe UTF-8 that was opened as Windows-1252, and saved again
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


@contextmanager
def changing(path: StrPath) -> Iterator[str]:
    """Holds off other writers, making the folder if need be. Gives the file's real path."""
    target = os.path.realpath(path)
    try:
        os.makedirs(os.path.dirname(target), exist_ok=True)
        with locked(os.path.dirname(target)):
            yield target
    except OSError as error:
        raise cannot_write(path, error) from None


def _remove_drafts(folder: str, name: str) -> None:
    """A draft is written under its folder's lock, so any that the holder finds is a dead one."""
    for entry in os.scandir(folder):
        with suppress(OSError):
            # 1.0.0 named a draft after its file, and took no lock: only age tells that it is dead.
            older = re.fullmatch(rf"{re.escape(name)}\.[0-9a-f]{{8}}\.unfinished", entry.name)
            is_stale = older and time.time() - entry.stat().st_mtime > 600
            if is_stale or re.fullmatch(r"lettrier-[0-9a-f]{16}\.unfinished", entry.name):
                os.remove(entry)


def write_atomically(
    path: StrPath,
    chunks: Iterable[bytes | memoryview],
    trial: Callable[[str], object] = str,
    *,
    private: bool = False,
) -> None:
    """Readers see the old file or the new, whole. Links are kept; so are permissions, unless it
    is `private`, and for its owner alone.

    `trial` is given the finished draft's path: if it fails, the old file stays.
    """
    with changing(path) as target:
        folder, name = os.path.split(target)
        with suppress(OSError):
            _remove_drafts(folder, name)
        draft = os.path.join(folder, f"lettrier-{os.urandom(8).hex()}.unfinished")
        try:
            opener = partial(os.open, mode=0o600 if private else 0o666)
            with open(draft, "xb", opener=opener) as file:
                file.writelines(chunks)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                os.chmod(draft, 0o600 if private else os.stat(target).st_mode)
            trial(draft)
            os.replace(draft, target)
        finally:
            with suppress(OSError):
                os.remove(draft)


def write_text(path: StrPath, text: str, *, over: str | None = None) -> None:
    """Writes UTF-8 atomically; with `over`, only if the file still holds that text.

    `over` is what was last read or written, and "" for a file that was missing or blank.
    """
    with changing(path) as target:
        if over is not None:
            held = read_text(target, most=MOST_STORED_BYTES) if os.path.exists(target) else ""
            if held not in (over, _as_read_back(over)) and (held.strip() or over.strip()):
                said = _("{file} was changed by something else meanwhile: nothing was written")
                raise ChangedError(said.format(file=shown_path(path)))
        write_atomically(path, [text.encode(errors="replace")])


def _as_read_back(text: str) -> str:
    return decode(text.encode(errors="replace"), "")[0]
