"""Plays as rows of text."""

from collections.abc import Sequence

from solver.i18n import _
from solver.jarnac.search import Play
from solver.terminal import show

_FAMILY_MARK = "≈"
ANAGRAMS_SHOWN = 3


def _word(play: Play) -> str:
    word = show.marked(show.highlighted(play.word, play.added), play.rarity)
    return word + _FAMILY_MARK * play.same_family


def play_rows(groups: Sequence[Sequence[Play]], gains: bool = False) -> list[str]:
    """A row for each group of anagrams."""
    rows = []
    for first, *others in groups:
        words = [_word(play) for play in (first, *others)[:ANAGRAMS_SHOWN]]
        if len(others) >= ANAGRAMS_SHOWN:
            words.append(f"(+{len(others) + 1 - ANAGRAMS_SHOWN})")
        rows.append(
            [
                _("line {line}").format(line=first.line) if first.line else _("new"),
                f"{first.before} + {first.added}" if first.before else first.added,
                *([f"{first.points}", f"+{first.gain}"] if gains else []),
                "→ " + " ".join(words),
            ]
        )
    return show.table(rows, "<<>>" if gains else "")


def legends(shown: Sequence[Play]) -> list[str]:
    notes = show.rare_legend(play.rarity for play in shown)
    if any(play.same_family for play in shown):
        family = _("{mark} perhaps of the same family: the table may refuse it")
        notes.append(show.paint(family.format(mark=_FAMILY_MARK), "dim"))
    return notes
