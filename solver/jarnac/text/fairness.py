"""What makes a game against the computer fair: a warning before a pass, and the level to try."""

from solver.i18n import _
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Pass
from solver.jarnac.rules.turns import after
from solver.jarnac.search.lawful import is_withheld, open_coup
from solver.jarnac.search.levels import even_level
from solver.jarnac.text.steal import hint_sentence
from solver.lexicon.index.corpus import Corpus
from solver.session.questions import Choice, QuestionError

_EVERYDAY_UP_TO = 3  # at these levels the player may be a child


def warn_before_pass(corpus: Corpus, game: Game, look_again: str, count: int) -> None:
    """Asks, if passing leaves a Jarnac in words that the player could know."""
    simple = game.setup.level_number <= _EVERYDAY_UP_TO or game.setup.vocabulary == "everyday"
    coup = open_coup(corpus, after(game, Pass()), "everyday" if simple else "known")
    if coup and not is_withheld(coup):
        said = _("Look before you pass. {hint}").format(hint=hint_sentence(coup, "where"))
        choices = [Choice(_("look again"), look_again), Choice(_("pass anyway"), ".!")]
        raise QuestionError(said, choices, count)


def level_to_try(game: Game) -> list[str]:
    """Nothing, until a game against the computer is over."""
    if not (level := even_level(game)):
        return []
    if level == game.setup.level_number:
        return [_("Level {level} suits you.").format(level=level)]
    return [_("For an even game, try level {level}.").format(level=level)]
