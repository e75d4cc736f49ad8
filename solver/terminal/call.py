"""One run of a command: its settings, its lexicon, and the way its result goes out."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from solver.errors import printable
from solver.i18n import N_, _, number
from solver.settings import habits
from solver.terminal import show

if TYPE_CHECKING:
    from solver.lexicon.api import Lexicon

Item = TypeVar("Item")

SCREENFUL = 15
_SETTING_NAMES = {
    "lexicon": N_("lexicon: {value}"),
    "rules": N_("rules: {value}"),
    "vocabulary": N_("vocabulary: {value}"),
    "engine": N_("engine: {value}"),
}


class Call:
    def __init__(
        self, options: dict[str, Any], defaults: dict[str, str], uses_lexicon: bool
    ) -> None:
        self.json: bool = options["json"]
        self.limit: int | None = options["limit"]
        typed = options["lexicon"]
        self.other_lexicons: tuple[str, ...] = typed[1:] if isinstance(typed, tuple) else ()
        if isinstance(typed, tuple):
            options["lexicon"] = typed[0] if typed else None
        self._options = options
        self._defaults = {"lexicon": "fr", **defaults, "engine": "auto"} if uses_lexicon else {}
        self._chosen = habits({key: options[key] for key in self._defaults})
        self._settings = self._defaults | self._chosen
        self.rules = self._settings.get("rules", "any")
        self.vocabulary = self._settings.get("vocabulary", "all")
        self.engine = self._settings.get("engine", "auto")

    def was_typed(self, setting: str) -> bool:
        """Whether it is on the command line, rather than a habit."""
        return self._options.get(setting) is not None

    def was_chosen(self, setting: str) -> bool:
        """Whether an option, a variable or `config` gave this setting."""
        return setting in self._chosen

    def override(self, **settings: str) -> None:
        """Replaces settings, as a saved game does. Call it before the lexicon is first used."""
        self._settings.update(settings)
        self.rules = self._settings.get("rules", self.rules)
        self.vocabulary = self._settings.get("vocabulary", self.vocabulary)

    @cached_property
    def lexicon(self) -> "Lexicon":
        """Loaded at its first search, so that bad input is refused before any wait."""
        from solver.lexicon.api import Lexicon

        lexicon = Lexicon(self._settings["lexicon"], self.engine)
        self._settings["lexicon"] = lexicon.name
        return lexicon

    def most(self, screenful: int = SCREENFUL, under_json: int = 0) -> int:
        """How many items --limit allows; 0 for all."""
        return self.limit if self.limit is not None else under_json if self.json else screenful

    def limited(
        self, items: Sequence[Item], screenful: int = SCREENFUL, under_json: int = 0
    ) -> Sequence[Item]:
        return items[: self.most(screenful, under_json) or None]

    def print_json(self, result: Mapping[str, object]) -> None:
        """The result, after the settings that it depends on. The engine never changes a byte."""
        import json

        settings = {key: value for key, value in self._settings.items() if key != "engine"}
        sys.stdout.write(json.dumps({**settings, **result}) + "\n")

    def unusual_settings(self) -> str:
        """The settings that are not this command's defaults, on one line; or nothing."""
        return " · ".join(
            _(_SETTING_NAMES[key]).format(value=printable(self._settings[key]))
            for key, default in self._defaults.items()
            if self._settings[key] != default
        )

    @staticmethod
    def more(count: int) -> str:
        """The line that ends a list cut short."""
        said = _("and {count} more (--limit 0 shows all)").format(count=number(count))
        return show.paint(said, "dim")

    def print(self, lines: Iterable[str], more: int = 0) -> None:
        """The result as text, then how many items were left out, and any unusual setting."""
        lines = [*lines, self.more(more)] if more > 0 else list(lines)
        if unusual := self.unusual_settings():
            lines.append(show.paint(f"({unusual})", "dim"))
        show.lines(lines)
