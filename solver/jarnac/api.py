"""Jarnac's public functions. Those on whole games load what they need, so that a steal need not."""

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from solver.errors import InputError, worded
from solver.i18n import _
from solver.jarnac.rules.box import LINES
from solver.jarnac.search.plays import Coup, Play, find_coup_to_tell, find_plays
from solver.jarnac.text.position import doubts, read_board, read_reserve, read_theft
from solver.jarnac.text.refusals import refusal
from solver.jarnac.text.steal import Steal, needs_probable_word, needs_rare_word
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of

if TYPE_CHECKING:
    from solver.jarnac.referee import Table
    from solver.jarnac.rules.game import Game
    from solver.jarnac.rules.moves import Move
    from solver.jarnac.text.advice import Advice
    from solver.jarnac.text.record import GameRecord
    from solver.jarnac.text.review import Review
    from solver.jarnac.text.setup import Setup
    from solver.jarnac.trainer import Training


def plays(
    lexicon: Lexicon,
    board: Iterable[str],
    reserve: str,
    *,
    rules: str = "jarnac",
    vocabulary: str = "all",
    different_root: bool = False,
    family: bool = False,
) -> list[Play]:
    """Every single play: most points first, then longest line, then commonest word."""
    position = read_board(board), read_reserve(reserve), flags.wanted(rules, vocabulary, family)
    return find_plays(corpus_of(lexicon), *position, different_root=different_root)


def best_coup(
    lexicon: Lexicon,
    board: Iterable[str],
    reserve: str,
    *,
    free_lines: int = LINES,
    own_letters: str | None = None,
    rules: str = "jarnac",
    vocabulary: str = "all",
    different_root: bool = False,
    family: bool = False,
) -> Coup | None:
    """The plays with the greatest swing, and among equals the commonest words; or None.

    `free_lines` is the thief's. With `own_letters`, his letters extend the victim's lines in place
    of the reserve. With `family`, a coup that only adult words can make comes `withheld`.
    """
    return find_coup_to_tell(
        corpus_of(lexicon),
        *read_theft(board, reserve, own_letters, free_lines),
        flags.wanted(rules, vocabulary, family),
        free_lines=free_lines,
        different_root=different_root,
        new_words=LINES if own_letters is None else 0,
    )


def best_coups(
    lexicon: Lexicon,
    positions: Iterable[tuple[Iterable[str], str]],
    *,
    free_lines: int = LINES,
    rules: str = "jarnac",
    vocabulary: str = "all",
    different_root: bool = False,
    family: bool = False,
    threads: int | None = None,
) -> list[Coup | None]:
    """`best_coup` for each (board, reserve), in order. By default, a thread for each core."""
    from solver.jarnac.search.batches import find_coups

    if threads is not None and threads < 1:
        raise InputError(_("at least one thread is needed"))
    asked = [read_theft(board, reserve, None, free_lines) for board, reserve in positions]
    wanted, threads = flags.wanted(rules, vocabulary, family), threads or os.cpu_count() or 1
    return find_coups(corpus_of(lexicon), asked, wanted, free_lines, different_root, threads)


def steal(
    lexicon: Lexicon,
    board: Iterable[str],
    reserve: str,
    *,
    free_lines: int = LINES,
    own_letters: str | None = None,
    rules: str = "jarnac",
    vocabulary: str = "all",
    different_root: bool = False,
    family: bool = False,
) -> Steal:
    """What `lettrier jarnac steal` reports. The arguments are those of `best_coup`."""
    lines, letters = read_theft(board, reserve, own_letters, free_lines)
    wanted, new_words = flags.wanted(rules, vocabulary, family), LINES if own_letters is None else 0
    position = corpus_of(lexicon), lines, letters
    best = partial(
        find_coup_to_tell,
        *position,
        free_lines=free_lines,
        different_root=different_root,
        new_words=new_words,
    )
    coup = best(wanted)
    safer = best(wanted | flags.KNOWN) if coup and needs_rare_word(coup) else None
    sure = best(wanted | flags.SURE) if coup and needs_probable_word(coup) else None
    singles = find_plays(*position, wanted, different_root=different_root, new_words=new_words > 0)
    return Steal(coup, safer, tuple(singles), tuple(doubts(*position)), sure)


def advise(
    lexicon: Lexicon,
    board: Iterable[str],
    reserve: str,
    *,
    their_board: Iterable[str] | None = None,
    their_reserve: str = "",
    before_draw: bool = False,
    rules: str = "jarnac",
    vocabulary: str = "all",
    different_root: bool = False,
    whole_exchange: bool = False,
    own_letters: bool = False,
    family: bool = False,
) -> "Advice":
    """Plans a turn. With `before_draw`, the turn has yet to start by a draw or an exchange."""
    from solver.jarnac.rules.game import Side
    from solver.jarnac.search.position import Position
    from solver.jarnac.text.advice import advice_on
    from solver.jarnac.text.setup import Setup

    mine = Side(read_board(board), "".join(sorted(read_reserve(reserve))), True)
    theirs = Side(read_board(their_board or ()), read_reserve(their_reserve), True)
    variants = different_root, whole_exchange, own_letters
    setup = Setup((), rules, *variants, vocabulary=vocabulary, family=family)
    corpus = corpus_of(lexicon)
    position = Position(corpus, setup, mine, theirs, knows_score=their_board is not None)
    warnings = doubts(corpus, mine.board + theirs.board, mine.reserve + theirs.reserve)
    return replace(advice_on(position, before_draw), warnings=tuple(warnings))


def lawful_moves(lexicon: Lexicon, game: "Game") -> "list[Move]":
    """The moves of the side whose turn it is. A Theft has one word, and another may follow it."""
    from solver.jarnac.search import lawful

    return list(lawful.lawful_moves(corpus_of(lexicon), game))


@worded(refusal)
def after(game: "Game", move: "Move") -> "Game":
    """The game once the move is made, or IllegalMoveError. Words are not looked up.

    A Draw or an Exchange that names no new letters is dealt them, by the game's seed.
    """
    from solver.jarnac.rules import bag, turns

    return turns.after(game, bag.dealt(game, move))


def _opened(record: "str | Setup") -> "GameRecord":
    from solver.jarnac.text.record import NOTATION

    return NOTATION.read(record) if isinstance(record, str) else NOTATION.new(**vars(record))


def table(lexicon: Lexicon, record: "str | Setup" = "", line: str = "") -> "Table":
    """The game after a typed line; with no line, as it stands.

    `record` is a record's text, or the Setup of a new game. A line that is refused raises
    InputError or IllegalMoveError, and none of it is played.
    """
    from solver.jarnac.referee import Table

    return Table(lexicon, _opened(record)).send(line)


follow = table


def play(lexicon: Lexicon, record: "str | Setup" = "", line: str = "") -> "Table":
    """As `follow`, against the computer, which deals and plays until the player has a choice.

    A new game is at the "casual" level unless its Setup names another.
    """
    from solver.jarnac.referee import Table
    from solver.jarnac.text.record import between_people

    game = _opened(record)
    if not game.state.setup.level:
        if game.moves:
            raise between_people()
        game = game.notation.new(**vars(game.state.setup) | {"level": "casual"})
    return Table(lexicon, game).send(line)


def review(
    lexicon: Lexicon, record: str, *, vocabulary: str | None = None, family: bool = False
) -> "Review":
    """Reviews a record's text. Jarnacs are sought in `vocabulary`.

    By default that is the record's own for `turns`, and known words for the moments.
    """
    from solver.jarnac.text.review import reviewed

    game = _opened(record)
    if family:
        game = game.notation.resumed(game, {"family": True})
    return reviewed(corpus_of(lexicon), game, vocabulary)


def train(
    lexicon: Lexicon,
    record: str = "",
    line: str = "",
    *,
    games: Iterable[str] = (),
    grade: int | None = None,
    name: str | None = None,
    seed: int | None = None,
    rules: str | None = None,
    vocabulary: str | None = None,
    family: bool | None = None,
) -> "Training":
    """Training after a typed line; with no line, at a position to answer.

    `record` is the progress so far, and `games` are records whose misses are to come back. A
    setting that is given replaces that of the progress.
    """
    from solver.jarnac.trainer import Training

    settings = {"grade": grade, "name": name, "seed": seed, "rules": rules}
    settings |= {"vocabulary": vocabulary, "family": family}
    given = {key: value for key, value in settings.items() if value is not None}
    notation = Training.notation
    progress = notation.read(record) if record else Training.new_record(lexicon, {"seed": None})
    return Training(lexicon, notation.resumed(progress, given)).send_after(list(games), line)
