"""The lexicons that users import: kept as plain words, apart from the cache and from their file."""

import os
from typing import TYPE_CHECKING, NamedTuple

from solver.errors import InputError, excerpt
from solver.files import StrPath, changing, shown_path, write_atomically
from solver.i18n import _
from solver.letters import MOST_LETTERS, SHORTEST_WORD, fold, is_word
from solver.lexicon.index import store
from solver.lexicon.index.sources import SHIPPED, Source, installed_names, installed_path, is_name
from solver.settings import stored_settings
from solver.stored import StoredFormat

if TYPE_CHECKING:
    from solver.lexicon.importer.wordlist import ListReport

_FORMAT = StoredFormat("lexicon", 1)
_ORIGIN = "# from "


class Installed(NamedTuple):
    """A lexicon that can be opened by name. `origin` is its file's name; None if it is shipped."""

    name: str
    words: int
    origin: str | None


def _stored(path: str) -> tuple[list[str], str]:
    lines = _FORMAT.read(path)
    origin = next((line[len(_ORIGIN) :] for line in lines[:3] if line.startswith(_ORIGIN)), "")
    return [line for line in lines if line.strip() and line[0] != "#"], origin


def stored_words(path: str) -> list[str]:
    """An imported lexicon's words. It may have been edited by hand."""
    words = [word.strip() for word in fold("\n".join(_stored(path)[0])).split("\n")]
    for word in words:
        if not is_word(word) or not SHORTEST_WORD <= len(word) <= MOST_LETTERS:
            raise InputError(
                _("{file}: “{text}” is not a word of 2 to 32 letters").format(
                    file=shown_path(path), text=excerpt(word)
                )
            )
    return words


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
) -> "ListReport":
    """Imports a word list under a name, and compiles it.

    `column` is a number from 1, a heading, or "all". Other words already stored under that name
    are lost only with `replace`, and only once the new ones are compiled.
    """
    from solver.lexicon.index.plain import read_list

    path = _path_for(name)
    asked = None if column is None else str(column)
    found, report = read_list(file, column=asked, keep_capitalised=keep_capitalised)
    words = sorted(found)
    del found
    with changing(path):
        if not replace and os.path.exists(path) and _stored(path)[0] != words:
            raise InputError(
                _("there is already a lexicon named “{name}”: --replace replaces it").format(
                    name=name
                )
            )
        origin = _ORIGIN + excerpt(os.path.basename(file), 100)
        content = "\n".join([_FORMAT.title, origin, *words, ""]).encode()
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
        key = Source(name).cache_key
        os.remove(path)
    store.discard(key)


def list_lexicons() -> list[Installed]:
    """The shipped lexicon, then the imported ones."""
    found = [Installed(SHIPPED, len(Source(SHIPPED).load().sections["flags"]), None)]
    for name in installed_names():
        words, origin = _stored(installed_path(name))
        found.append(Installed(name, len(words), origin))
    return found
