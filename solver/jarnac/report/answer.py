"""“Is there a Jarnac?”, as the page answers a player: words that people know come first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from solver.i18n import _
from solver.jarnac.report.hints import hint_of, hint_sentence
from solver.jarnac.search.openings import Exposed, Openings
from solver.jarnac.search.plays import Coup, Play, is_withheld, words_told
from solver.letters import without
from solver.shapes import Result

Told = Literal["whether", "where", "all"]

_MOST_PLAYS_OF_A_LINE = 60


class Offer(NamedTuple):
    """A coup, with the line that takes it in a game and what it leaves, unless it is withheld."""

    coup: Coup
    take: str | None
    left: Exposed | None


class LinePlays(NamedTuple):
    """The single plays on one line, known words first. New words have no `line` or `word`."""

    line: int | None
    word: str | None
    plays: tuple[Play, ...]
    total: int


@dataclass(frozen=True)
class JarnacAnswer(Result):
    """Only as much as is `told`. The hints follow the `known` coup, or else the `expert` one."""

    told: Told
    jarnac: bool
    needs_rare_word: bool
    sentence: str
    lines: tuple[int, ...] = ()
    new_words: int = 0
    known: Offer | None = None
    expert: Offer | None = None
    by_line: tuple[LinePlays, ...] = ()

    @property
    def words(self) -> set[str]:
        """Those that it names."""
        plays = [play for line in self.by_line for play in line.plays]
        plays += [play for offer in (self.known, self.expert) if offer for play in offer.coup.plays]
        return words_told(plays)


def as_typed(play: Play) -> str:
    """Its word, then the number of the line that it extends, or 0 for a new word."""
    return f"{play.word}{play.line or 0}"


def line_to_take(coup: Coup) -> str:
    return "! " + " ".join(map(as_typed, coup.plays))


def _offer(coup: Coup | None, before: Exposed) -> Offer | None:
    if coup is None:
        return None
    if is_withheld(coup):
        return Offer(coup, take=None, left=None)
    stolen = {play.line for play in coup.plays}
    left = Exposed(
        board=tuple(word for line, word in enumerate(before.board, 1) if line not in stolen),
        letters=without(before.letters, "".join(play.added for play in coup.plays)),
        free_lines=before.free_lines - len(coup.plays),
    )
    return Offer(coup, line_to_take(coup), left)


def _by_line(board: Sequence[str], plays: Sequence[Play]) -> Iterator[LinePlays]:
    known_first = sorted(plays, key=lambda play: play.rarity == "rare")
    for line, word in (*enumerate(board, 1), (None, None)):
        if own := [play for play in known_first if play.line == line]:
            yield LinePlays(line, word, tuple(own[:_MOST_PLAYS_OF_A_LINE]), len(own))


def _sentence(found: Openings, told: Told) -> str:
    if not found.exposed.free_lines:
        return _("No Jarnac: the thief has no free line.")
    lead = found.lead
    sentences = [hint_sentence(lead, told)]
    if found.needs_rare_word:
        sentences.append(_("It needs a rare word."))
    if lead and told == "all" and is_withheld(lead):
        sentences.append(_why_withheld(found.is_family))
    return " ".join(sentences)


def _why_withheld(is_family: bool) -> str:
    if is_family:
        return _("Its word is withheld: it is not fit for a family game.")
    return _("Its word is withheld: it is offensive.")


def answer_of(found: Openings, told: Told) -> JarnacAnswer:
    hint = hint_of(found.lead, told)
    answer = JarnacAnswer(
        told=told,
        jarnac=hint.jarnac,
        needs_rare_word=found.needs_rare_word,
        sentence=_sentence(found, told),
        lines=hint.lines or (),
        new_words=hint.new_words or 0,
    )
    if told != "all":
        return answer
    return replace(
        answer,
        known=_offer(found.known, found.exposed),
        expert=_offer(found.expert, found.exposed),
        by_line=tuple(_by_line(found.exposed.board, found.plays)),
    )
