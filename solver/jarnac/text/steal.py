"""All there is to say about a pass: the coup, a safer one, the single plays, and hints."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict

from solver.i18n import _, listed, ngettext
from solver.jarnac.search.plays import Coup, CoupJson, Play, PlayJson


class StealJson(TypedDict):
    coup: CoupJson | None
    coup_without_rare: CoupJson | None
    total: int
    plays: list[PlayJson]


class HintJson(TypedDict):
    jarnac: bool
    lines: NotRequired[list[int]]
    new_words: NotRequired[int]


@dataclass(frozen=True)
class Steal:
    """`coup_without_rare` is set only when the best coup needs a rare word and another does not."""

    coup: Coup | None
    coup_without_rare: Coup | None
    plays: tuple[Play, ...]
    warnings: tuple[str, ...]

    def sentences(self) -> list[str]:
        """The coup; then, if it needs a rare word, what can be stolen without."""
        if self.coup is None:
            return [_("No Jarnac: the thief has no free line.") if self.plays else _("No Jarnac.")]
        said = [_("Jarnac: {coup}").format(coup=summary(self.coup))]
        if self.coup_without_rare:
            said.append(
                _("Without rare words: {coup}").format(coup=summary(self.coup_without_rare))
            )
        elif needs_rare_word(self.coup):
            said.append(_("Without rare words, there is no Jarnac."))
        if not self.coup.exact:
            said.append(_("With so long a reserve, a better one may exist."))
        return said

    def as_json(self, limit: int | None = None) -> StealJson:
        return {
            "coup": self.coup.as_json() if self.coup else None,
            "coup_without_rare": self.coup_without_rare.as_json()
            if self.coup_without_rare
            else None,
            "total": len(self.plays),
            "plays": [play.as_json() for play in self.plays[: limit or None]],
        }


def needs_rare_word(coup: Coup) -> bool:
    return any(play.rarity == "rare" for play in coup.plays)


def summary(coup: Coup) -> str:
    """CASIERS (49) + BROSSENT (64) = 113 points, a swing of 198."""
    words = " + ".join(f"{play.word} ({play.points})" for play in coup.plays)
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
