"""A followed game in sentences: what has happened, and what comes next."""

from collections.abc import Iterable, Iterator

from solver.i18n import _
from solver.letterjam.notation.card_names import card_name, card_names
from solver.letterjam.report.score import Score
from solver.letterjam.rules import steps
from solver.letterjam.rules.box import JOKER
from solver.letterjam.rules.game import Clue, Game


def _of_clue(before: Game, clue: Clue, after: Game) -> Iterator[str]:
    cards = [card for card in dict.fromkeys(clue.tokens) if card != JOKER] or [JOKER]
    yield _("{name} gives {word}, on the cards of {cards}.").format(
        name=card_name(before, clue.giver), word=clue.word, cards=card_names(before, cards)
    )
    for card, left in before.piles.items():
        if left and not after.piles[card]:
            template = _("The pile of {name} is used up: the team wins a green token.")
            yield template.format(name=card_name(before, card))
    if before.locked > after.locked:
        yield _("Every red token is taken: the locked green ones open.")


def _of_player(step: steps.MovesOn | steps.Guessed | steps.Spelled, after: Game) -> str:
    name = card_name(after, step.who)
    player = after.players[step.who]
    match step:
        case steps.MovesOn() if player.has_finished:
            return _("{name} has finished, and draws a card for a bonus guess.").format(name=name)
        case steps.MovesOn():
            return _("{name} moves on to card {number}.").format(name=name, number=player.place + 1)
        case steps.Guessed(is_right=True):
            template = _("{name} guesses right: {letter} is a bonus letter.")
            return template.format(name=name, letter=after.bonus[-1])
        case steps.Guessed():
            return _("{name} guesses wrong.").format(name=name)
        case steps.Spelled(result=str()):
            return _("{name} spells {result}.").format(name=name, result=step.result)
    template = _("{name} has a wrong word. Letters found: {result}.")
    return template.format(name=name, result=player.result)


def _of_step(step: steps.Step, after: Game) -> str:
    """For any step but a clue, or a letter that is shown."""
    match step:
        case steps.MovesOn() | steps.Guessed() | steps.Spelled():
            return _of_player(step, after)
        case steps.Kept(place, letter=""):
            return _("Your card {number} is unsure again.").format(number=place + 1)
        case steps.Kept(place, letter):
            template = _("You take your card {number} for {letter}.")
            return template.format(number=place + 1, letter=letter)
        case steps.Reached(place):
            return _("You hold your card {number}.").format(number=place + 1)
        case steps.Found(letters, is_bonus=True):
            return _("Bonus letters: {letter}.").format(letter=" ".join(letters))
        case steps.Found(letters):
            return _("Seen earlier: {letter}.").format(letter=" ".join(letters))
        case steps.Taken(cards):
            return _("Taken for another word: {letter}.").format(letter=" ".join(cards))
    return _("No more clues: it is time for the final words.")


def _together(shown: list[str]) -> list[str]:
    return [", ".join(shown) + "."] if shown else []


def told(happenings: Iterable[steps.Happening]) -> str:
    """One line's steps. The letters that turn up between two clues come in one sentence."""
    sentences: list[str] = []
    shown: list[str] = []
    for before, step, after in happenings:
        if isinstance(step, steps.Shown):
            shown.append(f"{card_name(before, step.card)} = {step.letter}")
        elif isinstance(step, Clue):
            sentences += _together(shown)
            sentences += _of_clue(before, step, after)
            shown = []
        else:
            sentences.append(_of_step(step, after))
    return " ".join(sentences + _together(shown))


def unknown_clue(view: str) -> str:
    return _("No word that we know fits {clue}: it is noted all the same.").format(clue=view)


def too_unsure() -> str:
    return _("Too many of your cards are unsure to try every word: set one or two.")


def ending(score: Score) -> str:
    points = _("Points: {points}.").format(points=score.points)
    return f"{score.verdict()} {points}"


def prompt(game: Game) -> str:
    """For any game but one that is over."""
    if not game.players:
        return _("Who plays? Type the names in seat order, yours first.")
    other = game.players["P2"].name or "P2"  # for the examples
    match game.awaits:
        case "letters":
            return _("Type the letters shown by {cards}.").format(
                cards=card_names(game, game.hidden)
            )
        case "clue" if game.undecided:
            template = _("Who moves on (“{name}>R”, or “>” for you)? Then the next clue, or “end”.")
            return template.format(name=other)
        case "clue":
            template = _("Type a clue as you see it (“{name} T?BL*”), or “?” for advice.")
            return template.format(name=other)
        case "end":
            return _("No clue token is left. Note any last bonus guess, then type “end”.")
    missing = [who for who, player in game.players.items() if player.result is None]
    template = _(
        "Type each final word (“{name}=MIRAGE”) or the letters found (“{name}=3”): {cards}."
    )
    return template.format(name=other, cards=card_names(game, missing))
