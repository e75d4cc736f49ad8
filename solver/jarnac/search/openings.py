"""All that a pass leaves open: the coup in known words, the expert's, and every single play."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.jarnac.rules.box import LINES
from solver.jarnac.rules.game import Game
from solver.jarnac.search.lawful import volunteered
from solver.jarnac.search.plays import GAME_BUDGET, UNBOUNDED, Coup, Play, find_plays
from solver.jarnac.search.steal import known_and_expert
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus


class Exposed(NamedTuple):
    """The victim's board, the letters that may be stolen with it, and the thief's empty lines."""

    board: tuple[str, ...]
    letters: str
    free_lines: int


class Openings(NamedTuple):
    """There is an `expert` coup only if the best one needs a rare word."""

    exposed: Exposed
    known: Coup | None
    expert: Coup | None
    plays: Sequence[Play]
    is_family: bool

    @property
    def lead(self) -> Coup | None:
        """The coup that is told first, and that the hints follow."""
        return self.known or self.expert

    @property
    def needs_rare_word(self) -> bool:
        return bool(self.expert and not self.known)


def find_openings(
    corpus: Corpus,
    exposed: Exposed,
    wanted: int,
    *,
    different_root: bool = False,
    new_words: int = LINES,
    budget: int = UNBOUNDED,
) -> Openings:
    """The options are those of `find_coup`."""
    board, letters, free_lines = exposed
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
    plays = find_plays(
        corpus, board, letters, wanted, different_root=different_root, new_words=new_words > 0
    )
    return Openings(exposed, known, expert, plays, is_family=bool(wanted & flags.FAMILY))


def openings_in(corpus: Corpus, game: Game) -> Openings:
    """For the side that may call Jarnac now."""
    setup = game.setup
    return find_openings(
        corpus,
        Exposed(game.other.board, game.loot, game.mover.free_lines),
        volunteered(setup),
        different_root=setup.different_root,
        new_words=game.new_words,
        budget=GAME_BUDGET,
    )
