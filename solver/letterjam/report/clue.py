"""Clues, and what the giver may say of them."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from solver.i18n import _, decimal, ngettext, percent
from solver.letterjam.notation.card_names import card_label
from solver.letterjam.report.deck import deck_warnings
from solver.letterjam.rules.box import Rank
from solver.letterjam.rules.deck import DeckName
from solver.letterjam.rules.stands import LaidClue, Stands
from solver.letterjam.search.clue import READABLE, Ranking
from solver.names import called
from solver.shapes import HIDDEN, Json, Named, Result, as_json, in_json


class Clue(LaidClue, Result):
    """A word, and the card under each of its letters: P, N or B with its place, or `*`."""

    __slots__ = ()

    def announcement(self) -> str:
        """All that the giver may say before he is chosen, in the current language."""
        counts = (
            (self.players, ngettext("{count} player", "{count} players", self.players)),
            (
                self.neutral,
                ngettext("{count} neutral stand", "{count} neutral stands", self.neutral),
            ),
            (self.bonus, ngettext("{count} bonus letter", "{count} bonus letters", self.bonus)),
        )
        cards = ", ".join(template.format(count=count) for count, template in counts if count)
        if self.joker:
            template = _("I have a word of {length} letters, with {cards} and the joker.")
        else:
            template = _("I have a word of {length} letters, with {cards} and no joker.")
        return template.format(length=len(self.word), cards=cards)


class Card(NamedTuple):
    letter: str
    name: str | None  # of its player


@dataclass(frozen=True)
class Advice(Result):
    """The best clues, best first, and what the ranking left aside."""

    clues: tuple[Clue, ...]
    total: int  # lawful words, of which `clues` are the best
    safer: Clue | None  # for fewer players, or not the needy, yet clearly more letters
    rarer: Clue | None  # outside the vocabulary, for more players
    rank: Rank
    deck: DeckName
    warnings: Annotated[tuple[str, ...], HIDDEN]
    _stands: Annotated[Stands, HIDDEN] = field(repr=False)
    _let_down: Annotated[dict[str, Clue | None], HIDDEN] = field(repr=False, hash=False)

    @in_json
    def _cards(self) -> Annotated[dict[str, Card], Named("cards")]:
        stands = self._stands
        names = dict(zip(stands.tokens, stands.names, strict=False))  # the players come first
        return {
            token: Card(letter, names.get(token))
            for token, letter in zip(stands.tokens, stands.cards, strict=True)
        }

    @property
    def cards(self) -> dict[str, Json]:
        """What each token stands for, as the JSON has it."""
        return {token: as_json(card) for token, card in self._cards().items()}

    def card_name(self, token: str) -> str:
        """A token's card in the current language: a player's name, "Neutral 1", "The joker"."""
        if not token.startswith("P"):
            return card_label(token)
        place = int(token[1:])
        return called(self._stands.names[place - 1], place)

    @property
    def offered(self) -> list[Clue]:
        """The clues, then those that the notes speak of."""
        by_word: dict[str, Clue] = {}
        for clue in filter(None, [*self.clues, self.safer, *self._let_down.values(), self.rarer]):
            by_word.setdefault(clue.word, clue)
        return list(by_word.values())

    def _why_let_down(self, player: str, best: LaidClue | None) -> str:
        chance = best.chances.get(player, 0) if best else 0
        if not best or not chance:
            return _("No clue helps {name}.").format(name=self.card_name(player))
        if chance < READABLE:
            template = _("No readable clue helps {name}: the best, {word}, gives {chance}.")
        else:
            template = _(
                "The first clue hardly helps {name}, who would read {word} better ({chance})."
            )
        return template.format(name=self.card_name(player), word=best.word, chance=percent(chance))

    def _why_safer(self, safer: Clue) -> str:
        first = self.clues[0]
        if safer.helped < first.helped:
            template = _(
                "Safer: {word} helps fewer players ({count}), but more letters should be read: "
                "{more} against {fewer}."
            )
        else:
            template = _("Safer: with {word}, more letters should be read: {more} against {fewer}.")
        return template.format(
            word=safer.word,
            count=safer.helped,
            more=decimal(safer.expected),
            fewer=decimal(first.expected),
        )

    def notes(self) -> list[str]:
        """What to tell the giver of needy players, `safer` and `rarer`, in the current language."""
        sentences = [self._why_let_down(player, best) for player, best in self._let_down.items()]
        if self.safer:
            sentences.append(self._why_safer(self.safer))
        if self.rarer:
            template = _("A rarer word would help more players ({count}), if they know it: {word}.")
            sentences.append(template.format(word=self.rarer.word, count=self.rarer.helped))
        return sentences


def advice_from(ranking: Ranking[Clue]) -> Advice:
    return Advice(
        clues=ranking.clues,
        total=ranking.total,
        safer=ranking.safer,
        rarer=ranking.rarer,
        rank=ranking.rank,
        deck=ranking.deck.name,
        warnings=deck_warnings(ranking.deck, ranking.stands.cards),
        _stands=ranking.stands,
        _let_down=ranking.let_down,
    )
