"""What users store: plain text under a first line that names its format and version."""

import os
from collections.abc import Callable, Mapping

from solver.errors import InputError, excerpt
from solver.files import changing, naming, read_stored, write_text
from solver.i18n import _

Entry = tuple[str, str, str]
"""A line's key, its value and its comment. A line that sets nothing has "" for a key."""


def title_of(line: str) -> tuple[str, str] | None:
    """The kind and version that a line such as `# lettrier jarnac 1` names."""
    if "#" not in line:
        return None
    # A spreadsheet may have quoted the line, and padded it with empty cells.
    words = line.lower().strip(' \t,;"').lstrip("#").split()
    if len(words) not in (3, 4):
        return None
    program, *kind, version = words
    if program != "lettrier" or not version[0].isdigit():
        return None
    return " ".join(kind), version


class StoredFormat:
    """Files that start with `# lettrier KIND VERSION`.

    They are written in `version`, and read in any version from 1 up to it.
    """

    def __init__(self, kind: str, version: int) -> None:
        self.kind = kind
        self.version = version
        self.title = f"# lettrier {kind} {version}"

    def version_of(self, line: str) -> int | None:
        """The version that a title names, or None if the line is not this format's title.

        A version later than ours is refused.
        """
        kind, version = title_of(line) or ("", "")
        if kind != self.kind:
            return None
        known = [str(number) for number in range(1, self.version + 1)]
        if version not in known:
            said = _("this is in format {version}, which needs a newer Lettrier")
            raise InputError(said.format(version=excerpt(version)))
        return int(version)

    def is_title(self, line: str) -> bool:
        """Whether the line names this format. One that names a later version of it is refused."""
        return self.version_of(line) is not None

    def read_with_version(self, path: str) -> tuple[int, list[str]]:
        """The file's version, and the lines under its title.

        A file written in an editor may lack the title, and is then taken for version 1.
        """
        text = read_stored(path) if os.path.exists(path) else ""
        if not text:
            return self.version, []
        lines = text.removesuffix("\n").split("\n")
        with naming(path):
            version = self.version_of(lines[0])
        if version is None:
            return 1, lines
        return version, lines[1:]

    def read(self, path: str) -> list[str]:
        """The lines under the title, for a reader to whom every version is the same."""
        _version, lines = self.read_with_version(path)
        return lines

    def amend(
        self, path: str, entry_of: Callable[[str], Entry], form: str, changes: Mapping[str, str]
    ) -> set[str]:
        """Gives keys new values, and keeps every other line. Returns the keys that the file had.

        A value of "" removes its key. `form` writes a line from its `key` and `value`. The file
        gets today's title, so the lines of older versions must still mean the same in this one.
        """
        with changing(path):
            lines = [self.title]
            held = set()
            for line in self.read(path):
                key, old, comment = entry_of(line)
                held.add(key)
                value = changes.get(key, old)
                if value == old:
                    lines.append(line)
                elif value:
                    lines.append(form.format(key=key, value=value) + comment)
                elif comment:
                    lines.append(comment.lstrip())
            for key, value in changes.items():
                if value and key not in held:
                    lines.append(form.format(key=key, value=value))
            write_text(path, "\n".join(lines) + "\n")
        return held
