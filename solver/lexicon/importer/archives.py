"""The bytes of a word list, out of any archive, and never more of them than the limit."""

import bz2
import gzip
import io
import lzma
import os
import zipfile
import zlib
from typing import IO, NamedTuple

from solver.errors import AmbiguousError, InputError, excerpt
from solver.files import StrPath, cannot_read
from solver.i18n import _
from solver.lexicon.importer.report import Request

MOST_BYTES = 200_000_000
_READ_AT_ONCE = 1 << 20
_WORKBOOK = "xl/workbook.xml"
_OLD_OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # .xls and .doc, and an .xlsx that has a password
_NOT_LISTS = ("readme", "lisez", "licen", "copying", "credits", "__macosx", ".")
_DAMAGE = (OSError, EOFError, RuntimeError, ValueError, zlib.error, lzma.LZMAError, zipfile.error)
_MOST_SHOWN_OF_MEMBERS = 80  # characters, so that the message stays one line
# zipfile expands the other methods whole, whatever size is asked for.
_BOUNDED_ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_TAR_SIGNATURES = (b"ustar\0", b"ustar ")
_TAR_SIGNATURE_AT = 257


class Unpacked(NamedTuple):
    content: bytes
    name: str  # the one that it has once unpacked, in lower case
    is_workbook: bool = False


def check_size(size: int, request: Request) -> None:
    if size > MOST_BYTES:
        raise request.refusal(_("{file} is too large: the limit is 200 MB, after decompression"))


def _bounded(stream: IO[bytes] | io.BufferedIOBase, request: Request) -> bytes:
    """Read in pieces: Python sets aside all that is asked for, which a phone would never free."""
    content = io.BytesIO()
    while piece := stream.read(_READ_AT_ONCE):
        content.write(piece)
        check_size(content.tell(), request)
    return content.getvalue()


def _check_method(member: zipfile.ZipInfo, request: Request) -> None:
    if member.compress_type not in _BOUNDED_ZIP_METHODS:
        raise request.refusal(_("{file} is compressed in a rare way: unzip it"))


def _is_workbook(content: bytes, request: Request) -> bool:
    """Whether it is an Excel file. One that would unpack to more than the limit is refused."""
    if not content.startswith(_ZIP_SIGNATURES):
        return False
    archive = zipfile.ZipFile(io.BytesIO(content))
    if _WORKBOOK not in archive.namelist():
        return False
    check_size(sum(member.file_size for member in archive.infolist()), request)
    for member in archive.infolist():
        _check_method(member, request)
        # openpyxl reads some members whole, so a size that is untrue must fail here, by checksum.
        with archive.open(member) as stream:
            while stream.read(_READ_AT_ONCE):
                pass
    return True


def _office_document(request: Request) -> InputError:
    return request.refusal(_("{file} is an office document: save it as .xlsx, CSV or plain text"))


def _unzipped(archive: zipfile.ZipFile, request: Request) -> tuple[bytes, str]:
    """The one member that could be a word list."""
    members = [member for member in archive.namelist() if not member.endswith("/")]
    if {"[Content_Types].xml", "mimetype"} & set(members):
        raise _office_document(request)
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
    _check_method(archive.getinfo(member), request)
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


def unpacked(path: StrPath, request: Request) -> Unpacked:
    """A list's bytes. A workbook is an archive too, and is left whole."""
    name = os.fspath(path)
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            content = _bounded(file, request)
    except OSError as error:
        raise cannot_read(path, error) from None
    try:
        if _is_workbook(content, request):
            return Unpacked(content, name.lower(), is_workbook=True)
        if content.startswith(_ZIP_SIGNATURES):
            content, name = _unzipped(zipfile.ZipFile(io.BytesIO(content)), request)
        elif stream := _decompressing(content):
            content = _bounded(stream, request)
            name = os.path.splitext(name)[0]
        is_workbook = _is_workbook(content, request)
    except InputError:
        raise
    except _DAMAGE:
        said = _("{file} is an archive that is damaged, cut short or locked")
        raise request.refusal(said) from None
    if _is_tar(content):
        raise request.refusal(_("{file} is a tar archive: extract the word list"))
    if content.startswith(_OLD_OFFICE_SIGNATURE):
        raise _office_document(request)
    return Unpacked(content, name.lower(), is_workbook)
