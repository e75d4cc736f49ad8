"""All there is to say about a pass: the coup, a safer one, and the single plays."""

from dataclasses import dataclass
from typing import Annotated

from solver.i18n import _
from solver.jarnac.rules.box import BAG
from solver.jarnac.search.plays import Coup, Play, is_withheld
from solver.jarnac.search.steal import Doubts, needs_probable_word, needs_rare_word
from solver.shapes import HIDDEN, LIMITED, Listing, Named, in_json


@dataclass(frozen=True)
class Steal(Listing):
    """The best `coup` after a pass, which is None if there is none, and all the single `plays`.

    If that coup needs a rare word, `coup_without_rare` is the best one that does not. If it needs a
    probable word, `sure_coup` is the best one in sure words. Otherwise they are None.
    """

    coup: Coup | None
    coup_without_rare: Coup | None
    plays: Annotated[tuple[Play, ...], LIMITED]
    warnings: Annotated[tuple[str, ...], HIDDEN]
    sure_coup: Coup | None = None

    @in_json
    def _total(self) -> Annotated[int, Named("total")]:
        return len(self.plays)

    def choices(self) -> list[tuple[str, Coup | None]]:
        """A sentence and a coup: the best, then without rare words, then with sure ones only."""
        coup, sure, safer = self.coup, self.sure_coup, self.coup_without_rare
        if coup is None:
            no_line = _("No Jarnac: the thief has no free line.")
            return [(no_line if self.plays else _("No Jarnac."), None)]
        choices: list[tuple[str, Coup | None]] = [
            (_("Jarnac: {coup}").format(coup=summary(coup)), coup)
        ]
        if is_withheld(coup):
            return choices
        if safer:
            choices.append((_("Without rare words: {coup}").format(coup=summary(safer)), safer))
        elif needs_rare_word(coup):
            choices.append((_("Without rare words, there is no Jarnac."), None))
        if sure and sure == safer:
            choices.append((_("With sure words only: the same."), None))
        elif sure:
            choices.append((_("With sure words only: {coup}").format(coup=summary(sure)), sure))
        elif needs_probable_word(coup):
            choices.append((_("With sure words only, there is no Jarnac."), None))
        return choices

    def sentences(self) -> list[str]:
        sentences = [sentence for sentence, _coup in self.choices()]
        if self.coup and not self.coup.exact:
            sentences.append(_("With so long a reserve, a better one may exist."))
        return sentences


def _word_and_points(play: Play) -> str:
    word = _("a word that is withheld as crude") if play.withheld else play.word
    return f"{word} ({play.points})"


def summary(coup: Coup) -> str:
    """CASIERS (49) + BROSSENT (64) = 113 points, a swing of 198."""
    words = " + ".join(_word_and_points(play) for play in coup.plays)
    return _("{words} = {points} points, a swing of {swing}").format(
        words=words, points=coup.points, swing=coup.swing
    )


def warnings_of(doubts: Doubts) -> tuple[str, ...]:
    warnings = []
    for line in doubts.unknown_lines:
        warnings.append(_("{word} is not in this lexicon; searching anyway").format(word=line))
    for letter, count in doubts.too_many.items():
        template = _("{count} × {letter}, but the bag holds {most}; searching anyway")
        warnings.append(template.format(count=count, letter=letter, most=BAG[letter]))
    return tuple(warnings)
