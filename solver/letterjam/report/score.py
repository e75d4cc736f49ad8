"""The team's score."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from solver.i18n import N_, _, ngettext
from solver.letterjam.rules import box
from solver.letterjam.search.score import PlayerScore
from solver.shapes import HIDDEN, Result, in_json

_VERDICTS = {
    "won": N_("Everybody spelled a word: the team wins."),
    "nearly": N_("Nearly everybody spelled a word: the team wins."),
    "lost": N_("Too few players spelled a word for the team to win."),
}


@dataclass(frozen=True)
class Score(Result):
    """The team's `points` and `outcome`, and what each of the `players` scored."""

    players: tuple[PlayerScore, ...]
    green: int
    warnings: Annotated[tuple[str, ...], HIDDEN]

    @property
    @in_json
    def points(self) -> int:
        return sum(player.points for player in self.players)

    @property
    @in_json
    def outcome(self) -> box.Outcome:
        wrong = [player for player in self.players if player.word is None]
        return box.outcome(len(self.players), len(wrong))

    def verdict(self) -> str:
        """The outcome, in a sentence of the current language."""
        return _(_VERDICTS[self.outcome])


def green_share(score: Score) -> list[str]:
    """What the green tokens add to the points, if they add anything."""
    points = score.green * sum(player.word is not None for player in score.players)
    template = ngettext(
        "The green token that is left adds {green} to each right word: {points} of the points.",
        "The green tokens that are left add {green} to each right word: {points} of the points.",
        score.green,
    )
    return [template.format(green=score.green, points=points)] if points else []


def unknown_word(word: str) -> str:
    template = _("{word} is not in the lexicon; if it is wrong, give the letters found instead")
    return template.format(word=word)


def score_from(players: Sequence[PlayerScore], green: int) -> Score:
    unknown = [player.word for player in players if player.word and player.rarity is None]
    return Score(tuple(players), green, warnings=tuple(unknown_word(word) for word in unknown))
