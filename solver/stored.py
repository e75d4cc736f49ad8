"""What users store: plain text under a first line that names its format and version."""

import os
from collections.abc import Callable, Mapping

from solver.errors import InputError, excerpt
from solver.files import MOST_STORED_BYTES, changing, naming, read_text, write_text
from solver.i18n import _

Entry = tuple[str, str, str]
"""A line's key, its value and its comment. A line that sets nothing has "" for a key."""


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
        text = read_text(path, most=MOST_STORED_BYTES) if os.path.exists(path) else ""
        lines = text.removesuffix("\n").split("\n")
        with naming(path):
            return lines[self.is_title(lines[0]) :] if text else []

    def amend(
        self, path: str, entry_of: Callable[[str], Entry], form: str, changes: Mapping[str, str]
    ) -> set[str]:
        """Gives keys new values, "" for none, and keeps all else. Returns the keys that it held.

        `form` writes a line from its `key` and `value`.
        """
        with changing(path):
            lines, held = [self.title], set()
            for line in self.read(path):
                key, old, comment = entry_of(line)
                held.add(key)
                if (value := changes.get(key, old)) == old:
                    lines.append(line)
                elif value:
                    lines.append(form.format(key=key, value=value) + comment)
                elif comment:
                    lines.append(comment.lstrip())
            added = (key for key in changes if changes[key] and key not in held)
            lines += (form.format(key=key, value=changes[key]) for key in added)
            write_text(path, "\n".join([*lines, ""]))
        return held
