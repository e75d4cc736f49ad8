"""Hints: that there is a Jarnac, and where."""

from dataclasses import dataclass
from typing import Annotated

from solver.i18n import _, listed, ngettext
from solver.jarnac.search.plays import Coup
from solver.shapes import OPTIONAL, Result


@dataclass(frozen=True)
class Hint(Result):
    """Whether there is a coup, and perhaps where; never a word or a score."""

    jarnac: bool
    lines: Annotated[tuple[int, ...] | None, OPTIONAL] = None
    new_words: Annotated[int | None, OPTIONAL] = None


def hint_of(coup: Coup | None, level: str) -> Hint:
    """The level is "whether" or "where"."""
    if level == "whether":
        return Hint(jarnac=coup is not None)
    plays = coup.plays if coup else ()
    lines = tuple(play.line for play in plays if play.line)
    return Hint(jarnac=coup is not None, lines=lines, new_words=len(plays) - len(lines))


def hint_sentence(coup: Coup | None, level: str) -> str:
    hint = hint_of(coup, level)
    if not hint.jarnac:
        return _("No Jarnac.")
    places = []
    if hint.lines:
        template = ngettext("on line {lines}", "on lines {lines}", len(hint.lines))
        places.append(template.format(lines=listed([str(line) for line in hint.lines])))
    if hint.new_words:
        template = ngettext(
            "{count} new word in the reserve", "{count} new words in the reserve", hint.new_words
        )
        places.append(template.format(count=hint.new_words))
    if not places:
        return _("There is a Jarnac.")
    return _("There is a Jarnac: {places}.").format(places=", ".join(places))
