"""What users store: plain text under a first line that names its format and version."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from solver.errors import InputError, LettrierError, excerpt
from solver.files import cannot_write, naming, read_text, write_text
from solver.folders import data_folder
from solver.i18n import _

_MOST_BYTES = 250_000_000


def title_of(line: str) -> tuple[str, str] | None:
    """The kind and version that a line such as `# lettrier jarnac 1` names."""
    words = line.lower().strip(' \t,;"').lstrip("#").split()
    if "#" in line and len(words) in (3, 4) and words[0] == "lettrier" and words[-1][0].isdigit():
        return " ".join(words[1:-1]), words[-1]
    return None


class StoredFormat:
    """Files that start with `# lettrier KIND VERSION`."""

    def __init__(self, kind: str, version: int) -> None:
        self.kind = kind
        self.version = version
        self.title = f"# lettrier {kind} {version}"

    def is_title(self, line: str) -> bool:
        """Whether the line names this format. One that names a later version of it is refused."""
        kind, version = title_of(line) or ("", "")
        if kind == self.kind and version != str(self.version):
            said = _("this is in format {version}, which needs a newer Lettrier")
            raise InputError(said.format(version=excerpt(version)))
        return kind == self.kind

    def read(self, path: str) -> list[str]:
        """The lines under the title, which a file written in an editor may lack."""
        if not os.path.exists(path):
            return []
        lines = read_text(path, most=_MOST_BYTES).rstrip("\n").split("\n")
        with naming(path):
            return lines[self.is_title(lines[0]) :]

    def write(self, path: str, lines: Iterable[str]) -> None:
        write_text(path, "\n".join([self.title, *lines, ""]))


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
