"""A table's habits, read from an option, then the environment, then what was stored."""

import os
import re
from collections.abc import Iterable
from typing import Literal, TypeVar, get_args

from solver.errors import InputError, excerpt
from solver.files import shown_path
from solver.folders import data_folder
from solver.i18n import LANGUAGES, _, current_language
from solver.letters import fold
from solver.stored import Entry, StoredFormat

Rules = Literal["any", "jarnac", "competition"]
Vocabulary = Literal["everyday", "known", "sure", "all"]
EngineMode = Literal["auto", "compiled", "interpreted"]
Choice = TypeVar("Choice", bound=str)

RULES: tuple[Rules, ...] = get_args(Rules)
VOCABULARIES: tuple[Vocabulary, ...] = get_args(Vocabulary)
ENGINES: tuple[EngineMode, ...] = get_args(EngineMode)
CHOICES: dict[str, tuple[str, ...]] = {
    "lang": LANGUAGES,
    "lexicon": (),  # any name or path
    "engine": ENGINES,
    "rules": RULES,
    "vocabulary": VOCABULARIES,
    "family": ("yes", "no"),
}
# Any of these may be typed in place of the English, and the first is the one that is shown.
_IN_FRENCH = {
    "any": ("libre", "tout", "tous"),
    "competition": ("compétition",),
    "all": ("tout", "tous"),
    "sure": ("sûr", "sûrs"),
    "known": ("connu", "connus"),
    "everyday": ("courant", "courants"),
    "yes": ("oui", "on", "true", "1"),
    "no": ("non", "off", "false", "0"),
    "compiled": ("compilé",),
    "interpreted": ("interprété",),
    "beginner": ("débutant",),
    "casual": ("amateur",),
    "strong": ("confirmé", "fort"),
    "tell": ("annonce",),
    "hint": ("indice",),
    "silent": ("muet",),
    "whether": ("si",),
    "where": ("où",),
    "readable": ("lisible",),
    "players": ("joueurs",),
    "deduced": ("trouvées",),
    "classic": ("classique",),
    "white": ("blanc", "blancs"),
    "black": ("noir", "noirs"),
    "facile": ("facile", "easy"),
    "difficile": ("difficile", "hard"),
    "both": ("deux",),
    "one": ("une", "un"),
    "whole": ("entier",),
    "part": ("bout", "partie"),
    # The keys of `lettrier config`.
    "lang": ("langue",),
    "lexicon": ("liste",),
    "engine": ("calcul",),
    "rules": ("règles",),
    "vocabulary": ("vocabulaire",),
    "family": ("famille",),
    # What a refusal says that a choice was for.
    "colour": ("couleur",),
    "crossing": ("croisement",),
    "spelling": ("orthographe",),
    "level": ("niveau",),
    "turn": ("tour",),
}
_FORMAT = StoredFormat("settings", 1)


def choice_named(typed: str, choices: Iterable[Choice]) -> Choice | None:
    """The choice that is typed, in any case, with any accents, or in French."""
    folded = fold(typed).strip()
    for choice in choices:
        if choice == folded.lower() or folded in map(fold, _IN_FRENCH.get(choice, ())):
            return choice
    return None


def choice_name(choice: str) -> str:
    """A choice as it is shown, in the current language. That name can be typed back."""
    if current_language() == "fr" and choice in _IN_FRENCH:
        return _IN_FRENCH[choice][0]
    return choice


def one_of(value: str, choices: tuple[Choice, ...], origin: str) -> Choice:
    """The choice that the value names. `origin` says where the value came from."""
    if value in choices:
        return choices[choices.index(value)]
    if choice := choice_named(value, choices):
        return choice
    said = _("{origin}: “{value}” is not one of {choices}")
    names = ", ".join(map(choice_name, choices))
    raise InputError(said.format(origin=choice_name(origin), value=excerpt(value), choices=names))


def checked(key: str, value: str, origin: str | None = None) -> str:
    return one_of(value, CHOICES[key], origin or key) if CHOICES[key] else value


def settings_path() -> str:
    return os.path.join(data_folder(), "settings.txt")


def _entry(line: str) -> Entry:
    """A line's key, its value and its comment."""
    words = line.strip().split(maxsplit=1)
    if not words or words[0].startswith("#"):
        return "", "", line
    key = words[0].lower()
    value = words[1] if len(words) > 1 else ""
    # A file's name may hold a #, so after one a comment needs spaces around its sign.
    mark = re.search(r"\s+#(\s|$)" if key == "lexicon" else r"\s*#", value)
    if not mark or os.path.exists(value):
        return key, value, ""
    return key, value[: mark.start()], value[mark.start() :]


def stored_settings() -> dict[str, str]:
    """Returns the defaults that `lettrier config` or `store_setting` has stored."""
    entries = map(_entry, _FORMAT.read(settings_path()))
    return {key: value for key, value, _comment in entries if key}


def store_setting(key: str, value: str | None) -> None:
    """Stores a default for the command line. A `value` of None restores Lettrier's own default."""
    key = one_of(key, tuple(CHOICES), "config")
    if value is not None and not (value := checked(key, value)).isprintable():
        raise InputError(_("“{text}” cannot be stored on one line").format(text=excerpt(value)))
    _FORMAT.amend(settings_path(), _entry, "{key} {value}", {key: value or ""})


def habits(options: dict[str, str | bool | None]) -> dict[str, str | bool]:
    """The value of each of these settings that an option, a variable or the stored file gives."""
    stored = stored_settings()
    found: dict[str, str | bool] = {}
    for key, option in options.items():
        variable = f"LETTRIER_{key.upper()}"
        if isinstance(option, bool):
            found[key] = option
        elif option is not None:
            found[key] = checked(key, option, f"--{key}")
        elif value := os.environ.get(variable):
            found[key] = checked(key, value, variable)
        elif value := stored.get(key):
            found[key] = checked(key, value, f"{shown_path(settings_path())}, {key}")
    if isinstance(switch := found.get("family"), str):
        found["family"] = switch == "yes"
    return found
