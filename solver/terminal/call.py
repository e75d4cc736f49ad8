"""One run of a command: its settings, its lexicon, and the way its result goes out."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from solver.errors import printable
from solver.files import read_text
from solver.i18n import N_, _, number
from solver.options import Option
from solver.settings import choice_name, habits
from solver.terminal import show

if TYPE_CHECKING:
    from solver.lexicon.api import Lexicon

Item = TypeVar("Item")

SCREENFUL = 15
_SETTING_NAMES = {
    "lexicon": N_("lexicon: {value}"),
    "rules": N_("rules: {value}"),
    "vocabulary": N_("vocabulary: {value}"),
    "family": N_("family words"),
    "engine": N_("engine: {value}"),
}


def shown_setting(key: str, value: str) -> str:
    """A choice is shown in the current language. A lexicon's name is the user's own text."""
    return printable(value if key == "lexicon" else choice_name(value))


class Call:
    """`typed` has what is on the command line. `asked` has a value for each declared option."""

    def __init__(
        self, values: dict[str, Any], options: Sequence[Option], uses_lexicon: bool
    ) -> None:
        self.json: bool = values["json"]
        self.limit: int | None = values["limit"]
        self.other_lexicons: tuple[str, ...] = ()
        named = values["lexicon"]
        if isinstance(named, tuple):  # this command lets --lexicon be repeated
            values["lexicon"] = named[0] if named else None
            self.other_lexicons = named[1:]
        for option in options:
            if option.joiner:
                values[option.name] = option.joiner.join(values[option.name]) or None
            if option.document and values[option.name] is not None:
                values[option.name] = read_text(values[option.name])
        self.typed = {name: value for name, value in values.items() if value is not None}
        defaults = {option.name: option.default for option in options if option.is_habit}
        self._defaults = {"lexicon": "fr", **defaults, "engine": "auto"} if uses_lexicon else {}
        self.chosen = habits({key: values[key] for key in self._defaults})
        self.settings: dict[str, Any] = self._defaults | self.chosen
        """The habits in force. A saved game replaces some, before the lexicon is first used."""
        known = self.typed | self.settings
        self.asked: dict[str, Any] = {o.name: known.get(o.name, o.unset) for o in options}

    @property
    def typed_options(self) -> dict[str, Any]:
        return {name: value for name, value in self.typed.items() if name in self.asked}

    @property
    def chosen_habits(self) -> dict[str, str | bool]:
        """Of the declared options, those habits that the user has typed or stored."""
        return {name: value for name, value in self.chosen.items() if name in self.asked}

    @cached_property
    def lexicon(self) -> "Lexicon":
        """Loaded at its first search, so that bad input is refused before any wait."""
        from solver.lexicon.api import Lexicon

        if not self.settings:  # a game without words is given one that it never opens
            return Lexicon()
        lexicon = Lexicon(self.settings["lexicon"], self.settings["engine"])
        self.settings["lexicon"] = lexicon.name
        return lexicon

    def most(self, screenful: int = SCREENFUL, under_json: int = 0) -> int:
        """How many items --limit allows; 0 for all."""
        if self.limit is not None:
            return self.limit
        return under_json if self.json else screenful

    def limited(
        self, items: Sequence[Item], screenful: int = SCREENFUL, under_json: int = 0
    ) -> Sequence[Item]:
        return items[: self.most(screenful, under_json) or None]

    def print_json(self, result: Mapping[str, object]) -> None:
        """The result, after the settings that it depends on. The engine never changes a byte."""
        sys.stdout.write(self._json(result) + "\n")

    def print_json_list(self, key: str, items: Iterable[object], **rest: object) -> None:
        """As `print_json({**rest, key: items})`, an item at a time. No item, no output."""
        import json

        head, opening, tail = self._json({**rest, key: []}).rpartition(f'"{key}": [')
        started = False
        for item in items:
            before = ", " if started else head + opening
            sys.stdout.write(before + json.dumps(item))
            started = True
        sys.stdout.write(f"{tail}\n" if started else "")

    def _json(self, result: Mapping[str, object]) -> str:
        import json

        settings = {key: value for key, value in self.settings.items() if key != "engine"}
        return json.dumps({**settings, **result})

    def unusual_settings(self) -> str:
        """The settings that are not this command's defaults, on one line; or nothing."""
        return " · ".join(
            _(_SETTING_NAMES[key]).format(value=shown_setting(key, str(self.settings[key])))
            for key, default in self._defaults.items()
            if self.settings[key] != default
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
