"""Jarnac's public functions. Those on whole games load what they need, so that a steal need not."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from solver.errors import InputError, worded
from solver.i18n import _
from solver.jarnac.notation.position import read_board, read_reserve, read_theft
from solver.jarnac.notation.refusals import refusal
from solver.jarnac.report.steal import Steal, warnings_of
from solver.jarnac.rules.box import LINES
from solver.jarnac.search.plays import Coup, Play, find_coup_to_tell, find_plays
from solver.jarnac.search.steal import coup_and_fallbacks, doubts
from solver.lazy import uncollected
from solver.lexicon import flags
from solver.lexicon.api import Lexicon, corpus_of

if TYPE_CHECKING:
    from solver.jarnac.notation.record import GameRecord
    from solver.jarnac.notation.setup import Setup
    from solver.jarnac.referee.session import Referee
    from solver.jarnac.referee.trainer import Training
    from solver.jarnac.report.advice import Advice
    from solver.jarnac.report.review import Review
    from solver.jarnac.rules.game import Game
    from solver.jarnac.rules.moves import Move
    from solver.jarnac.search.photo import Photo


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
    """Every play that the board and its reserve allow.

    They are sorted by most points, then by longest line, then by commonest word.
    """
    lines, letters = read_board(board), read_reserve(reserve)
    wanted = flags.wanted(rules, vocabulary, family)
    return find_plays(corpus_of(lexicon), lines, letters, wanted, different_root=different_root)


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
    """The best coup de Jarnac against this board and reserve, or None if there is none.

    The best coup has the greatest swing, and between equal swings the commonest words. `free_lines`
    is the number of the thief's empty lines. `own_letters` gives the thief's reserve, for the
    variant where he extends the victim's lines with it. With `family`, a coup that needs an adult
    word is still returned, but that play is `withheld`.
    """
    lines, letters = read_theft(board, reserve, own_letters, free_lines)
    return find_coup_to_tell(
        corpus_of(lexicon),
        lines,
        letters,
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
    """The `best_coup` of each (board, reserve), in order. It uses every core by default.

    Python's garbage collector is paused during the search, since it would stop every thread.
    """
    from solver.jarnac.search.batches import find_coups

    if threads is not None and threads < 1:
        raise InputError(_("at least one thread is needed"))
    asked = [read_theft(board, reserve, None, free_lines) for board, reserve in positions]
    wanted = flags.wanted(rules, vocabulary, family)
    threads = threads or os.cpu_count() or 1
    with uncollected():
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
    """The best coup, its alternatives in commoner words, and every other play.

    This is what `lettrier jarnac steal` prints. The arguments are those of `best_coup`.
    """
    lines, letters = read_theft(board, reserve, own_letters, free_lines)
    wanted = flags.wanted(rules, vocabulary, family)
    corpus = corpus_of(lexicon)
    allows_new_words = own_letters is None
    coup, without_rare, sure = coup_and_fallbacks(
        corpus,
        lines,
        letters,
        wanted,
        free_lines=free_lines,
        different_root=different_root,
        new_words=LINES if allows_new_words else 0,
    )
    single_plays = find_plays(
        corpus, lines, letters, wanted, different_root=different_root, new_words=allows_new_words
    )
    return Steal(
        coup=coup,
        coup_without_rare=without_rare,
        plays=tuple(single_plays),
        warnings=warnings_of(doubts(corpus, lines, letters)),
        sure_coup=sure,
    )


def read_photo(lexicon: Lexicon, photo: str | os.PathLike[str] | bytes) -> "Photo":
    """Reads a board and its reserve from a photograph. This needs the `photo` extra.

    `photo` is the name of a JPEG, PNG or WebP file, or its content. Check the tiles that are
    `doubtful` before you rely on the answer.
    """
    from solver.jarnac.search.photo import position_in
    from solver.photo.network import sightings_in
    from solver.photo.picture import open_picture

    picture = open_picture(photo)
    return position_in(corpus_of(lexicon), sightings_in(picture), picture.width, picture.height)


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
    """Plans a turn that draws the most letters and leaves no Jarnac.

    `their_board` gives the score to beat, if the plan could end the game. With `before_draw`, the
    turn has not started, and the advice says whether to draw or exchange now.
    """
    from solver.jarnac.notation.setup import Setup
    from solver.jarnac.report.advice import advice_of
    from solver.jarnac.rules.game import Side
    from solver.jarnac.search.coach import coach
    from solver.jarnac.search.position import Position

    mine = Side(read_board(board), "".join(sorted(read_reserve(reserve))), opened=True)
    theirs = Side(read_board(their_board or ()), read_reserve(their_reserve), opened=True)
    setup = Setup(
        rules=rules,
        different_root=different_root,
        whole_exchange=whole_exchange,
        own_letters=own_letters,
        vocabulary=vocabulary,
        family=family,
    )
    corpus = corpus_of(lexicon)
    position = Position(corpus, setup, mine, theirs, knows_score=their_board is not None)
    slips = doubts(corpus, mine.board + theirs.board, mine.reserve + theirs.reserve)
    course, reasons = coach(position, before_draw)
    return advice_of(course, reasons, warnings_of(slips))


def lawful_moves(lexicon: Lexicon, game: "Game") -> "list[Move]":
    """The moves that the side whose turn it is may make.

    Each Theft in the list has one word. To steal several, make one Theft after another.
    """
    from solver.jarnac.search import lawful

    return list(lawful.lawful_moves(corpus_of(lexicon), game))


@worded(refusal)
def after(game: "Game", move: "Move") -> "Game":
    """The game once the move is made. Raises IllegalMoveError if the rules refuse the move.

    Words are not looked up. If a Draw or an Exchange names no new letters, they are dealt from the
    bag, by the game's seed.
    """
    from solver.jarnac.rules import bag, turns

    return turns.after(game, bag.dealt(game, move))


def _opened(record: "str | Setup") -> "GameRecord":
    from solver.jarnac.notation.record import NOTATION

    return NOTATION.read(record) if isinstance(record, str) else NOTATION.new(**vars(record))


def table(lexicon: Lexicon, record: "str | Setup" = "", line: str = "") -> "Referee":
    """Follows a real game: plays one typed line, and returns the game as it then stands.

    `record` is the text of a record, or the Setup of a new game. With no line, nothing is played. A
    line that is refused raises InputError or IllegalMoveError, and none of it is played. `follow`
    and `table` are the same function.
    """
    from solver.jarnac.referee.session import Referee

    return Referee(lexicon, _opened(record)).send(line)


follow = table


def play(lexicon: Lexicon, record: "str | Setup" = "", line: str = "") -> "Referee":
    """Plays one typed line against the computer. The arguments are those of `follow`.

    The computer deals, and plays on until the player has a choice to make. A new game is at the
    "casual" level, unless its Setup names another.
    """
    from solver.jarnac.notation.record import between_people
    from solver.jarnac.referee.session import Referee

    game = _opened(record)
    if not game.state.setup.level:
        if game.moves:
            raise between_people()
        game = game.notation.new(**vars(game.state.setup) | {"level": "casual"})
    return Referee(lexicon, game).send(line)


def review(
    lexicon: Lexicon, record: str, *, vocabulary: str | None = None, family: bool = False
) -> "Review":
    """Reviews a game, given the text of its record.

    `vocabulary` says in which words to look for Jarnacs. By default, the review's `turns` use the
    record's own vocabulary, and its moments use known words.
    """
    from solver.jarnac.referee.reviewing import reviewed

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
    """Plays one typed line of training. With no line, it gives a position to answer.

    `record` is the progress so far. `games` are the records of games whose missed Jarnacs should
    come back as exercises. A setting that you give replaces the one in the progress.
    """
    from solver.jarnac.referee.trainer import Training

    settings = {
        "grade": grade,
        "name": name,
        "seed": seed,
        "rules": rules,
        "vocabulary": vocabulary,
        "family": family,
    }
    given = {key: value for key, value in settings.items() if value is not None}
    notation = Training.notation
    progress = notation.read(record) if record else Training.new_record(lexicon, {"seed": None})
    training = Training(lexicon, notation.resumed(progress, given))
    return training.send_after(list(games), line)
