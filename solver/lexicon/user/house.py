"""House words: those that a table allows or bans, whatever the lexicon."""

import os
from collections.abc import Iterable

from solver.errors import InputError, excerpt
from solver.files import shown_path
from solver.folders import data_folder
from solver.i18n import _
from solver.letters import MOST_LETTERS, SHORTEST_WORD, fold, is_word, read_word
from solver.stored import StoredFormat, locked

_FORMAT = StoredFormat("house words", 1)

edits = 0
"""How many times this process has changed them, so that open lexicons follow at once."""


def house_path() -> str:
    return os.path.join(data_folder(), "house-words.txt")


def house_stamp() -> object:
    """Differs whenever the house words may have changed."""
    try:
        status = os.stat(house_path())
    except OSError:
        return edits
    return edits, status.st_mtime_ns, status.st_size, status.st_ino


def house_words() -> dict[str, bool]:
    """Each house word: True if it is allowed, False if it is banned."""
    words = {}
    for line in _FORMAT.read(house_path()):
        verb, *rest = fold(line).split() or ["#"]
        if verb.startswith("#"):
            continue
        word = " ".join(rest)
        fits = is_word(word) and SHORTEST_WORD <= len(word) <= MOST_LETTERS
        if verb not in ("ALLOW", "BAN") or not fits:
            raise InputError(
                _("edit {file}: “{text}” should be “allow WORD” or “ban WORD”").format(
                    file=shown_path(house_path()), text=excerpt(line)
                )
            )
        words[word] = verb == "ALLOW"
    return words


def _change(typed: Iterable[str], allowed: bool | None) -> list[str]:
    global edits
    words = list(dict.fromkeys(map(read_word, [typed] if isinstance(typed, str) else typed)))
    for word in words:
        if len(word) < SHORTEST_WORD:
            raise InputError(
                _("{word} is too short: a word has at least 2 letters").format(word=word)
            )
    with locked():
        house = house_words()
        if allowed is None:
            words = [word for word in words if house.pop(word, None) is not None]
        else:
            house.update(dict.fromkeys(words, allowed))
        lines = (f"{'allow' if house[word] else 'ban'} {word}" for word in sorted(house))
        _FORMAT.write(house_path(), lines)
        edits += 1
    return words


def allow_words(words: Iterable[str]) -> list[str]:
    """Makes these words playable in every lexicon. Returns them, folded."""
    return _change(words, True)


def ban_words(words: Iterable[str]) -> list[str]:
    """Makes these words unplayable in every lexicon. Returns them, folded."""
    return _change(words, False)


def forget_words(words: Iterable[str]) -> list[str]:
    """Leaves these words to the lexicon again. Returns those that were house words."""
    return _change(words, None)
