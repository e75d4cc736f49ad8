"""All there is to say about a pass: the coup, a safer one, the single plays, and hints."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict

from solver.i18n import _, listed, ngettext
from solver.jarnac.search.plays import Coup, CoupJson, Play, PlayJson


class StealJson(TypedDict):
    coup: CoupJson | None
    coup_without_rare: CoupJson | None
    sure_coup: CoupJson | None
    total: int
    plays: list[PlayJson]


class HintJson(TypedDict):
    jarnac: bool
    lines: NotRequired[list[int]]
    new_words: NotRequired[int]


@dataclass(frozen=True)
class Steal:
    """`coup_without_rare` is set only when the best coup needs a rare word and another does not.

    Likewise `sure_coup`, when it needs a probable word.
    """

    coup: Coup | None
    coup_without_rare: Coup | None
    plays: tuple[Play, ...]
    warnings: tuple[str, ...]
    sure_coup: Coup | None = None

    def choices(self) -> list[tuple[str, Coup | None]]:
        """The coup, then what can be stolen with sure words and without rare ones: each, said."""
        coup, sure, safer = self.coup, self.sure_coup, self.coup_without_rare
        if coup is None:
            no_line = _("No Jarnac: the thief has no free line.")
            return [(no_line if self.plays else _("No Jarnac."), None)]
        said: list[tuple[str, Coup | None]] = [
            (_("Jarnac: {coup}").format(coup=summary(coup)), coup)
        ]
        if any(play.withheld for play in coup.plays):
            return said
        if sure:
            said.append((_("With sure words only: {coup}").format(coup=summary(sure)), sure))
        elif needs_probable_word(coup):
            return [*said, (_("With sure words only, there is no Jarnac."), None)]
        if safer and safer != sure:
            said.append((_("Without rare words: {coup}").format(coup=summary(safer)), safer))
        elif not safer and needs_rare_word(coup):
            said.append((_("Without rare words, there is no Jarnac."), None))
        return said

    def sentences(self) -> list[str]:
        said = [sentence for sentence, _coup in self.choices()]
        if self.coup and not self.coup.exact:
            said.append(_("With so long a reserve, a better one may exist."))
        return said

    def as_json(self, limit: int | None = None) -> StealJson:
        return {
            "coup": self.coup.as_json() if self.coup else None,
            "coup_without_rare": self.coup_without_rare.as_json()
            if self.coup_without_rare
            else None,
            "sure_coup": self.sure_coup.as_json() if self.sure_coup else None,
            "total": len(self.plays),
            "plays": [play.as_json() for play in self.plays[: limit or None]],
        }


def needs_rare_word(coup: Coup) -> bool:
    return any(play.rarity == "rare" for play in coup.plays)


def needs_probable_word(coup: Coup) -> bool:
    return any(play.standing == "probable" for play in coup.plays)


def summary(coup: Coup) -> str:
    """CASIERS (49) + BROSSENT (64) = 113 points, a swing of 198."""
    unsaid = _("a word that is withheld")
    words = " + ".join(f"{unsaid if p.withheld else p.word} ({p.points})" for p in coup.plays)
    return _("{words} = {points} points, a swing of {swing}").format(
        words=words, points=coup.points, swing=coup.swing
    )


def hint_json(coup: Coup | None, level: str) -> HintJson:
    """Whether there is a coup, and at the level "where" its lines; never a word or a score."""
    if level == "whether":
        return {"jarnac": coup is not None}
    lines = [play.line for play in coup.plays] if coup else []
    return {
        "jarnac": coup is not None,
        "lines": [line for line in lines if line],
        "new_words": lines.count(None),
    }


def hint_sentence(coup: Coup | None, level: str) -> str:
    if coup is None:
        return _("No Jarnac.")
    if level == "whether":
        return _("There is a Jarnac.")
    lines = [str(play.line) for play in coup.plays if play.line]
    new = len(coup.plays) - len(lines)
    places = []
    if lines:
        on_lines = ngettext("on line {lines}", "on lines {lines}", len(lines))
        places.append(on_lines.format(lines=listed(lines)))
    if new:
        in_reserve = ngettext(
            "{count} new word in the reserve", "{count} new words in the reserve", new
        )
        places.append(in_reserve.format(count=new))
    return _("There is a Jarnac: {places}.").format(places=", ".join(places))
