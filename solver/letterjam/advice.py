"""Clues, and what the giver may say of them."""

from dataclasses import dataclass, field

from solver.i18n import _, decimal, ngettext, percent
from solver.letterjam.table import JOKER, MINE, Table

READABLE = 0.25
"""Below this chance, a clue covers a player without helping him."""


@dataclass(frozen=True)
class Clue:
    """A word, and the card under each of its letters: P, N or B with its place, or `*`."""

    word: str
    rarity: str
    tokens: tuple[str, ...]
    chances: dict[str, float] = field(hash=False)  # that each helped player reads his letter right

    def _cards(self, kind: str) -> int:
        return len({token for token in self.tokens if token[0] == kind})

    @property
    def players(self) -> int:
        """The players' stands that it uses, with those of players who know their letter."""
        return self._cards("P")

    @property
    def neutral(self) -> int:
        return self._cards("N")

    @property
    def bonus(self) -> int:
        return self._cards("B")

    @property
    def joker(self) -> str | None:
        return self.word[self.tokens.index(JOKER)] if JOKER in self.tokens else None

    @property
    def helped(self) -> int:
        return len(self.chances)

    @property
    def expected(self) -> float:
        """How many letters should be read right."""
        return round(sum(self.chances.values()), 2)

    @property
    def views(self) -> dict[str, str]:
        """The clue as each helped player sees it, in the form that `guess` takes."""
        return {
            player: "".join(
                MINE if token == player else JOKER if token == JOKER else letter
                for letter, token in zip(self.word, self.tokens, strict=True)
            )
            for player in self.chances
        }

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
        cards = ", ".join(said.format(count=count) for count, said in counts if count)
        if self.joker:
            sentence = _("I have a word of {length} letters, with {cards} and the joker.")
        else:
            sentence = _("I have a word of {length} letters, with {cards} and no joker.")
        return sentence.format(length=len(self.word), cards=cards)

    def as_json(self) -> dict[str, object]:
        return {
            "word": self.word,
            "players": self.players,
            "neutral": self.neutral,
            "bonus": self.bonus,
            "joker": self.joker,
            "rarity": self.rarity,
            "tokens": list(self.tokens),
            "chances": dict(self.chances),
            "helped": self.helped,
            "expected": self.expected,
            "views": self.views,
        }


@dataclass(frozen=True)
class Advice:
    """The best clues, best first, and what the ranking left aside."""

    clues: tuple[Clue, ...]
    total: int  # lawful words, of which `clues` are the best
    safer: Clue | None  # for fewer players, or not the needy, yet clearly more letters
    rarer: Clue | None  # outside the vocabulary, for more players
    rank: str
    deck: str
    warnings: tuple[str, ...]
    _table: Table = field(repr=False)
    # Needy players who would hardly read the first clue, each with the clue that he reads best.
    _let_down: dict[str, Clue | None] = field(repr=False, hash=False)

    def card_name(self, token: str) -> str:
        """A token's card in the current language: a player's name, "Neutral 1", "The joker"."""
        return self._table.card_name(token)

    def _why_let_down(self, player: str, best: Clue | None) -> str:
        chance = best.chances.get(player, 0) if best else 0
        if not best or not chance:
            return _("No clue helps {name}.").format(name=self.card_name(player))
        sentence = (
            _("No readable clue helps {name}: the best, {word}, gives {chance}.")
            if chance < READABLE
            else _("The first clue hardly helps {name}, who would read {word} better ({chance}).")
        )
        return sentence.format(name=self.card_name(player), word=best.word, chance=percent(chance))

    def notes(self) -> list[str]:
        """What to tell the giver of needy players, `safer` and `rarer`, in the current language."""
        said = [self._why_let_down(player, best) for player, best in self._let_down.items()]
        if self.safer:
            sentence = (
                _(
                    "Safer: {word} helps fewer players ({count}), but more letters should be read: "
                    "{more} against {fewer}."
                )
                if self.safer.helped < self.clues[0].helped
                else _("Safer: with {word}, more letters should be read: {more} against {fewer}.")
            )
            more, fewer = decimal(self.safer.expected), decimal(self.clues[0].expected)
            said.append(
                sentence.format(
                    word=self.safer.word, count=self.safer.helped, more=more, fewer=fewer
                )
            )
        if self.rarer:
            sentence = _("A rarer word would help more players ({count}), if they know it: {word}.")
            said.append(sentence.format(word=self.rarer.word, count=self.rarer.helped))
        return said

    def as_json(self) -> dict[str, object]:
        table = self._table
        names = table.names + (None,) * len(table.neutral + table.bonus)
        return {
            "rank": self.rank,
            "deck": self.deck,
            "cards": {
                token: {"letter": letter, "name": name}
                for token, letter, name in zip(table.tokens, table.cards, names, strict=True)
            },
            "total": self.total,
            "clues": [clue.as_json() for clue in self.clues],
            "safer": self.safer and self.safer.as_json(),
            "rarer": self.rarer and self.rarer.as_json(),
        }
