"""Plays as rows of text."""

from collections.abc import Sequence

from solver.i18n import _
from solver.jarnac.search.plays import Play
from solver.terminal import show

_FAMILY_MARK = "≈"
ANAGRAMS_SHOWN = 3


def _word(play: Play) -> str:
    if play.withheld:
        return play.word
    word = show.highlighted(play.word, play.added)
    word = show.marked(word, play.rarity, play.standing, play.offensive)
    return word + _FAMILY_MARK if play.same_family else word


def _origin(play: Play) -> list[str]:
    """Two cells: where the word is laid, and what it is made of."""
    return [
        _("line {line}").format(line=play.line) if play.line else _("new"),
        f"{play.before} + {play.added}" if play.before else play.added,
    ]


def play_rows(groups: Sequence[Sequence[Play]], gains: bool = False) -> list[str]:
    """A row for each group of anagrams."""
    rows = []
    for group in groups:
        first = group[0]
        words = [_word(play) for play in group[:ANAGRAMS_SHOWN]]
        if len(group) > ANAGRAMS_SHOWN:
            words.append(f"(+{len(group) - ANAGRAMS_SHOWN})")
        figures = [f"{first.points}", f"+{first.gain}"] if gains else []
        rows.append([*_origin(first), *figures, "→ " + " ".join(words)])
    return show.table(rows, "<<>>" if gains else "")


def step_rows(plan: Sequence[Play]) -> list[str]:
    """A row for each step of a plan."""
    rows = [
        [f"{step}.", *_origin(play), f"+{play.gain}", "→ " + _word(play)]
        for step, play in enumerate(plan, 1)
    ]
    return show.table(rows, "><<>")


def legends(shown: Sequence[Play]) -> list[str]:
    """What the marks on these plays mean."""
    notes = show.legend(map(_word, shown))
    if any(play.same_family for play in shown):
        family = _("{mark} perhaps of the same family: the table may refuse it")
        notes.append(show.paint(family.format(mark=_FAMILY_MARK), "dim"))
    return notes
