"""As much of the open Jarnac as the table has asked to be told."""

from dataclasses import dataclass
from typing import Annotated, Literal

from solver.audience import for_page
from solver.i18n import _, ngettext
from solver.jarnac.notation.setup import name_of
from solver.jarnac.report.hints import Hint, hint_of, hint_sentence
from solver.jarnac.report.steal import summary
from solver.jarnac.rules.game import Game, Terms
from solver.jarnac.search.lawful import is_withheld
from solver.jarnac.search.plays import Coup
from solver.shapes import INLINE, OPTIONAL, Result

Told = Literal["whether", "where", "all"]


@dataclass(frozen=True)
class OpenJarnac(Result):
    """The `coup` comes only when all is `told`, with the line to `take` it unless it's withheld."""

    told: Told
    hint: Annotated[Hint, INLINE]
    coup: Annotated[Coup | None, OPTIONAL] = None
    take: Annotated[str | None, OPTIONAL] = None


def open_jarnac_of(coup: Coup | None, told: Told) -> OpenJarnac:
    if told != "all":
        return OpenJarnac(told, hint_of(coup, told))
    take = None
    if coup and not is_withheld(coup):
        take = "! " + " ".join(f"{play.word}{play.line or 0}" for play in coup.plays)
    return OpenJarnac(told, hint_of(coup, "where"), coup=coup, take=take)


def _cautions(coup: Coup) -> list[str]:
    cautions = []
    rare = [play.word for play in coup.plays if play.rarity == "rare" and play.standing == "sure"]
    if rare:
        template = ngettext("Rare word: {words}.", "Rare words: {words}.", len(rare))
        cautions.append(template.format(words=", ".join(rare)))
    probable = [play.word for play in coup.plays if play.standing == "probable"]
    if probable:
        template = ngettext(
            "Probable word, which your dictionary may not have: {words}.",
            "Probable words, which your dictionary may not have: {words}.",
            len(probable),
        )
        cautions.append(template.format(words=", ".join(probable)))
    if not coup.exact:
        cautions.append(_("With so long a reserve, a better one may exist."))
    return cautions


def _why_withheld(setup: Terms) -> str:
    if setup.family:
        return _("Its word is withheld: it is not fit for a family game.")
    return _("Its word is withheld: it is offensive.")


def open_jarnac_message(game: Game, coup: Coup | None, told: Told) -> str:
    if told != "all" or coup is None:
        return hint_sentence(coup, told)
    if is_withheld(coup):
        return " ".join([hint_sentence(coup, "where"), _why_withheld(game.setup)])
    if for_page() and not game.setup.player(game.turn):  # the page has its own title for the side
        template = _("Jarnac: {coup}.")
    else:
        template = _("Jarnac for {name}: {coup}.")
    sentence = template.format(name=name_of(game.setup, game.turn), coup=summary(coup))
    return " ".join([sentence, *_cautions(coup)])
