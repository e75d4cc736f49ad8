"""A game's start: the secret words, and the set-up."""

from dataclasses import dataclass

from solver.i18n import _, listed, ngettext
from solver.letterjam.rules.deck import DeckName
from solver.lexicon.flags import Standing
from solver.shapes import Result


@dataclass(frozen=True)
class Setup(Result):
    """The clue tokens and the neutral piles, each of which has a green token under it."""

    red: int
    green: int
    locked_green: int
    piles: tuple[int, ...]

    def instructions(self) -> list[str]:
        """In the current language."""
        return [self._of_tokens(), self._of_piles()]

    def _of_tokens(self) -> str:
        template = ngettext(
            "Clue tokens: {red} red, {green} green, and {locked} green that is locked until every "
            "red one is taken.",
            "Clue tokens: {red} red, {green} green, and {locked} green that are locked until every "
            "red one is taken.",
            self.locked_green,
        )
        return template.format(red=self.red, green=self.green, locked=self.locked_green)

    def _of_piles(self) -> str:
        if not self.piles:
            return _("There is no neutral stand.")
        template = ngettext(
            "Neutral stand: a pile of {sizes} cards, with a green token under it.",
            "Neutral stands: piles of {sizes} cards, with a green token under each.",
            len(self.piles),
        )
        return template.format(sizes=listed([str(size) for size in self.piles]))


@dataclass(frozen=True)
class Secret(Result):
    """A player's word, which he must not see. Players count from 1."""

    player: int
    name: str | None
    prepared_by: int
    word: str
    rarity: str
    standing: Standing = "sure"


@dataclass(frozen=True)
class Deal(Result):
    """The secret `words`, and the `setup` of tokens and piles. The same `seed` deals them again."""

    words: tuple[Secret, ...]
    setup: Setup
    seed: int
    deck: DeckName

    def notes(self) -> list[str]:
        """What to know of the deck, in the current language."""
        if self.deck != "default":
            return []
        return [_("The words suit an estimate of the deck: your box may lack a card for one.")]
