"""What can happen at the table, and the game after it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

from solver.errors import RuleError
from solver.letterjam.rules.box import JOKER, MINE
from solver.letterjam.rules.game import ME, Clue, Game
from solver.letterjam.rules.heard import with_card_gone, with_clue_heard
from solver.letterjam.rules.parts import (
    Bonus,
    Clued,
    Holds,
    Kept,
    Part,
    Red,
    Seen,
    Shown,
    with_parts,
)
from solver.letters import SHORTEST_WORD, without
from solver.set_table import SetTable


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


@dataclass(frozen=True)
class Knows:
    """Another player says that he knows his letter, or no longer does."""

    who: str
    is_sure: bool


@dataclass(frozen=True)
class Shifted:
    """I had moved on without saying so: this many of my last clues are about my next card."""

    count: int


Play = Clue | MovesOn | Guessed | Knows | Ended | Taken | Spelled
Mending = Shown | Kept | Shifted | Reached | Found
Step = Play | Mending
Move = tuple[Step, ...] | SetTable[Part]
"""All that one line says."""


def steps_of(move: Move) -> tuple[Step, ...]:
    """Setting the table plays none."""
    return () if isinstance(move, SetTable) else move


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


def _cleared(game: Game, card: str) -> Game:
    game = with_card_gone(game, card)
    return replace(game, stands=game.stands | {card: ""}, gone=game.gone + game.stands[card])


def _paid(game: Game, who: str) -> Game:
    """The giver takes a red token, or else a green one. The last red one opens the locked ones."""
    giver = game.players[who]
    game = game.with_player(who, given=giver.given + 1)
    if giver.red:
        return with_parts(game, [Red(who, giver.red - 1)])
    return replace(game, green=game.green - 1)


def _drawn_from(game: Game, pile: str) -> Game:
    """A neutral stand's card is replaced. Its pile's last card uncovers a green token."""
    left = game.piles[pile]
    game = replace(_cleared(game, pile), piles=game.piles | {pile: max(left - 1, 0)})
    return replace(game, green=game.green + 1) if left == 1 else game


def _after_clue(game: Game, clue: Clue) -> Game:
    _check_clue(game, clue)
    game = with_clue_heard(_paid(game, clue.giver), clue)
    for pile in game.piles:
        if pile in clue.tokens:
            game = _drawn_from(game, pile)
    if ME in clue.tokens:
        place = game.players[ME].place
        game = game.with_my_card(place, clues=(*game.mine[place].clues, clue.word))
    lost = "".join(game.cards[card] for card in dict.fromkeys(clue.tokens) if card[0] == "B")
    game = replace(game, bonus=without(game.bonus, lost), gone=game.gone + lost)
    return replace(game, last=clue, undecided=frozenset(game.players))


def _after_moving_on(game: Game, who: str) -> Game:
    player = game.players[who]
    if not game.may_move_on(who):
        raise RuleError("finished" if player.has_finished else "no clue yet", who=who)
    found = player.found + game.stands.get(who, "")
    game = game.with_player(who, place=player.place + 1, found=found)
    game = replace(game, undecided=game.undecided - {who})
    return with_card_gone(game, ME) if who == ME else _cleared(game, who)


def _after_shifting(game: Game, count: int) -> Game:
    me = game.players[ME]
    clues = game.mine[me.place].clues
    if me.has_finished:
        raise RuleError("finished", who=ME)
    if not 1 <= count <= len(clues):
        raise RuleError("no such clues", count=len(clues))
    following = me.place + 1
    moved = Clued(following, game.mine[following].clues + clues[-count:])
    return with_parts(game, [Holds(ME, following), Clued(me.place, clues[:-count]), moved])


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
    game = replace(with_card_gone(game, who), undecided=game.undecided - {who})
    if who == ME:
        return game.with_my_card(len(game.mine) - 1, clues=())
    return replace(game, stands=game.stands | {who: ""})


def _after_result(game: Game, who: str, result: str | int) -> Game:
    player = game.players[who]
    has_too_many_letters = isinstance(result, int) and result > player.length
    is_too_short = isinstance(result, str) and len(result) < player.length
    if has_too_many_letters or is_too_short:
        raise RuleError("result", who=who, count=player.length)
    return game.with_player(who, result=result)


def _after_reaching(game: Game, place: int, clues: tuple[str, ...]) -> Game:
    me = game.players[ME]
    if not me.place <= place <= me.length:
        raise RuleError("no going back", first=me.place + 1, last=me.length + 1)
    return with_parts(game, [Holds(ME, place), Clued(place, game.mine[place].clues + clues)])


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
        case Shown() | Kept():
            return with_parts(game, [step])
        case Shifted(count):
            return _after_shifting(game, count)
        case Knows(who, is_sure):
            informed = game.informed | {who} if is_sure else game.informed - {who}
            return replace(game, informed=informed)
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
            part = Bonus(game.bonus + letters) if is_bonus else Seen(game.gone + letters)
            return with_parts(game, [part])


def after_move(game: Game, move: Move) -> Game:
    if isinstance(move, SetTable):
        return with_parts(game, move.parts)
    return reduce(after, move, game)


def happenings(game: Game, steps: Iterable[Step]) -> Iterator[Happening]:
    for step in steps:
        happening = Happening(game, step, after(game, step))
        yield happening
        game = happening.after
