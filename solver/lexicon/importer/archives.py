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


def _bounded(stream: IO[bytes] | io.BufferedIOBase, request: Request) -> bytes:
    if len(content := stream.read(MOST_BYTES + 1)) > MOST_BYTES:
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
    lists = [m for m in lists if m.endswith(".aff")][:1] or lists  # to be refused as Hunspell's
    if len(lists) > 1:
        said = _("{file} holds several files ({members}): unzip it, and give the word list")
        raise AmbiguousError(said.format(file=request.name, members=excerpt(", ".join(lists), 80)))
    if archive.getinfo(lists[0]).compress_type not in (0, zipfile.ZIP_DEFLATED):
        # zipfile expands the other methods whole, whatever size is asked for.
        raise request.refusal(_("{file} is compressed in a rare way: unzip it"))
    return _bounded(archive.open(lists[0]), request), lists[0]


def unpacked(path: StrPath, request: Request) -> tuple[bytes, str]:
    """A list's bytes, and the name that it has once unpacked, in lower case."""
    name = os.fspath(path)
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            content = _bounded(file, request)
    except OSError as error:
        raise cannot_read(path, error) from None
    try:
        if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            content, name = _unzipped(zipfile.ZipFile(io.BytesIO(content)), request)
        elif content.startswith((b"\x1f\x8b", b"\xfd7zXZ\0")) or content[4:10] == b"1AY&SY":
            method = {0x1F: gzip, 0xFD: lzma}.get(content[0], bz2)
            content = _bounded(method.open(io.BytesIO(content)), request)
            name = os.path.splitext(name)[0]
    except InputError:
        raise
    except _DAMAGE:
        said = _("{file} is an archive that is damaged, cut short or locked")
        raise request.refusal(said) from None
    if content[257:263] in (b"ustar\0", b"ustar ") and b"\0" in content[:257]:
        raise request.refusal(_("{file} is a tar archive: extract the word list"))
    return content, name.lower()
