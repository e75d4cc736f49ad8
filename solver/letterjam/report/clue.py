"""Clues, and what the giver may say of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from solver.i18n import _, decimal, listed, ngettext, percent
from solver.letterjam.notation.card_names import card_label
from solver.letterjam.report.deck import deck_warnings
from solver.letterjam.rules.box import Rank
from solver.letterjam.rules.deck import DeckName
from solver.letterjam.rules.stands import READS_FROM, LaidClue, Stands
from solver.letterjam.search.clue import HARDLY_BELOW, Ranking
from solver.names import called
from solver.shapes import HIDDEN, Json, Named, Result, as_json, in_json

_WORTH_WEIGHING = 0.1  # a player hesitates between the letters to which he gives this much
_MOST_WEIGHED = 3
_AN_IDEA = 0.5  # with less than this on those letters together, he has no idea of his own
_SETTLES_FROM = 0.75


class Clue(LaidClue, Result):
    """A clue: its `word`, and in `tokens` the card under each letter.

    A card is "P1" for the first player's, "N1" for a neutral stand, "B1" for a bonus letter, or "*"
    for the joker. `announcement()` gives the sentence that the giver may say.
    """

    __slots__ = ()

    def _players_said(self) -> str:
        count = self.announced
        if count == self.players:
            template = ngettext("{count} player", "{count} players", count)
        elif count:
            template = ngettext("{count} player helped", "{count} players helped", count)
        else:
            template = _("no player helped")
        return template.format(count=count)

    def announcement(self) -> str:
        """All that the giver may say before he is chosen, in the current language."""
        counts = (
            (self.players, self._players_said()),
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
    """The best `clues`, best first, out of a `total`.

    Three other clues may be worth a look, and are None otherwise. `safer` should give more letters,
    `wider` uses more players' cards, and `rarer` needs a word outside the vocabulary.
    """

    clues: tuple[Clue, ...]
    total: int  # lawful words, of which `clues` are the best
    safer: Clue | None  # for fewer players, or not the needy, yet clearly more letters
    rarer: Clue | None  # outside the vocabulary, for more players
    wider: Clue | None  # on more players' cards, though no more of them would read it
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
        noted = [self.safer, *self._let_down.values(), self.wider, self.rarer]
        for clue in filter(None, [*self.clues, *noted]):
            by_word.setdefault(clue.word, clue)
        return list(by_word.values())

    @property
    def has_reader(self) -> bool:
        """Whether somebody will probably read his letter in the first clue."""
        return bool(self.clues and self.clues[0].readers)

    def _names(self, players: Iterable[str]) -> str:
        return listed([self.card_name(player) for player in sorted(players)])

    def _remark(self, player: str, chance: float) -> str | None:
        belief = self._stands.heard[player].belief
        likeliest = sorted(belief, key=belief.__getitem__, reverse=True)[:_MOST_WEIGHED]
        weighed = [letter for letter in likeliest if belief[letter] >= _WORTH_WEIGHING]
        if sum(belief[letter] for letter in weighed) < _AN_IDEA:
            return None
        if len(weighed) > 1 and chance >= _SETTLES_FROM:
            template = _("{name} hesitates between {letters}; this settles it.")
        elif len(weighed) > 1 and chance >= READS_FROM:
            template = _("{name} hesitates between {letters}; this may settle it.")
        elif len(weighed) > 1:
            template = _("{name} hesitates between {letters}; this hardly helps.")
        elif chance < READS_FROM:
            return None
        elif weighed == [self._stands.letter_of(player)]:
            template = _("{name} leans towards {letters}; this should confirm it.")
        else:
            template = _("{name} wrongly leans towards {letters}; this should put it right.")
        return template.format(name=self.card_name(player), letters=listed(sorted(weighed)))

    def remarks(self, clue: Clue) -> list[str]:
        """What one of these clues adds to those that its players have already heard."""
        reminded = (player for player in clue.chances if player in self._stands.heard)
        remarks = (self._remark(player, clue.chances[player]) for player in reminded)
        return [remark for remark in remarks if remark]

    def _who_counts(self) -> Iterator[str]:
        """Whom a followed game has put first, or left out, without being asked."""
        stands = self._stands
        if stands.behind:
            template = ngettext(
                "Few clues are left: {names} may not finish, and so comes first.",
                "Few clues are left: {names} may not finish, and so come first.",
                len(stands.behind),
            )
            yield template.format(names=self._names(stands.behind))
        if sure := stands.informed.intersection(stands.heard):
            yield _("Earlier clues should be enough for {names}.").format(names=self._names(sure))

    def _why_wider(self, wider: Clue) -> str:
        readers = len(wider.readers)
        if readers:
            template = ngettext(
                "{word} uses more players’ cards ({count}), but has only {readers} likely reader.",
                "{word} uses more players’ cards ({count}), but has only {readers} likely readers.",
                readers,
            )
        else:
            template = _("{word} uses more players’ cards ({count}), but has no likely reader.")
        return template.format(word=wider.word, count=wider.helped, readers=readers)

    def _why_let_down(self, player: str, best: LaidClue | None) -> str:
        chance = best.chances.get(player, 0) if best else 0
        if not best or not chance:
            return _("No clue helps {name}.").format(name=self.card_name(player))
        if chance < HARDLY_BELOW:
            template = _("No readable clue helps {name}: the best, {word}, gives {chance}.")
        else:
            template = _(
                "The first clue hardly helps {name}, who would read {word} better ({chance})."
            )
        return template.format(name=self.card_name(player), word=best.word, chance=percent(chance))

    def _why_safer(self, safer: Clue) -> str:
        first = self.clues[0]
        if self.rank == "players" and safer.helped < first.helped:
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
        """What else to tell the giver, in the current language."""
        sentences = []
        if self.rank == "readable" and self.clues and not self.has_reader:
            sentences.append(_("Nobody is likely to read your clues: somebody else should speak."))
        sentences += self._who_counts()
        sentences += [self._why_let_down(player, best) for player, best in self._let_down.items()]
        if self.safer:
            sentences.append(self._why_safer(self.safer))
        if self.wider:
            sentences.append(self._why_wider(self.wider))
        if self.rarer:
            template = _("A rarer word would help more players ({count}), if they know it: {word}.")
            sentences.append(template.format(word=self.rarer.word, count=self.rarer.helped))
        return sentences


def needs_its_cards(advice: Advice, clue: Clue) -> bool:
    """Whether the giver must type its cards too, for it to be noted as it is advised.

    A word alone is laid as it would be with no needy player, which may be on other cards.
    """
    stands = advice._stands
    is_on_several = any(stands.cards.count(letter) > 1 for letter in clue.word)
    spares_a_card = clue.joker is not None and clue.joker in stands.cards
    return bool(stands.needy) and (is_on_several or spares_a_card)


def advice_from(ranking: Ranking[Clue]) -> Advice:
    return Advice(
        clues=ranking.clues,
        total=ranking.total,
        safer=ranking.safer,
        rarer=ranking.rarer,
        wider=ranking.wider,
        rank=ranking.rank,
        deck=ranking.deck.name,
        warnings=deck_warnings(ranking.deck, ranking.stands.cards),
        _stands=ranking.stands,
        _let_down=ranking.let_down,
    )
