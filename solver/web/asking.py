"""A request's fields, read as plain values: none of them is ever taken for a file's name."""

from base64 import b64decode
from collections.abc import Iterable, Mapping
from math import ceil
from typing import Any

from solver.decoding import decode
from solver.errors import InputError
from solver.i18n import _
from solver.lexicon.api import Lexicon, with_house
from solver.options import Option
from solver.settings import checked, one_of
from solver.shapes import Json

LONGEST_FIELD = 400
LONGEST_DOCUMENT = 60_000
MOST_ITEMS = 500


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
            text = decode(content, _("this file")).text
            if not text.strip():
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
        """How long a list may be. A request for all of it gets the most that a route gives."""
        limit = self.number("limit", default)
        return limit if 0 < limit < MOST_ITEMS else MOST_ITEMS

    def values(self, options: Iterable[Option]) -> dict[str, Any]:
        """The value of each declared option, by its name."""
        return {option.name: self._value(option) for option in options}

    def _value(self, option: Option) -> object:
        if option.is_habit:
            self._settings[option.name] = self._habit(option)  # the answer will name it
            return self._settings[option.name]
        if option.kind is not str:
            return self._field(option.name, option.kind, option.unset)
        most = LONGEST_DOCUMENT if option.document else LONGEST_FIELD
        if not (text := self.text(option.name, most=most)):
            return "" if option.required else option.default
        return one_of(text, option.choices, option.name) if option.choices else text

    def _habit(self, option: Option) -> str | bool:
        """A setting as the request gives it, or else as the server was started with."""
        name = option.name
        if option.kind is bool:
            return self.flag(name, self._habits.get(name, False))
        return checked(name, self.text(name) or self._habits.get(name, str(option.default)))

    def answer(self, result: Mapping[str, object], said: Json) -> Json:
        """The command line's JSON; and if the request has `explain`, its sentences as `said`."""
        answer = {**self._settings, **result}
        if self.flag("explain"):
            answer["said"] = said
        return answer
