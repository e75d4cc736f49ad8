"""A game as one seat knows it. The first player is that seat, and never sees his own cards.

A card on the table is called P, N or B with its place, from 1: a player's, neutral or bonus.
"""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Self

from solver.letterjam.rules.box import JOKER, MINE, SETUPS, TOKENS, USUAL_LENGTH
from solver.letterjam.rules.deck import NAMED, Deck
from solver.letterjam.rules.sharing import Want, left_by, want_of

ME = "P1"
_CLUES_A_CARD = 2
_FEW_TOKENS = 5
Awaited = Literal["players", "letters", "clue", "end", "words", "over"]


class Settings(NamedTuple):
    length: int = USUAL_LENGTH  # unless a player has his own
    deck: Deck = NAMED["default"]
    max_length: int = TOKENS  # of the clues that are advised
    vocabulary: str = "known"
    family: bool = False
    lexicon: str = ""


class Player(NamedTuple):
    name: str | None
    length: int
    red: int  # tokens that his next clues take
    given: int = 0  # clues
    place: int = 0  # the cards that he has put back
    found: str = ""  # their letters, if I saw them
    result: str | int | None = None  # his final word, or the letters found with a wrong one

    @property
    def has_finished(self) -> bool:
        return self.place == self.length


class MyCard(NamedTuple):
    clues: tuple[str, ...] = ()  # as I saw them
    letter: str = ""  # if I have set it myself


class Clue(NamedTuple):
    """`word` has ? for my card, and * for the joker unless the clue is mine."""

    giver: str
    word: str
    tokens: tuple[str, ...]  # the card under each letter


class Heard(NamedTuple):
    """An earlier clue, as I saw it."""

    word: str
    lying: tuple[str, ...]  # the card under each letter; "" for one that has left since


@dataclass(frozen=True)
class Game:
    settings: Settings
    players: dict[str, Player]
    stands: dict[str, str]  # the letter of each but mine; "" until I am told
    piles: dict[str, int]  # the cards left behind each neutral stand
    mine: tuple[MyCard, ...]  # those of my word, then the one that I hold once it is finished
    green: int
    locked: int
    bonus: str = ""
    gone: str = ""  # the letters that I saw, and that have left the table
    last: Clue | None = None
    undecided: frozenset[str] = frozenset()  # who has kept his card since the last clue
    heard: tuple[Heard, ...] = ()  # the last clue, after those about a card that is still held
    informed: frozenset[str] = frozenset()  # who says that he knows his letter
    has_ended: bool = False
    taken: str = ""  # bonus letters and the joker, by the others for their final words

    @property
    def cards(self) -> dict[str, str]:
        """Every card that I can see, with its letter."""
        return self.stands | {f"B{at}": letter for at, letter in enumerate(self.bonus, 1)}

    @property
    def seen(self) -> str:
        return "".join(sorted(self.gone + "".join(self.cards.values())))

    @property
    def blank(self) -> list[str]:
        """The stands whose new letter I have not been told."""
        return [] if self.has_ended else [card for card, shown in self.stands.items() if not shown]

    @property
    def hidden(self) -> list[str]:
        """The stands whose letter is awaited. Once the last token is spent, nobody draws a card."""
        return self.blank if self.red or self.green else []

    @property
    def red(self) -> int:
        return sum(player.red for player in self.players.values())

    @property
    def at_the_start(self) -> "Game":
        """The same table as the box sets it up, with all its tokens and its piles."""
        seats = [(player.name, player.length) for player in self.players.values()]
        return new_game(seats, self.settings)

    @property
    def awaits(self) -> Awaited:
        if not self.players:
            return "players"
        if self.has_ended:
            is_over = all(player.result is not None for player in self.players.values())
            return "over" if is_over else "words"
        if not any(map(self.may_give, self.players)):
            return "end"
        return "letters" if self.hidden else "clue"

    @property
    def others(self) -> list[str]:
        """Every player but me, in seat order."""
        return [who for who in self.players if who != ME]

    def is_on_my_stand(self, place: int) -> bool:
        """Whether I hold this one of my cards, counted from 0."""
        return place == self.players[ME].place and not self.has_ended

    def may_give(self, who: str) -> bool:
        return not self.has_ended and bool(self.players[who].red or self.green)

    def would_not_finish(self, who: str) -> bool:
        """Once few tokens are left, at the usual pace of a card for every other clue."""
        if self.red + self.green + self.locked > _FEW_TOKENS:
            return False
        player = self.players[who]
        cards_to_read = player.length - player.place - (who in self.informed)
        clues_to_hear = self.red - player.red + self.green + self.locked
        return cards_to_read * _CLUES_A_CARD > clues_to_hear

    def may_move_on(self, who: str) -> bool:
        """After a clue. Mine may have been given before the table was set."""
        player = self.players[who]
        has_my_clue = who == ME and not self.has_ended and bool(self.mine[player.place].clues)
        return (who in self.undecided or has_my_clue) and not player.has_finished

    def may_guess(self, who: str) -> bool:
        """Between two players who show one letter, we may not know whose card the clue took."""
        if not (self.last and who in self.undecided and self.players[who].has_finished):
            return False
        used = zip(self.last.word, self.last.tokens, strict=True)
        shown = {letter for letter, card in used if card != JOKER}
        return who != self.last.giver and self.stands.get(who, MINE) in shown

    def _own_letters(self, who: str) -> str:
        """Those of a player's word that I have seen."""
        player = self.players[who]
        return player.found if player.has_finished else player.found + self.stands.get(who, "")

    @property
    def wants(self) -> dict[str, Want]:
        """What each right word asks of the shared cards."""
        return {
            who: want_of(player.result, self._own_letters(who), player.length)
            for who, player in self.players.items()
            if isinstance(player.result, str)
        }

    @property
    def free(self) -> str:
        """The bonus letters and the joker that the others' final words leave me."""
        wants = (want for who, want in self.wants.items() if who != ME)
        return left_by(wants, self.bonus, self.taken)

    def with_player(self, who: str, **changes: Any) -> Self:
        return replace(self, players=self.players | {who: self.players[who]._replace(**changes)})

    def with_my_card(self, place: int, **changes: Any) -> Self:
        card = self.mine[place]._replace(**changes)
        return replace(self, mine=(*self.mine[:place], card, *self.mine[place + 1 :]))


def new_game(seats: list[tuple[str | None, int]], settings: Settings) -> Game:
    """From each player's name and number of cards. With no seat, the game awaits its players."""
    if not seats:
        return Game(settings, players={}, stands={}, piles={}, mine=(), green=0, locked=0)
    red, green, locked, sizes = SETUPS[len(seats)]
    players = {
        f"P{place}": Player(name, length, red=red // len(seats))
        for place, (name, length) in enumerate(seats, 1)
    }
    piles = {f"N{place}": size - 1 for place, size in enumerate(sizes, 1)}
    stands = {card: "" for card in (*players, *piles) if card != ME}
    mine = (MyCard(),) * (players[ME].length + 1)
    return Game(
        settings, players=players, stands=stands, piles=piles, mine=mine, green=green, locked=locked
    )
