"""Where a lexicon's words come from: the shipped data, an imported list, or any list file."""

import os
import stat

from solver.errors import InputError, excerpt
from solver.files import StrPath, cannot_read
from solver.folders import data_folder
from solver.i18n import _
from solver.lexicon.index import store

SHIPPED = "fr"
_PACKAGE = os.path.abspath(os.path.join(__file__, "..", "..", ".."))
SHIPPED_FOLDER = os.path.join(_PACKAGE, "dictionaries")
if not os.path.isdir(SHIPPED_FOLDER):  # a checkout keeps it beside the package
    SHIPPED_FOLDER = os.path.join(os.path.dirname(_PACKAGE), "dictionaries")


def is_name(name: str) -> bool:
    """Whether this can name an imported lexicon: never a path, nor one of Windows's devices."""
    device = name.lower().rstrip("0123456789") in ("con", "prn", "aux", "nul", "com", "lpt")
    plain = name.replace("-", "").replace("_", "").isalnum()
    return plain and name[0].isalnum() and len(name) <= 40 and not device


def installed_path(name: str) -> str:
    return os.path.join(data_folder(), "lexicons", f"{name.lower()}.txt")


def installed_names() -> list[str]:
    folder = os.path.dirname(installed_path(SHIPPED))
    files = os.listdir(folder) if os.path.isdir(folder) else []
    return sorted(file[:-4] for file in files if file.endswith(".txt") and is_name(file[:-4]))


def _shipped_fingerprint() -> str:
    archives = ("words.txt.gz", "frequencies.tsv.gz")
    parts = [store.gzip_fingerprint(os.path.join(SHIPPED_FOLDER, name)) for name in archives]
    with open(os.path.join(SHIPPED_FOLDER, "offensive.txt"), "rb") as file:
        parts.append(f"{int.from_bytes(file.read()) % ((1 << 61) - 1):x}")
    return "-".join(parts)


class Source:
    """A lexicon's origin. Making one checks that it exists, and reads nothing."""

    def __init__(self, name_or_path: StrPath, *, importing: bool = False) -> None:
        self.name = os.fspath(name_or_path)
        self.path: str | None = None
        self.is_installed = False
        named = isinstance(name_or_path, str) and is_name(name_or_path)
        if named and self.name.lower() == SHIPPED:
            self.name = SHIPPED
        elif named and (importing or os.path.isfile(installed_path(self.name))):
            self.name = self.name.lower()
            self.path, self.is_installed = installed_path(self.name), True
        elif named and not os.path.exists(self.name):
            raise InputError(
                _("no lexicon or file is named “{name}”: see “lettrier dict list”").format(
                    name=excerpt(self.name)
                )
            )
        else:
            self.path = os.path.expanduser(self.name)
            self._status(self.path)

    @staticmethod
    def _status(path: str) -> os.stat_result:
        try:
            return os.stat(path)
        except OSError as error:
            raise cannot_read(path, error) from None

    @property
    def cache_key(self) -> str | None:
        """The name of its cache file; none for a pipe, which can be read only once."""
        if self.path is None:
            return SHIPPED
        if not self.is_installed and not stat.S_ISREG(self._status(self.path).st_mode):
            return None
        import zlib

        return f"list-{zlib.crc32(os.fsencode(os.path.abspath(self.path))):08x}"

    def load(self, draft: str | None = None) -> store.Image:
        """Its compiled form, from the cache unless the source has changed.

        `draft` is a file that is about to be renamed as this imported lexicon.
        """
        fingerprint = _shipped_fingerprint()  # other lists borrow its grammar
        if path := draft or self.path:
            status = self._status(path)
            changed = 0 if self.is_installed else status.st_ctime_ns  # which a renaming changes
            fingerprint += f" {status.st_size} {status.st_mtime_ns} {changed} {status.st_ino}"
        return store.load(self.cache_key, fingerprint, lambda: self._compile(path))

    def _compile(self, path: str | None) -> store.Sections:
        from solver.lexicon.index import plain, shipped
        from solver.lexicon.user import shelf

        if path is None:
            return shipped.compile_shipped()
        if self.is_installed:
            return plain.compile_list(shelf.stored_words(path))
        return plain.compile_file(path)
