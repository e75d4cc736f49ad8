"""The commands on whole games: `jarnac follow`, `play` and `review`."""

import os
from collections.abc import Iterator
from dataclasses import replace

from solver.errors import InputError
from solver.files import shown_path
from solver.i18n import N_, _
from solver.jarnac.notation.record import NOTATION
from solver.jarnac.referee.reviewing import reviewed
from solver.jarnac.referee.session import ComputerReferee, Referee
from solver.jarnac.report.status import result, terms
from solver.lexicon.api import corpus_of
from solver.options import FAMILY, vocabulary
from solver.session.saved import GameFile, latest_path
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.follow import adopt, file_argument, follow_command
from solver.terminal.jarnac import drawing
from solver.terminal.jarnac.review import review_lines
from solver.terminal.seat import Screen


def _board(referee: Referee, before: Referee | None) -> list[str]:
    return drawing.boards(referee.game, before.game if before else None)


def _answers(referee: Referee) -> Iterator[str]:
    if referee.advice:
        yield from drawing.advice_lines(referee.advice)
    if referee.review:
        yield from review_lines(referee.review)


def _opening(referee: Referee) -> list[str]:
    """What was agreed for this game."""
    agreed = terms(referee.game.setup)
    return show.wrapped(agreed) if agreed else []


def _tips(referee: Referee) -> Iterator[str]:
    game = referee.game
    plan = referee.facts().plan if referee.advice else None
    if plan and plan.with_rare_words:
        yield _("The plan keeps to known words: “advise all” adds the rare ones.")
    if any(action.id == "take" for action in referee.actions):
        yield _("To steal it, type its words, or else “take”.")
    elif game.may_steal and game.setup.jarnacs == "hint" and referee.added:
        yield _("“?” tells whether there is a Jarnac, “??” where it is, and “???” which it is.")


_SCREEN = Screen(
    Referee,
    "jarnac-table",
    board=_board,
    answers=_answers,
    opening=_opening,
    tips=_tips,
)

follow = follow_command(
    "follow",
    _SCREEN,
    help=N_(
        "Referee a game played with real tiles.\n\n"
        "Type what happens, or “help” to see what you can type. The game is saved after every "
        "move, in FILE if you name one. If that file exists, its game goes on."
    ),
    example="lettrier jarnac follow --players Léa,Paul --jarnacs tell\n"
    "lettrier jarnac follow --resume",
)
table = follow_command(
    "table", _SCREEN, help=N_("Another name for “follow”."), example="lettrier jarnac table"
)
play = follow_command(
    "play",
    replace(_SCREEN, session=ComputerReferee, kind="jarnac-play"),
    help=N_(
        "Play against the computer.\n\n"
        "The game is saved after every move, in FILE if you name one. If that file exists, its "
        "game goes on."
    ),
    example="lettrier jarnac play --level beginner\nlettrier jarnac play --level expert --seed 7",
)


@command(
    "review",
    help=N_(
        "Review a game: the moments that mattered, and every Jarnac.\n\n"
        "FILE is a saved game. Without it, you get the last game that you started without naming "
        "a file."
    ),
    example="lettrier jarnac review game.txt\nlettrier jarnac review --vocabulary known",
    options=[vocabulary("all"), FAMILY],
)
@file_argument
def review(call: Call, file: str | None) -> int:
    path = file or latest_path("jarnac")
    record = GameFile(path, NOTATION).load()
    if not record.moves:
        raise InputError(_("this record has no move"))
    family = {"family": True} if call.asked["family"] else {}
    record = NOTATION.resumed(record, call.typed_options | family)
    adopt(call, record)
    # A program is told of a Jarnac that is still open. A player is not.
    words = call.typed.get("vocabulary")
    found = reviewed(corpus_of(call.lexicon), record, words, tell_open=call.json)
    if call.json:
        call.print_json(found.as_json())
        return 0
    is_over = record.state.expects == "over"
    ending = result(record.state) if is_over else _("The game is not over.")
    name = shown_path(os.path.basename(path))
    which = [] if file else show.aside(_("The last game: {file}").format(file=name))
    call.print([*which, *review_lines(found), ending])
    return 0
