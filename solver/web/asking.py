"""A request's fields, read as plain values: none of them is ever taken for a file's name."""

from base64 import b64decode
from collections.abc import Iterable, Mapping
from math import ceil
from typing import Any

from solver.errors import InputError
from solver.files import decode
from solver.i18n import _
from solver.lexicon.api import Lexicon, with_house
from solver.options import Option
from solver.settings import checked, one_of

LONGEST_FIELD = 400
LONGEST_DOCUMENT = 60_000
MOST_ITEMS = 500

Json = dict[str, object]


def _wrong_kind(name: str) -> InputError:
    return InputError(_("the field “{name}” is of the wrong kind").format(name=name))


class Question:
    """One request. `habits` are the settings that the server was started with."""

    def __init__(self, lexicon: Lexicon, habits: Mapping[str, Any], fields: Mapping[str, Any]):
        self._habits = habits
        self._fields = fields
        self._settings: dict[str, Any] = {"lexicon": lexicon.name}
        house = self._field("house", dict, {})
        if not all(isinstance(is_allowed, bool) for is_allowed in house.values()):
            raise _wrong_kind("house")
        self.lexicon = with_house(lexicon, house)

    def has(self, name: str) -> bool:
        return self._fields.get(name) is not None

    def _field(self, name: str, kind: type, default: Any) -> Any:
        value = self._fields.get(name)
        if value is None:
            return default
        if type(value) is not kind:
            raise _wrong_kind(name)
        return value

    def text(self, name: str, default: str = "", most: int = LONGEST_FIELD) -> str:
        text: str = self._field(name, str, default)
        if len(text) > most:
            raise InputError(
                _("the field “{name}” is past its limit of {most} characters").format(
                    name=name, most=most
                )
            )
        return text

    def content(self, name: str, most: int) -> bytes:
        """At most this many bytes, sent in base 64."""
        encoded = self.text(name, most=4 * ceil(most / 3))
        try:
            return b64decode(encoded, validate=True)
        except ValueError:
            raise _wrong_kind(name) from None

    def document(self, name: str) -> str:
        """A game record or a JackMot table: as text, or as a file's bytes in base 64."""
        if content := self.content("file", LONGEST_DOCUMENT):
            if not (text := decode(content, _("this file"))[0]).strip():
                raise InputError(_("this file is empty"))
            return text
        return self.text(name, most=LONGEST_DOCUMENT)

    def lines(self, name: str) -> tuple[str, ...]:
        lines = self._field(name, list, [])
        if not all(isinstance(line, str) for line in lines):
            raise _wrong_kind(name)
        return tuple(lines)

    def floats(self, name: str) -> list[float]:
        return list(map(float, self._field(name, list, [])))

    def flag(self, name: str, default: bool = False) -> bool:
        return bool(self._field(name, bool, default))

    def number(self, name: str, default: int) -> int:
        return int(self._field(name, int, default))

    def limit(self, default: int = MOST_ITEMS) -> int:
        limit = self.number("limit", default)
        return limit if 0 < limit < MOST_ITEMS else MOST_ITEMS

    def values(self, options: Iterable[Option]) -> dict[str, Any]:
        """The value of each declared option, by its name."""
        return {option.name: self._value(option) for option in options}

    def _value(self, option: Option) -> object:
        if option.is_habit and option.kind is bool:
            self._settings[option.name] = self.flag(
                option.name, self._habits.get(option.name, False)
            )
            return self._settings[option.name]
        if option.is_habit:
            return self.setting(option.name, str(option.default))
        if option.kind is not str:
            return self._field(option.name, option.kind, option.unset)
        most = LONGEST_DOCUMENT if option.document else LONGEST_FIELD
        if not (text := self.text(option.name, most=most)):
            return "" if option.required else option.default
        return one_of(text, option.choices, option.name) if option.choices else text

    def setting(self, name: str, default: str) -> str:
        """The rules or the vocabulary, which the answer will name as the command line's does."""
        value = checked(name, self.text(name) or self._habits.get(name, default))
        self._settings[name] = value
        return value

    def answer(self, result: Mapping[str, object], said: Json) -> Json:
        """The command line's JSON; and if the request has `explain`, its sentences as `said`."""
        return {**self._settings, **result, **({"said": said} if self.flag("explain") else {})}
