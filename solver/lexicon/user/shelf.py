"""The lexicons that users import: kept as plain words, apart from the cache and from their file."""

import os
from typing import TYPE_CHECKING, NamedTuple

from solver.errors import InputError, excerpt
from solver.files import StrPath, changing, write_atomically
from solver.i18n import _
from solver.lexicon.index import store
from solver.lexicon.index.sources import (
    SHIPPED,
    installed_names,
    installed_path,
    is_name,
    load_shipped,
)
from solver.lexicon.user.source import FORMAT, ORIGIN, Source, cache_key, read_imported, read_list
from solver.settings import stored_settings

if TYPE_CHECKING:
    from solver.lexicon.importer.report import ListReport

_LONGEST_ORIGIN = 100  # the characters of the file's name that are kept, to be shown in a listing


class NameTakenError(InputError):
    """An import that would replace other words, and was not told to."""


class Installed(NamedTuple):
    """A lexicon that can be opened by name.

    `origin` is the name of the file that it came from, or None for the shipped lexicon.
    """

    name: str
    words: int
    origin: str | None


def _path_for(name: str) -> str:
    if name.lower() == SHIPPED:
        raise InputError(_("“fr” is the lexicon that comes with Lettrier, and cannot be changed"))
    if not is_name(name):
        raise InputError(
            _("“{name}” cannot name a lexicon: use up to 40 letters, digits, - and _").format(
                name=excerpt(name)
            )
        )
    return installed_path(name)


def add_lexicon(
    name: str,
    file: StrPath,
    *,
    column: str | int | None = None,
    keep_capitalised: bool = False,
    replace: bool = False,
    dry_run: bool = False,
    encoding: str | None = None,
) -> "ListReport":
    """Imports a word list under a name, and compiles it.

    `column` is a number from 1, a heading, "all" or "line". If other words are stored under that
    name, the import is refused unless `replace` is true; they are then kept until the new ones are
    compiled. `dry_run` gives the report, and stores nothing. `encoding` is needed only for a file
    that is not in UTF-8, UTF-16, UTF-32, Windows-1252 or Latin-9.
    """
    path = _path_for(name)
    asked = None if column is None else str(column)
    found, report = read_list(
        file, column=asked, keep_capitalised=keep_capitalised, encoding=encoding
    )
    if dry_run:
        return report
    words = sorted(found)
    del found
    with changing(path):
        if not replace and os.path.exists(path) and read_imported(path).words != words:
            raise NameTakenError(_("there is already a lexicon named “{name}”").format(name=name))
        origin = ORIGIN + excerpt(os.path.basename(file), _LONGEST_ORIGIN)
        content = "\n".join([FORMAT.title, origin, *words, ""]).encode()
        del words
        write_atomically(path, [content], trial=Source(name, importing=True).load)
    return report


def remove_lexicon(name: str) -> None:
    """Deletes an imported lexicon."""
    path = _path_for(name)
    with changing(path):
        if not os.path.isfile(path):
            raise InputError(_("no imported lexicon is named “{name}”").format(name=name))
        if stored_settings().get("lexicon", "").lower() == name.lower():
            raise InputError(
                _("“{name}” is in use: first run “lettrier config lexicon --unset”").format(
                    name=name
                )
            )
        os.remove(path)
    store.discard(cache_key(path))


def list_lexicons() -> list[Installed]:
    """Lists the lexicons that can be opened by name: the shipped one, then the imported ones."""
    found = [Installed(SHIPPED, words=len(load_shipped()["flags"]), origin=None)]
    for name in installed_names():
        words, origin = read_imported(installed_path(name))
        found.append(Installed(name, words=len(words), origin=origin))
    return found
