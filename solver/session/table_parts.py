"""How the table is set on a line: `set-table PART; PART; …`, which is one move of the record."""

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import ClassVar, Generic, TypeVar

from solver.i18n import N_, _
from solver.names import split_outside_names
from solver.session.keywords import Keywords
from solver.set_table import Part, SetTable

State = TypeVar("State")

KEYWORD = "set-table"
GUIDE = (N_("set-table"), N_("say what lies on the table, to join a game or to mend it"))
MOST_TYPED = 6000
"""The limit of such a line, which may hold every card of a JackMot table."""
# With their hyphen, none of these can be a word of a game.
KEYWORDS = Keywords({"set": f"{KEYWORD} recopie-table recopier-table"})
_FIRST_WORD = re.compile(r"\s*/?([^\s:;]+)[\s:;]*(.*)", re.DOTALL)


def parts_in(line: str) -> list[str] | None:
    """The text of each part, if the line sets the table."""
    found = _FIRST_WORD.fullmatch(line)
    if not found or found[1] not in KEYWORDS:
        return None
    return [part.strip() for part in split_outside_names(found[2], ";") if part.strip()]


class TableParts(ABC, Generic[State, Part]):
    """How one game reads and writes the parts of its table."""

    example: ClassVar[str]  # a few parts on one line, marked for translation

    @abstractmethod
    def read(self, state: State, text: str) -> Part:
        """Raises InputError if the text is no part."""

    @abstractmethod
    def write(self, state: State, part: Part) -> str: ...

    @abstractmethod
    def place(self, part: Part) -> Hashable:
        """What the part is about. Of two parts about one place, only the later counts."""

    @abstractmethod
    def guide(self) -> list[tuple[str, str]]:
        """An example of each kind of part, and what it says."""

    def usage(self) -> list[str]:
        """How to write the line, and then a sentence for each kind of part."""
        usage = _("Say what lies on the table in one line, as in “set-table {parts}”. You can say:")
        template = _("- “{example}”: {meaning}")
        parts = [template.format(example=typed, meaning=meaning) for typed, meaning in self.guide()]
        return [usage.format(parts=_(self.example)), *parts]

    def read_move(self, state: State, texts: list[str]) -> SetTable[Part]:
        parts = [self.read(state, text) for text in texts]
        return SetTable(tuple({self.place(part): part for part in parts}.values()))

    def write_move(self, state: State, move: SetTable[Part]) -> str:
        return f"{KEYWORD} " + "; ".join(self.write(state, part) for part in move.parts)
