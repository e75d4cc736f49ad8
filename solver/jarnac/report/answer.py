"""“Is there a Jarnac?”, as the page answers a player: words that people know come first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from solver.i18n import _
from solver.jarnac.report.hints import hint_of, hint_sentence
from solver.jarnac.rules.box import LINES
from solver.jarnac.search.plays import UNBOUNDED, Coup, Play, find_plays, is_withheld
from solver.jarnac.search.steal import known_and_expert
from solver.letters import without
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.shapes import Result

Told = Literal["whether", "where", "all"]

_MOST_PLAYS_OF_A_LINE = 60


class Left(NamedTuple):
    """What remains of a position after a coup."""

    board: tuple[str, ...]
    letters: str
    free_lines: int


class Offer(NamedTuple):
    """A coup, with the line that takes it in a game. A withheld one cannot be taken."""

    coup: Coup
    take: str | None
    left: Left | None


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
        return {play.word for play in plays if not play.withheld}


def _offer(coup: Coup | None, before: Left) -> Offer | None:
    if coup is None:
        return None
    if is_withheld(coup):
        return Offer(coup, take=None, left=None)
    stolen = {play.line for play in coup.plays}
    left = Left(
        board=tuple(word for line, word in enumerate(before.board, 1) if line not in stolen),
        letters=without(before.letters, "".join(play.added for play in coup.plays)),
        free_lines=before.free_lines - len(coup.plays),
    )
    take = "! " + " ".join(f"{play.word}{play.line or 0}" for play in coup.plays)
    return Offer(coup, take, left)


def _by_line(board: Sequence[str], plays: Sequence[Play]) -> Iterator[LinePlays]:
    known_first = sorted(plays, key=lambda play: play.rarity == "rare")
    for line, word in (*enumerate(board, 1), (None, None)):
        if own := [play for play in known_first if play.line == line]:
            yield LinePlays(line, word, tuple(own[:_MOST_PLAYS_OF_A_LINE]), len(own))


def _sentence(lead: Coup | None, level: str, needs_rare_word: bool, wanted: int) -> str:
    sentences = [hint_sentence(lead, level)]
    if needs_rare_word:
        sentences.append(_("It needs a rare word."))
    if lead and level == "all" and is_withheld(lead):
        sentences.append(why_withheld(is_family=bool(wanted & flags.FAMILY)))
    return " ".join(sentences)


def why_withheld(is_family: bool) -> str:
    if is_family:
        return _("Its word is withheld: it is not fit for a family game.")
    return _("Its word is withheld: it is offensive.")


def answer_of(
    corpus: Corpus,
    board: Sequence[str],
    letters: str,
    wanted: int,
    told: Told,
    *,
    free_lines: int = LINES,
    different_root: bool = False,
    new_words: int = LINES,
    budget: int = UNBOUNDED,
) -> JarnacAnswer:
    """The other arguments are those of `find_coup`."""
    known, expert = known_and_expert(
        corpus,
        board,
        letters,
        wanted,
        free_lines=free_lines,
        different_root=different_root,
        new_words=new_words,
        budget=budget,
    )
    lead = known or expert
    needs_rare_word = bool(expert and not known)
    sentence = _sentence(lead, told, needs_rare_word, wanted)
    if not free_lines:
        sentence = _("No Jarnac: the thief has no free line.")
    hint = hint_of(lead, told)
    plays = []
    if told == "all":
        plays = find_plays(
            corpus, board, letters, wanted, different_root=different_root, new_words=new_words > 0
        )
    else:
        known = expert = None
    before = Left(tuple(board), letters, free_lines)
    return JarnacAnswer(
        told=told,
        jarnac=hint.jarnac,
        needs_rare_word=needs_rare_word,
        sentence=sentence,
        lines=hint.lines or (),
        new_words=hint.new_words or 0,
        known=_offer(known, before),
        expert=_offer(expert, before),
        by_line=tuple(_by_line(board, plays)),
    )
