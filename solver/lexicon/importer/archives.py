"""The bytes of a word list, out of any archive, and never more of them than the limit."""

import bz2
import gzip
import io
import lzma
import os
import zipfile
import zlib
from io import BufferedIOBase
from typing import IO

from solver.errors import AmbiguousError, InputError, excerpt
from solver.files import StrPath, cannot_read, shown_path
from solver.i18n import _

MOST_BYTES = 200_000_000
_CHUNK = 1 << 22
_ARCHIVE_ERRORS = (zlib.error, lzma.LZMAError, zipfile.BadZipFile)
_NOT_LISTS = ("readme", "lisez", "licen", "copying", "credits", "__macosx", ".")


def _too_large(name: str) -> InputError:
    return InputError(
        _("{file} is too large: the limit is 200 MB, after decompression").format(file=name)
    )


def _bounded(stream: IO[bytes] | BufferedIOBase, name: str) -> bytes:
    content = io.BytesIO()
    while chunk := stream.read(_CHUNK):
        if content.tell() + len(chunk) > MOST_BYTES:
            raise _too_large(name)
        content.write(chunk)
    return content.getvalue()


def _only_list(archive: zipfile.ZipFile, name: str) -> str:
    """The one member of a zip file that could be a word list."""
    members = [member for member in archive.namelist() if not member.endswith("/")]
    if {"[Content_Types].xml", "mimetype"} & set(members):
        raise InputError(
            _("{file} is an office document: save it as CSV or plain text").format(file=name)
        )
    lists = [m for m in members if not os.path.basename(m).lower().startswith(_NOT_LISTS)]
    if not lists:
        raise InputError(_("{file} holds no word list").format(file=name))
    hunspell = [member for member in lists if member.endswith(".dic")]
    if hunspell and any(member.endswith(".aff") for member in lists):
        return hunspell[0]  # so that it is refused for what it is
    if len(lists) > 1:
        raise AmbiguousError(
            _("{file} holds several files ({members}): unzip it, and give the word list").format(
                file=name, members=excerpt(", ".join(lists), 80)
            )
        )
    return lists[0]


def _unpacked(content: bytes, name: str, inner: str) -> tuple[bytes, str]:
    packed = io.BytesIO(content)
    if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        with zipfile.ZipFile(packed) as archive:
            member = _only_list(archive, name)
            if archive.getinfo(member).compress_type not in (0, zipfile.ZIP_DEFLATED):
                # zipfile expands the other methods whole, whatever size is asked for.
                raise InputError(
                    _("{file} is compressed in a rare way: unzip it").format(file=name)
                )
            with archive.open(member) as stream:
                return _bounded(stream, name), member
    if content.startswith(b"\x1f\x8b"):
        return _bounded(gzip.GzipFile(fileobj=packed), name), inner.removesuffix(".gz")
    if content.startswith(b"\xfd7zXZ\0"):
        return _bounded(lzma.LZMAFile(packed), name), inner.removesuffix(".xz")
    if content.startswith(b"BZh") and content[4:10] == b"1AY&SY":
        return _bounded(bz2.BZ2File(packed), name), inner.removesuffix(".bz2")
    return content, inner


def unpack(path: StrPath) -> tuple[bytes, str]:
    """A list's bytes, and the name that it has once unpacked, in lower case."""
    name = shown_path(path)
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            if os.fstat(file.fileno()).st_size > MOST_BYTES:
                raise _too_large(name)
            content = _bounded(file, name)
    except OSError as error:
        raise cannot_read(path, error) from None
    try:
        content, inner = _unpacked(content, name, os.fspath(path).lower())
    except InputError:
        raise
    except (OSError, EOFError, RuntimeError, ValueError, *_ARCHIVE_ERRORS):
        raise InputError(
            _("{file} is an archive that is damaged, cut short or locked").format(file=name)
        ) from None
    if content[257:263] in (b"ustar\0", b"ustar ") and b"\0" in content[:257]:
        raise InputError(_("{file} is a tar archive: extract the word list").format(file=name))
    return content, inner.lower()
