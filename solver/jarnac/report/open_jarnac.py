"""As much of the open Jarnac as the table has asked to be told."""

from dataclasses import dataclass
from typing import Annotated

from solver.audience import for_page
from solver.i18n import _, ngettext
from solver.jarnac.notation.setup import name_of
from solver.jarnac.report.answer import JarnacAnswer, Told, line_to_take
from solver.jarnac.report.hints import Hint, hint_of
from solver.jarnac.report.steal import summary
from solver.jarnac.rules.game import Game
from solver.jarnac.search.plays import Coup, is_withheld
from solver.shapes import INLINE, OPTIONAL, Result


@dataclass(frozen=True)
class OpenJarnac(Result):
    """The `coup` comes only when all is `told`, with the line to `take` it unless it's withheld."""

    told: Told
    hint: Annotated[Hint, INLINE]
    coup: Annotated[Coup | None, OPTIONAL] = None
    take: Annotated[str | None, OPTIONAL] = None


def open_jarnac_of(coup: Coup | None, told: Told) -> OpenJarnac:
    """What a program is told, which is about the best coup in any word."""
    if told != "all":
        return OpenJarnac(told, hint_of(coup, told))
    take = None
    if coup and not is_withheld(coup):
        take = line_to_take(coup)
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


def _coup_sentences(template: str, game: Game, coup: Coup) -> str:
    sentence = template.format(name=name_of(game.setup, game.turn), coup=summary(coup))
    return " ".join([sentence, *_cautions(coup)])


def answer_messages(game: Game, answer: JarnacAnswer) -> list[str]:
    """The answer in sentences. The page has none, since it draws the answer itself."""
    if for_page():
        return []
    lead = answer.known or answer.expert
    if lead is None or lead.take is None:
        return [answer.sentence]
    messages = [_coup_sentences(_("Jarnac for {name}: {coup}."), game, lead.coup)]
    if answer.known and answer.expert and answer.expert.take:
        template = _("For experts, and for “take”: {coup}.")
        messages.append(_coup_sentences(template, game, answer.expert.coup))
    return messages
