"""What can happen at the table, and the game after it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from solver.errors import RuleError
from solver.letterjam.rules.box import JOKER, MINE
from solver.letterjam.rules.game import ME, Clue, Game, MyCard
from solver.letters import SHORTEST_WORD, without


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
class MovesOn:
    who: str


@dataclass(frozen=True)
class Guessed:
    """A bonus guess. `letter` is what my own card turned out to be, if I say."""

    who: str
    is_right: bool
    letter: str = ""


@dataclass(frozen=True)
class Ended:
    pass


@dataclass(frozen=True)
class Taken:
    cards: str


@dataclass(frozen=True)
class Spelled:
    who: str
    result: str | int


@dataclass(frozen=True)
class Reached:
    """To join a game under way: the card that I hold, from 0, and the clues that I had on it."""

    place: int
    clues: tuple[str, ...]


@dataclass(frozen=True)
class Found:
    """To join a game under way: bonus letters that lie on the table, or letters that left it."""

    letters: str
    is_bonus: bool


Step = Clue | Shown | Kept | MovesOn | Guessed | Ended | Taken | Spelled | Reached | Found
Move = tuple[Step, ...]
"""All that one line says."""


class Happening(NamedTuple):
    """A step, between the games before and after it."""

    before: Game
    step: Step
    after: Game


def check_giver(game: Game, who: str) -> None:
    if game.has_ended:
        raise RuleError("ended")
    if not game.may_give(who):
        raise RuleError("no token", who=who)
    if game.hidden:
        raise RuleError("hidden", cards=game.hidden)


def _check_clue(game: Game, clue: Clue) -> None:
    check_giver(game, clue.giver)
    if len(clue.word) < SHORTEST_WORD:
        raise RuleError("short clue")
    cards = game.cards | {ME: MINE}
    laid = list(zip(clue.word, clue.tokens, strict=True))
    for letter, card in laid:
        if card == clue.giver:
            raise RuleError("own card", who=card)
        fits = letter != MINE if card == JOKER else letter == cards.get(card)
        if not fits:
            raise RuleError("wrong card", who=card, letter=letter)
    jokers = {letter for letter, card in laid if card == JOKER}
    if len(jokers) > 1:
        raise RuleError("two jokers", letters=sorted(jokers))


def _with_mine(game: Game, place: int, card: MyCard) -> Game:
    return replace(game, mine=(*game.mine[:place], card, *game.mine[place + 1 :]))


def _cleared(game: Game, card: str) -> Game:
    return replace(game, stands=game.stands | {card: ""}, gone=game.gone + game.stands[card])


def _paid(game: Game, who: str) -> Game:
    """The giver takes a red token, or else a green one. The last red one opens the locked ones."""
    giver = game.players[who]
    giver = giver._replace(given=giver.given + 1)
    if giver.red:
        giver = giver._replace(red=giver.red - 1)
    else:
        game = replace(game, green=game.green - 1)
    game = replace(game, players=game.players | {who: giver})
    if any(player.red for player in game.players.values()):
        return game
    return replace(game, green=game.green + game.locked, locked=0)


def _drawn_from(game: Game, pile: str) -> Game:
    """A neutral stand's card is replaced. Its pile's last card uncovers a green token."""
    left = game.piles[pile]
    game = replace(_cleared(game, pile), piles=game.piles | {pile: max(left - 1, 0)})
    return replace(game, green=game.green + 1) if left == 1 else game


def _with_my_clues(game: Game, clues: tuple[str, ...]) -> Game:
    """The card that I hold has had these clues too."""
    place = game.players[ME].place
    card = game.mine[place]
    return _with_mine(game, place, card._replace(clues=card.clues + clues))


def _after_clue(game: Game, clue: Clue) -> Game:
    _check_clue(game, clue)
    game = _paid(game, clue.giver)
    for pile in game.piles:
        if pile in clue.tokens:
            game = _drawn_from(game, pile)
    if ME in clue.tokens:
        game = _with_my_clues(game, (clue.word,))
    lost = "".join(game.cards[card] for card in dict.fromkeys(clue.tokens) if card[0] == "B")
    game = replace(game, bonus=without(game.bonus, lost), gone=game.gone + lost)
    return replace(game, last=clue, undecided=frozenset(game.players))


def _after_moving_on(game: Game, who: str) -> Game:
    player = game.players[who]
    if not game.may_move_on(who):
        raise RuleError("finished" if player.has_finished else "no clue yet", who=who)
    player = player._replace(place=player.place + 1, found=player.found + game.stands.get(who, ""))
    game = replace(game, players=game.players | {who: player}, undecided=game.undecided - {who})
    return game if who == ME else _cleared(game, who)


def _after_guess(game: Game, guess: Guessed) -> Game:
    who = guess.who
    if not game.may_guess(who):
        raise RuleError("no guess" if game.players[who].has_finished else "not finished", who=who)
    letter = game.stands.get(who, guess.letter)
    if guess.is_right and not letter:
        raise RuleError("which letter")
    if guess.is_right:
        game = replace(game, bonus=game.bonus + letter)
    else:
        game = replace(game, gone=game.gone + letter)
    game = replace(game, undecided=game.undecided - {who})
    if who == ME:
        return _with_mine(game, len(game.mine) - 1, MyCard())
    return replace(game, stands=game.stands | {who: ""})


def _after_result(game: Game, who: str, result: str | int) -> Game:
    player = game.players[who]
    has_too_many_letters = isinstance(result, int) and result > player.length
    is_too_short = isinstance(result, str) and len(result) < player.length
    if has_too_many_letters or is_too_short:
        raise RuleError("result", who=who, count=player.length)
    return replace(game, players=game.players | {who: player._replace(result=result)})


def _after_reaching(game: Game, place: int, clues: tuple[str, ...]) -> Game:
    me = game.players[ME]
    if not me.place <= place <= me.length:
        raise RuleError("no going back", first=me.place + 1, last=me.length + 1)
    game = replace(game, players=game.players | {ME: me._replace(place=place)})
    return _with_my_clues(game, clues)


def _check_stage(game: Game, step: Step) -> None:
    """Some steps come after the clues, and the others before. I may set my cards at any time."""
    if isinstance(step, Taken | Spelled):
        if not game.has_ended:
            raise RuleError("not ended")
    elif game.has_ended and not isinstance(step, Kept):
        raise RuleError("ended")


def after(game: Game, step: Step) -> Game:
    """Raises RuleError if the step cannot happen now."""
    _check_stage(game, step)
    match step:
        case Clue():
            return _after_clue(game, step)
        case Shown(card, letter):
            return replace(game, stands=game.stands | {card: letter})
        case Kept(place, letter):
            if not 0 <= place < game.players[ME].length:
                raise RuleError("no such card", count=game.players[ME].length)
            return _with_mine(game, place, game.mine[place]._replace(letter=letter))
        case MovesOn(who):
            return _after_moving_on(game, who)
        case Guessed():
            return _after_guess(game, step)
        case Ended():
            return replace(game, has_ended=True, undecided=frozenset())
        case Taken(cards):
            if lacking := without(cards, game.free):
                raise RuleError("not free", letter=lacking[0])
            return replace(game, taken=without(game.bonus + JOKER, game.free) + cards)
        case Spelled(who, result):
            return _after_result(game, who, result)
        case Reached(place, clues):
            return _after_reaching(game, place, clues)
        case Found(letters, is_bonus):
            if is_bonus:
                return replace(game, bonus=game.bonus + letters)
            return replace(game, gone=game.gone + letters)


def happenings(game: Game, move: Move) -> Iterator[Happening]:
    for step in move:
        happening = Happening(game, step, after(game, step))
        yield happening
        game = happening.after
