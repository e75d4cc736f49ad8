"""What users store: plain text under a first line that names its format and version."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from solver.errors import InputError, LettrierError, excerpt
from solver.files import cannot_write, naming, read_text, write_text
from solver.folders import data_folder
from solver.i18n import _

_MOST_BYTES = 250_000_000


def check_version(found: str, version: int) -> None:
    """Refuses a file in a format that is not this release's."""
    if found != str(version):
        raise InputError(
            _("this is in format {version}, which needs a newer Lettrier").format(
                version=excerpt(found)
            )
        )


class StoredFormat:
    """Files that start with `# lettrier KIND VERSION`."""

    def __init__(self, kind: str, version: int) -> None:
        self.title = f"# lettrier {kind} "
        self.version = version

    def read(self, path: str) -> list[str]:
        """The lines under the first one; none if there is no file."""
        if not os.path.exists(path):
            return []
        first, *lines = read_text(path, most=_MOST_BYTES).rstrip("\n").split("\n")
        if not first.startswith(self.title):  # written from scratch in an editor
            return [first, *lines]
        with naming(path):
            check_version(first.removeprefix(self.title).strip().partition(" ")[0], self.version)
        return lines

    def write(self, path: str, lines: Iterable[str]) -> None:
        write_text(path, "\n".join([f"{self.title}{self.version}", *lines, ""]))


@contextmanager
def locked() -> Iterator[None]:
    """Holds off other commands while the data folder is read, changed and written back."""
    from filelock import FileLock, Timeout

    folder = data_folder()
    lock = FileLock(os.path.join(folder, ".lock"))
    try:
        os.makedirs(folder, exist_ok=True)
        lock.acquire(timeout=60)
    except Timeout:
        raise LettrierError(_("another command is writing Lettrier's data: try again")) from None
    except OSError as error:
        raise cannot_write(folder, error) from None
    try:
        yield
    finally:
        lock.release()
