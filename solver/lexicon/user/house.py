"""House words: those that a table allows or bans, whatever the lexicon."""

import os
from collections.abc import Iterable

from solver.errors import InputError, excerpt
from solver.files import shown_path
from solver.folders import data_folder
from solver.i18n import _
from solver.letters import MOST_LETTERS, SHORTEST_WORD, fold, is_word, read_word
from solver.stored import Entry, StoredFormat

_FORMAT = StoredFormat("house words", 1)

edits = 0
"""How many times this process has changed them, so that open lexicons follow at once."""


def house_path() -> str:
    return os.path.join(data_folder(), "house-words.txt")


def house_stamp() -> object:
    """A value that differs whenever the house words may have changed."""
    try:
        status = os.stat(house_path())
    except OSError:
        return edits
    return edits, status.st_mtime_ns, status.st_size, status.st_ino


def _entry(line: str) -> Entry:
    """A line's word, its verb and its comment. A line with no word is all comment."""
    instruction = line.partition("#")[0].rstrip()
    parts = fold(instruction).split()
    if not parts:
        return "", "", line
    verb, word = parts[0].lower(), " ".join(parts[1:])
    fits = is_word(word) and SHORTEST_WORD <= len(word) <= MOST_LETTERS
    if verb not in ("allow", "ban") or not fits:
        template = _("edit {file}: “{text}” should be “allow WORD” or “ban WORD”")
        raise InputError(template.format(file=shown_path(house_path()), text=excerpt(line)))
    return word, verb, line[len(instruction) :]


def house_words() -> dict[str, bool]:
    """Returns the words that the table has ruled on, with True if allowed and False if banned."""
    entries = map(_entry, _FORMAT.read(house_path()))
    return {word: verb == "allow" for word, verb, _comment in entries if word}


def read_house_word(text: str) -> str:
    word = read_word(text)
    if len(word) < SHORTEST_WORD:
        raise InputError(_("{word} is too short: a word has at least 2 letters").format(word=word))
    return word


def _change(typed: Iterable[str], verb: str) -> list[str]:
    """Stores a verb for each word, or forgets the words if it is "". Returns those concerned."""
    global edits
    if isinstance(typed, str):
        typed = [typed]
    words = list(dict.fromkeys(read_house_word(text) for text in typed))
    held = _FORMAT.amend(house_path(), _entry, "{value} {key}", dict.fromkeys(words, verb))
    edits += 1
    if verb:
        return words
    return [word for word in words if word in held]


def allow_words(words: Iterable[str]) -> list[str]:
    """Makes these words playable in every lexicon, and returns them in plain capitals."""
    return _change(words, "allow")


def ban_words(words: Iterable[str]) -> list[str]:
    """Makes these words unplayable in every lexicon, and returns them in plain capitals."""
    return _change(words, "ban")


def forget_words(words: Iterable[str]) -> list[str]:
    """Lets the lexicon decide on these words again, and returns those that were house words."""
    return _change(words, "")
