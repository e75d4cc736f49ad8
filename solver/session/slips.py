"""A typed line that was probably meant to be a command: `anulle`, `je pase`, `verifi zut`."""

import re
from typing import Any, Literal, NamedTuple

from solver.errors import InputError, excerpt
from solver.i18n import _
from solver.letters import fold, is_word
from solver.session import commands, table_parts
from solver.session.keywords import Keywords
from solver.session.questions import is_yes_or_no
from solver.session.session import Session

_LINE = re.compile(
    r"(?P<start>\s*/?(?:(?:je|i)\s+)?)(?P<word>[^\W\d]+(?:[- ]table\b)?)(?P<rest>\s.*|[.!]?)",
    re.IGNORECASE | re.DOTALL,
)
_NO_ARGUMENT = re.compile(r"[\s0-9.!]*")
_SHORTEST_DOUBTED = 4  # fewer letters than this look like a command by mere chance


class Slip(NamedTuple):
    """`meant` is the line with its command spelt right.

    If `is_likely`, it is likelier than the line as typed, even where the game would accept that.
    Otherwise the line starts with a real word, and the game objects to it.
    """

    meant: str
    is_likely: bool

    @property
    def suggestion(self) -> str:
        return _("Did you mean “{command}”?").format(command=excerpt(self.meant))


def _closest_command(game: Session[Any, Any], word: str) -> str | None:
    known: list[Keywords[Any]] = [commands.COMMON, table_parts.KEYWORDS, *game.keywords]
    spellings = [spelling for keywords in known for spelling in keywords.spellings()]
    return Keywords({"command": " ".join([*spellings, *commands.ADVISE])}).closest(word)


def _outcome(game: Session[Any, Any], line: str) -> Literal["played", "doubted", "refused"]:
    """A line is doubted if the game asks whether to play it at all."""
    try:
        choices = game.send(line).choices
    except InputError:
        return "refused"
    return "doubted" if is_yes_or_no(choices) else "played"


def _is_real_word(game: Session[Any, Any], folded: str) -> bool:
    from solver.lexicon import flags
    from solver.lexicon.api import corpus_of

    if not (game.uses_lexicon and is_word(folded)):
        return False
    return corpus_of(game.lexicon).accepts(folded, flags.ANY)


def slip_in(game: Session[Any, Any], line: str) -> Slip | None:
    """The command that a line nearly is, unless the line is better taken as it stands."""
    found = _LINE.fullmatch(line) if len(line) <= game.most_typed else None
    command = _closest_command(game, found["word"]) if found else None
    if not (found and command):
        return None
    word = fold(found["word"])
    if word in re.findall(r"\w+", fold(game.record)):  # a player's name, or a fruit
        return None
    meant = f"{found['start']}{command}{found['rest']}".strip()
    has_arguments = not _NO_ARGUMENT.fullmatch(found["rest"])
    if has_arguments and _outcome(game, meant) == "refused":
        return None
    is_real_word = _is_real_word(game, word)
    is_plausible = is_real_word or len(word) < _SHORTEST_DOUBTED
    if is_plausible and _outcome(game, line) == "played":
        return None
    return Slip(meant, is_likely=not is_real_word)
