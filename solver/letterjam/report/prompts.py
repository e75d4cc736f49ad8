"""What a followed game waits for, or how it has ended."""

from solver.audience import for_page
from solver.i18n import _
from solver.letterjam.notation.card_names import card_names
from solver.letterjam.notation.players import as_typed
from solver.letterjam.report.score import Score
from solver.letterjam.rules.game import ME, Game


def too_unsure() -> str:
    return _("Too many of your cards are unsure to try every word: set one or two.")


def ending(score: Score) -> str:
    points = _("Points: {points}.").format(points=score.points)
    return f"{score.verdict()} {points}"


def _yet_to_spell(game: Game) -> str:
    return card_names(game, [who for who, player in game.players.items() if player.result is None])


def _page_prompt(game: Game) -> str:
    match game.awaits:
        case "players":
            return _("Who plays?")
        case "letters":
            return _("Note the letters shown by {cards}.").format(
                cards=card_names(game, game.hidden)
            )
        case "clue":
            return _("Who gives a clue?")
        case "end":
            return _("No clue token is left. Note any last bonus guess, then end the clues.")
    return _("Note each final word: {cards}.").format(cards=_yet_to_spell(game))


def _typed_prompt(game: Game) -> str:
    if not game.players:
        return _("Who plays? Type the names in seat order, yours first.")
    other = as_typed(game, "P2")  # for the examples
    match game.awaits:
        case "letters":
            return _("Type the letters shown by {cards}.").format(
                cards=card_names(game, game.hidden)
            )
        case "clue" if game.undecided:
            template = _("Who moves on (“{name}>R”, or “>” for you)? Then the next clue, or “end”.")
            return template.format(name=other)
        case "clue" if not game.may_give(ME):
            return _("Type a clue as you see it (“{name} T?BL*”).").format(name=other)
        case "clue":
            template = _("Type a clue as you see it (“{name} T?BL*”), or “?” for advice.")
            return template.format(name=other)
        case "end":
            return _("No clue token is left. Note any last bonus guess, then type “end”.")
    template = _(
        "Type each final word (“{name}=MIRAGE”) or the letters found (“{name}=3”): {cards}."
    )
    return template.format(name=other, cards=_yet_to_spell(game))


def prompt(game: Game) -> str:
    """For any game but one that is over."""
    sentence = _page_prompt(game) if for_page() else _typed_prompt(game)
    if game.awaits == "clue" and not game.may_give(ME):
        return _("You have no token left to take.") + " " + sentence
    return sentence
