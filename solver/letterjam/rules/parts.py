"""What can be said to lie on the table, and the game once it is said. Nothing here is played."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from solver.errors import RuleError
from solver.letterjam.rules import box
from solver.letterjam.rules.game import ME, Game, MyCard
from solver.letterjam.rules.heard import with_card_gone, with_letter


@dataclass(frozen=True)
class Length:
    """The number of cards in a player's word."""

    who: str
    count: int


@dataclass(frozen=True)
class Holds:
    """The card that a player is on, counted from 0; None once his word is finished."""

    who: str
    place: int | None


@dataclass(frozen=True)
class Shown:
    """A stand's letter: one that turns up, or a correction."""

    card: str
    letter: str
    is_correction: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Kept:
    """What I take one of my cards for, counted from 0; "" to be unsure again."""

    place: int
    letter: str


@dataclass(frozen=True)
class Clued:
    """All the clues that one of my cards has had, as I saw them."""

    place: int
    clues: tuple[str, ...]


@dataclass(frozen=True)
class Bonus:
    letters: str


@dataclass(frozen=True)
class Seen:
    """The letters that I saw, and that have left the table."""

    letters: str


@dataclass(frozen=True)
class Pile:
    """The cards left behind a neutral stand."""

    card: str
    count: int


@dataclass(frozen=True)
class Red:
    """The red tokens that a player has yet to take."""

    who: str
    count: int


@dataclass(frozen=True)
class Green:
    """The green tokens that can be taken now: not those that are locked, or under a pile."""

    count: int


Part = Length | Holds | Shown | Kept | Clued | Bonus | Seen | Pile | Red | Green
# The parts of a line take effect in this order, however they were typed:
# - Length comes before Holds, which cannot go past the end of the word;
# - Holds comes before Shown, so that a new card's letter is not taken for a correction;
# - Shown comes before Clued, so that a correction does not respell the clues that the line gives;
# - Red comes before Green, whose count includes the tokens that the last red one has unlocked.
_ORDER = (Length, Holds, Shown, Kept, Clued, Bonus, Seen, Pile, Red, Green)


def _check_count(count: int, most: int) -> None:
    if count > most:
        raise RuleError("count", most=most, count=count)


def _with_place(game: Game, who: str, place: int | None) -> Game:
    player = game.players[who]
    if place is None:
        place = player.length
    if not 0 <= place <= player.length:
        raise RuleError("no such place", who=who, count=player.length)
    if who == ME and place != player.place:
        game = with_card_gone(game, ME)
    return game.with_player(who, place=place, found=player.found[:place])


def _with_length(game: Game, who: str, length: int) -> Game:
    box.check_length(length)
    place = min(game.players[who].place, length)
    if who == ME:
        *word, for_a_bonus = game.mine
        word += [MyCard()] * length
        game = replace(game, mine=(*word[:length], for_a_bonus))
    return _with_place(game.with_player(who, length=length), who, place)


def _with_red(game: Game, who: str, count: int) -> Game:
    """The locked green tokens open with the last red one, and close again if one comes back."""
    start = game.at_the_start
    _check_count(count, start.players[who].red)
    game = game.with_player(who, red=count)
    locked = start.locked if game.red else 0
    return replace(game, locked=locked, green=max(game.green + game.locked - locked, 0))


def _with_part(game: Game, part: Part) -> Game:
    match part:
        case Length(who, count):
            return _with_length(game, who, count)
        case Holds(who, place):
            return _with_place(game, who, place)
        case Shown(card, letter):
            return with_letter(game, card, letter)
        case Kept(place, letter):
            if not 0 <= place < game.players[ME].length:
                raise RuleError("no such card", count=game.players[ME].length)
            return game.with_my_card(place, letter=letter)
        case Clued(place, clues):
            if not 0 <= place < len(game.mine):
                raise RuleError("no such card", count=game.players[ME].length)
            return game.with_my_card(place, clues=clues)
        case Bonus(letters):
            return replace(game, bonus=letters)
        case Seen(letters):
            return replace(game, gone=letters)
        case Pile(card, count):
            _check_count(count, game.at_the_start.piles[card])
            return replace(game, piles=game.piles | {card: count})
        case Red(who, count):
            return _with_red(game, who, count)
        case Green(count):
            _check_count(count, box.MOST_GREEN)
            return replace(game, green=count)


def _rank(part: Part) -> tuple[int, bool]:
    """Red tokens come back before others go, so that the locked ones do not open in between."""
    return _ORDER.index(type(part)), isinstance(part, Red) and not part.count


def with_parts(game: Game, parts: Iterable[Part]) -> Game:
    """Another letter on a stand is a correction, unless its player is on another card too."""
    before = game
    for part in sorted(parts, key=_rank):
        if isinstance(part, Shown) and part.card in game.players:
            has_moved = game.players[part.card].place != before.players[part.card].place
            if has_moved and part.letter != game.stands[part.card]:
                game = with_card_gone(game, part.card)
        game = _with_part(game, part)
    return game
