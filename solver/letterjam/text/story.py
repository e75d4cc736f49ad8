"""A followed game in sentences: what has happened, what comes next, and what is refused."""

from collections.abc import Iterator, Sequence

from solver.errors import IllegalMoveError, InputError, RuleError
from solver.i18n import _, listed
from solver.letterjam.rules import steps
from solver.letterjam.rules.box import JOKER
from solver.letterjam.rules.game import Clue, Game
from solver.letterjam.text.cards import card_label
from solver.letterjam.text.refusals import refusal
from solver.names import called


def card_name(game: Game, card: str) -> str:
    return called(game.players[card].name, int(card[1:])) if card[0] == "P" else card_label(card)


def _names(game: Game, cards: Sequence[str]) -> str:
    return listed([card_name(game, card) for card in cards])


def refusal_in(game: Game, error: RuleError) -> InputError:
    """The refusal, with the cards called by their names."""
    values = dict(error.values)
    if "who" in values:
        values["who"] = card_name(game, values["who"])
    if "cards" in values:
        values["cards"] = _names(game, values["cards"])
    return IllegalMoveError(str(refusal(RuleError(error.code, **values))))


def _of_clue(game: Game, clue: Clue, then: Game) -> Iterator[str]:
    cards = _names(game, [card for card in dict.fromkeys(clue.tokens) if card != JOKER] or [JOKER])
    said = _("{name} gives {word}, on the cards of {cards}.")
    yield said.format(name=card_name(game, clue.giver), word=clue.word, cards=cards)
    for card, left in game.piles.items():
        if left and not then.piles[card]:
            said = _("The pile of {name} is used up: the team wins a green token.")
            yield said.format(name=card_name(game, card))
    if game.locked > then.locked:
        yield _("Every red token is taken: the locked green ones open.")


def _sentence(step: steps.Step, then: Game) -> str:
    """Its fields are `name`, `number`, `letter` and `result`."""
    match step:
        case steps.Kept(letter=""):
            return _("Your card {number} is unsure again.")
        case steps.Kept():
            return _("You take your card {number} for {letter}.")
        case steps.MovesOn(who) if then.players[who].has_finished:
            return _("{name} has finished, and draws a card for a bonus guess.")
        case steps.MovesOn():
            return _("{name} moves on to card {number}.")
        case steps.Guessed(is_right=True):
            return _("{name} guesses right: {letter} is a bonus letter.")
        case steps.Guessed():
            return _("{name} guesses wrong.")
        case steps.Reached():
            return _("You hold your card {number}.")
        case steps.Found(is_bonus=is_bonus):
            return _("Bonus letters: {letter}.") if is_bonus else _("Seen earlier: {letter}.")
        case steps.Taken():
            return _("Taken for another word: {letter}.")
        case steps.Spelled(result=str()):
            return _("{name} spells {result}.")
        case steps.Spelled():
            return _("{name} has a wrong word. Letters found: {result}.")
    return _("No more clues: it is time for the final words.")


def _of_step(game: Game, step: steps.Step, then: Game) -> str:
    values = dict(vars(step))
    if who := values.get("who"):
        values |= {"name": card_name(game, who), "number": then.players[who].place + 1}
        values["letter"] = then.bonus[-1:]
    elif isinstance(step, steps.Kept | steps.Reached):
        values["number"] = step.place + 1
    elif isinstance(step, steps.Taken):
        values["letter"] = " ".join(step.cards)
    elif isinstance(step, steps.Found):
        values["letter"] = " ".join(step.letters)
    return _sentence(step, then).format_map(values)


def told(game: Game, move: Sequence[steps.Step]) -> str:
    """One line's steps. The letters that turn up between two clues come together."""
    said: list[str] = []
    shown: list[str] = []
    for step in move:
        then = steps.after(game, step)
        if isinstance(step, steps.Shown):
            shown.append(f"{card_name(game, step.card)} = {step.letter}")
        elif isinstance(step, Clue):
            said, shown = [*said, *_together(shown), *_of_clue(game, step, then)], []
        else:
            said.append(_of_step(game, step, then))
        game = then
    return " ".join([*said, *_together(shown)])


def _together(shown: list[str]) -> list[str]:
    return [", ".join(shown) + "."] if shown else []


def prompt(game: Game) -> str:
    """For any game but one that is over."""
    other = card_name(game, "P2") if game.players and game.players["P2"].name else "P2"
    match game.awaits:
        case "players":
            return _("Who plays? Type the names in seat order, yours first.")
        case "letters":
            return _("Type the letters shown by {cards}.").format(cards=_names(game, game.hidden))
        case "clue" if game.undecided:
            said = _("Who moves on (“{name}>R”, or “>” for you)? Then the next clue, or “end”.")
            return said.format(name=other)
        case "clue":
            said = _("Type a clue as you see it (“{name} T?BL*”), or “?” for advice.")
            return said.format(name=other)
        case "end":
            return _("No clue token is left. Note any last bonus guess, then type “end”.")
    missing = [who for who, player in game.players.items() if player.result is None]
    said = _("Type each final word (“{name}=MIRAGE”) or the letters found (“{name}=3”): {cards}.")
    return said.format(name=other, cards=_names(game, missing))
