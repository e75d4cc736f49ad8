"""What the giver of a clue sees, and a clue laid on those cards."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from solver.letterjam.rules.box import JOKER, MINE, Odds, Rank
from solver.shapes import HIDDEN, in_json

READS_FROM = 0.4
"""With this chance or more, a player will probably read his letter."""


class Recollection(NamedTuple):
    """What earlier clues have told a player about the card that he holds."""

    belief: Odds  # of every letter
    words: frozenset[str]  # that would tell him nothing new


@dataclass(frozen=True)
class Stands:
    """The other players' stands, the neutral ones, and the bonus letters."""

    players: str  # a letter each
    names: tuple[str | None, ...]
    neutral: str
    bonus: str
    needy: frozenset[str]  # by their tokens
    informed: frozenset[str]
    # Only a followed game knows the rest.
    heard: dict[str, Recollection] = field(default_factory=dict, hash=False)
    behind: frozenset[str] = frozenset()  # who would not finish his word, and so comes first

    @property
    def cards(self) -> str:
        return self.players + self.neutral + self.bonus

    @cached_property
    def tokens(self) -> tuple[str, ...]:
        """What each card is called: P1, P2, N1, B1."""
        kinds = (("P", self.players), ("N", self.neutral), ("B", self.bonus))
        return tuple(f"{kind}{at + 1}" for kind, cards in kinds for at in range(len(cards)))

    @cached_property
    def seats(self) -> tuple[str, ...]:
        """The players' tokens."""
        return self.tokens[: len(self.players)]

    def letter_of(self, token: str) -> str:
        return self.cards[self.tokens.index(token)]

    def sureness(self, player: str) -> float:
        """The chance that earlier clues have already given him his letter."""
        return self.heard[player].belief[self.letter_of(player)] if player in self.heard else 0.0

    @cached_property
    def only_cards(self) -> dict[str, str]:
        """The card of each letter that only one card shows."""
        cards = zip(self.cards, self.tokens, strict=True)
        return {letter: token for letter, token in cards if self.cards.count(letter) == 1}

    @cached_property
    def plain_cards(self) -> dict[str, list[str]]:
        """For each letter, the cards that take the tokens which help nobody.

        Every neutral stand is used if it can be; else one card is, a bonus letter as a last resort.
        """
        neutral: dict[str, list[str]] = {}
        others: dict[str, list[str]] = {}
        for letter, token in zip(self.cards, self.tokens, strict=True):
            if token[0] == "N":
                neutral.setdefault(letter, []).append(token)
            elif token[0] == "B" or token in self.informed:
                others.setdefault(letter, [token])
        return others | neutral


@dataclass(frozen=True, slots=True)
class LaidClue:
    """A word, and the card under each of its letters: P, N or B with its place, or `*`."""

    word: str
    rarity: str
    tokens: tuple[str, ...]
    chances: dict[str, float] = field(hash=False)  # that each helped player reads his letter right
    standing: Literal["sure", "probable"] = "sure"
    rank: Annotated[Rank, HIDDEN] = field(default="players", compare=False)  # that chose it

    def _cards(self, kind: str) -> int:
        """How many different cards of this kind it uses: P, N or B."""
        return len({card for card in self.tokens if card[0] == kind})

    @property
    @in_json
    def players(self) -> int:
        """The players' stands that it uses, with those of players who know their letter."""
        return self._cards("P")

    @property
    @in_json
    def neutral(self) -> int:
        return self._cards("N")

    @property
    @in_json
    def bonus(self) -> int:
        return self._cards("B")

    @property
    @in_json
    def joker(self) -> str | None:
        return self.word[self.tokens.index(JOKER)] if JOKER in self.tokens else None

    @property
    @in_json
    def helped(self) -> int:
        return len(self.chances)

    @property
    @in_json
    def readers(self) -> tuple[str, ...]:
        """The players who will probably read their letter."""
        return tuple(player for player, chance in self.chances.items() if chance >= READS_FROM)

    @property
    def announced(self) -> int:
        """How many players the giver says that it is for."""
        return len(self.readers) if self.rank == "readable" else self.players

    @property
    @in_json
    def expected(self) -> float:
        """How many letters should be read right."""
        return round(sum(self.chances.values()), 2)

    @property
    @in_json
    def views(self) -> dict[str, str]:
        """The clue as each helped player sees it, in the form that `guess` takes."""
        letters, tokens = self.word, self.tokens
        if JOKER in tokens:
            letters = _hiding(letters, tokens, JOKER, JOKER)
        return {player: _hiding(letters, tokens, player, MINE) for player in self.chances}


def _hiding(letters: str, tokens: tuple[str, ...], card: str, sign: str) -> str:
    """The letters, with a sign in place of those that lie on this card."""
    letter = letters[tokens.index(card)]
    if letters.count(letter) == tokens.count(card):  # no other card has it: the usual, quick case
        return letters.replace(letter, sign)
    pairs = zip(letters, tokens, strict=True)
    return "".join(sign if token == card else shown for shown, token in pairs)
