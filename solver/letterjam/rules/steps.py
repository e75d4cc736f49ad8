"""What can happen at the table, and the game after it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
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
        if letter != cards.get(card) and (card != JOKER or letter == MINE):
            raise RuleError("wrong card", who=card, letter=letter)
    if len(jokers := {letter for letter, card in laid if card == JOKER}) > 1:
        raise RuleError("two jokers", letters=sorted(jokers))


def _with_mine(game: Game, place: int, card: MyCard) -> Game:
    return replace(game, mine=(*game.mine[:place], card, *game.mine[place + 1 :]))


def _cleared(game: Game, card: str) -> Game:
    return replace(game, stands=game.stands | {card: ""}, gone=game.gone + game.stands[card])


def _paid(game: Game, who: str) -> Game:
    giver = game.players[who]
    players = game.players | {who: giver._replace(red=max(giver.red - 1, 0), given=giver.given + 1)}
    opened = 0 if any(player.red for player in players.values()) else game.locked
    green = game.green + opened - (not giver.red)
    return replace(game, players=players, green=green, locked=game.locked - opened)


def _after_clue(game: Game, clue: Clue) -> Game:
    _check_clue(game, clue)
    game = _paid(game, clue.giver)
    for card, left in game.piles.items():
        if card in clue.tokens:
            piles = game.piles | {card: max(left - 1, 0)}
            game = replace(_cleared(game, card), piles=piles, green=game.green + (left == 1))
    if ME in clue.tokens:
        held = game.mine[place := game.players[ME].place]
        game = _with_mine(game, place, held._replace(clues=(*held.clues, clue.word)))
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
    won, lost = (letter, "") if guess.is_right else ("", letter)
    game = replace(game, bonus=game.bonus + won, gone=game.gone + lost)
    game = replace(game, undecided=game.undecided - {who})
    if who == ME:
        return _with_mine(game, len(game.mine) - 1, MyCard())
    return replace(game, stands=game.stands | {who: ""})


def _after_result(game: Game, who: str, result: str | int) -> Game:
    player = game.players[who]
    if result > player.length if isinstance(result, int) else len(result) < player.length:
        raise RuleError("result", who=who, count=player.length)
    return replace(game, players=game.players | {who: player._replace(result=result)})


def _after_reaching(game: Game, place: int, clues: tuple[str, ...]) -> Game:
    me = game.players[ME]
    if not me.place <= place <= me.length:
        raise RuleError("no going back", first=me.place + 1, last=me.length + 1)
    game = replace(game, players=game.players | {ME: me._replace(place=place)})
    card = game.mine[place]
    return _with_mine(game, place, card._replace(clues=(*card.clues, *clues)))


def after(game: Game, step: Step) -> Game:
    """Raises RuleError if the step cannot happen now."""
    if not isinstance(step, Kept) and game.has_ended != isinstance(step, Taken | Spelled):
        raise RuleError("ended" if game.has_ended else "not ended")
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
            bonus, gone = (letters, "") if is_bonus else ("", letters)
            return replace(game, bonus=game.bonus + bonus, gone=game.gone + gone)


def happenings(game: Game, move: Move) -> Iterator[Happening]:
    for step in move:
        happening = Happening(game, step, after(game, step))
        yield happening
        game = happening.after
