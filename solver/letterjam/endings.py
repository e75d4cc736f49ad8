"""Final words, for one player and for a team."""

from dataclasses import dataclass

from solver.letterjam.table import JOKER


@dataclass(frozen=True)
class FinalWord:
    """A word, and the card to lay for each letter: C or B with its place, or `*`."""

    word: str
    points: int  # without the green tokens
    rarity: str
    cards: tuple[str, ...]
    chance: float  # that the unsure cards which it uses are the letters that it takes them for

    @property
    def bonus(self) -> str:
        """The bonus letters that it takes."""
        return "".join(c for c, card in zip(self.word, self.cards, strict=True) if card[0] == "B")

    @property
    def joker(self) -> str | None:
        return self.word[self.cards.index(JOKER)] if JOKER in self.cards else None

    def as_json(self) -> dict[str, object]:
        return {
            "word": self.word,
            "points": self.points,
            "rarity": self.rarity,
            "cards": list(self.cards),
            "bonus": self.bonus,
            "joker": self.joker,
            "chance": self.chance,
        }


@dataclass(frozen=True)
class FinalWords:
    """One player's words: most points first, then surest, then commonest."""

    hand: tuple[str, ...]  # "A", "E/O" or "?"
    words: tuple[FinalWord, ...]
    total: int
    safer: FinalWord | None  # worth more on average than the first
    deck: str

    def as_json(self) -> dict[str, object]:
        return {
            "deck": self.deck,
            "hand": list(self.hand),
            "total": self.total,
            "words": [word.as_json() for word in self.words],
            "safer": self.safer and self.safer.as_json(),
        }


@dataclass(frozen=True)
class Share:
    """What one player of a team lays. With no word, he scores the letters that he is sure of."""

    name: str | None
    hand: tuple[str, ...]
    word: FinalWord | None
    points: int

    def as_json(self) -> dict[str, object]:
        word = self.word.as_json() if self.word else {"word": None, "points": self.points}
        return {"name": self.name, "hand": list(self.hand), **word}


@dataclass(frozen=True)
class TeamWords:
    """A word for each player, no shared card serving twice."""

    players: tuple[Share, ...]
    expected: float  # points on average, given the unsure cards
    deck: str

    @property
    def points(self) -> int:
        """If every card is what it is taken for, and without the green tokens."""
        return sum(share.points for share in self.players)

    def as_json(self) -> dict[str, object]:
        return {
            "deck": self.deck,
            "points": self.points,
            "expected": self.expected,
            "players": [share.as_json() for share in self.players],
        }
