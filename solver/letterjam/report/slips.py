"""What to say when the clues on one of my cards disagree, or a final word cannot be spelled."""

from collections.abc import Iterator

from solver.audience import for_page
from solver.i18n import _, listed
from solver.letterjam.notation.card_names import card_names
from solver.letterjam.rules.game import Game
from solver.letterjam.rules.sharing import rivals, unspellable
from solver.letterjam.search.slips import Slip


def _conflict(slip: Slip) -> str:
    if slip.letter:
        template = _("No word fits {clue} with {letter}, the letter that you have set.")
        return template.format(clue=slip.clue, letter=slip.letter)
    template = _("No letter fits both {earlier} and {clue}.")
    return template.format(earlier=", ".join(slip.earlier), clue=slip.clue)


def slip_warning(slip: Slip) -> str:
    if not slip.shifts:
        advice = _("One of them may be about another card, or be a word that we lack.")
    elif for_page():
        advice = _("Did you move on without noting it?")
    else:
        template = _("If you moved on without noting it, type “{line}”.")
        count = slip.shifts[0]
        advice = template.format(line=_("/shift") + (f" {count}" if count > 1 else ""))
    return f"{_conflict(slip)} {advice}"


def shift_label(clues: tuple[str, ...]) -> str:
    return _("Put {clues} on my next card").format(clues=listed(list(clues)))


def spelling_doubts(game: Game, players: list[str]) -> Iterator[str]:
    """Of the final words of these players. They count all the same: the table is the judge."""
    for who in unspellable(game.wants, game.bonus):
        if who in players:
            template = _(
                "The cards cannot spell {word}, even with the bonus letters and the joker. "
                "It counts until you correct it."
            )
            yield template.format(word=game.players[who].result)
    competing = rivals(game.wants, game.bonus)
    if set(competing) & set(players):
        template = _("The words of {names} need more shared cards than the table has.")
        yield template.format(names=card_names(game, competing))
