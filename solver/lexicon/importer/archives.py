"""The bytes of a word list, out of any archive, and never more of them than the limit."""

import bz2
import gzip
import io
import lzma
import os
import zipfile
import zlib
from typing import IO

from solver.errors import AmbiguousError, InputError, excerpt
from solver.files import StrPath, cannot_read
from solver.i18n import _
from solver.lexicon.importer.report import Request

MOST_BYTES = 200_000_000
_NOT_LISTS = ("readme", "lisez", "licen", "copying", "credits", "__macosx", ".")
_DAMAGE = (OSError, EOFError, RuntimeError, ValueError, zlib.error, lzma.LZMAError, zipfile.error)
_MOST_SHOWN_OF_MEMBERS = 80  # characters, so that the message stays one line
# zipfile expands the other methods whole, whatever size is asked for.
_BOUNDED_ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_TAR_SIGNATURES = (b"ustar\0", b"ustar ")
_TAR_SIGNATURE_AT = 257


def _bounded(stream: IO[bytes] | io.BufferedIOBase, request: Request) -> bytes:
    content = stream.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise request.refusal(_("{file} is too large: the limit is 200 MB, after decompression"))
    return content


def _unzipped(archive: zipfile.ZipFile, request: Request) -> tuple[bytes, str]:
    """The one member that could be a word list."""
    members = [member for member in archive.namelist() if not member.endswith("/")]
    if {"[Content_Types].xml", "mimetype"} & set(members):
        raise request.refusal(_("{file} is an office document: save it as CSV or plain text"))
    lists = [m for m in members if not os.path.basename(m).lower().startswith(_NOT_LISTS)]
    if not lists:
        raise request.refusal(_("{file} holds no word list"))
    affix_files = [member for member in lists if member.endswith(".aff")]
    if affix_files:
        lists = affix_files[:1]  # it will be refused as Hunspell's
    if len(lists) > 1:
        template = _("{file} holds several files ({members}): unzip it, and give the word list")
        shown = excerpt(", ".join(lists), _MOST_SHOWN_OF_MEMBERS)
        raise AmbiguousError(template.format(file=request.name, members=shown))
    [member] = lists
    if archive.getinfo(member).compress_type not in _BOUNDED_ZIP_METHODS:
        raise request.refusal(_("{file} is compressed in a rare way: unzip it"))
    return _bounded(archive.open(member), request), member


def _decompressing(content: bytes) -> io.BufferedIOBase | None:
    """A stream of what the content holds, if its first bytes are those of gzip, xz or bzip2."""
    if content.startswith(b"\x1f\x8b"):
        return gzip.open(io.BytesIO(content))
    if content.startswith(b"\xfd7zXZ\0"):
        return lzma.open(io.BytesIO(content))
    if content.startswith(b"1AY&SY", len(b"BZh9")):  # its first block: "BZh" could start a text
        return bz2.open(io.BytesIO(content))
    return None


def _is_tar(content: bytes) -> bool:
    has_padded_name = b"\0" in content[:_TAR_SIGNATURE_AT]
    return has_padded_name and content.startswith(_TAR_SIGNATURES, _TAR_SIGNATURE_AT)


def unpacked(path: StrPath, request: Request) -> tuple[bytes, str]:
    """A list's bytes, and the name that it has once unpacked, in lower case."""
    name = os.fspath(path)
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            content = _bounded(file, request)
    except OSError as error:
        raise cannot_read(path, error) from None
    try:
        if content.startswith(_ZIP_SIGNATURES):
            content, name = _unzipped(zipfile.ZipFile(io.BytesIO(content)), request)
        elif stream := _decompressing(content):
            content = _bounded(stream, request)
            name = os.path.splitext(name)[0]
    except InputError:
        raise
    except _DAMAGE:
        said = _("{file} is an archive that is damaged, cut short or locked")
        raise request.refusal(said) from None
    if _is_tar(content):
        raise request.refusal(_("{file} is a tar archive: extract the word list"))
    return content, name.lower()
