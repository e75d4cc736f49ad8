"""Jarnac's routes: one position, or a game whose record comes with each request."""

from typing import Any

from solver.errors import IllegalMoveError
from solver.i18n import _
from solver.jarnac import referee, report
from solver.jarnac.computer import theft_of
from solver.jarnac.game import Game, Side
from solver.jarnac.position import doubts, read_board, read_reserve
from solver.jarnac.rules import after
from solver.jarnac.search import best_coup
from solver.jarnac.setup import Setup
from solver.lexicon.api import corpus_of
from solver.settings import one_of
from solver.web.asking import Json, Question


def _agreed(asked: Question) -> dict[str, Any]:
    return {
        "rules": asked.setting("rules", "jarnac"),
        "vocabulary": asked.setting("vocabulary", "all"),
        "different_root": asked.flag("different_root"),
    }


def _position(asked: Question) -> Game:
    """The thief is the first side, and the second has just passed."""
    thief, victim = (
        Side(
            read_board(asked.text(board)), "".join(sorted(read_reserve(asked.text(reserve)))), True
        )
        for board, reserve in (("thief_board", "thief_reserve"), ("board", "reserve"))
    )
    return Game(sides=(thief, victim), may_steal=True, new_words=victim.free_lines)


def steal(asked: Question) -> Json:
    game = _position(asked)
    position = asked.lexicon, game.other.board, game.other.reserve
    free_lines = asked.number("free_lines", game.mover.free_lines)
    options = {"free_lines": free_lines, **_agreed(asked)}
    warnings = doubts(corpus_of(asked.lexicon), game.other.board, game.other.reserve)
    if hint := asked.text("hint"):
        hint = one_of(hint, report.HINTS, "hint")
        coup = best_coup(*position, **options)
        result, sentences = report.hint_json(coup, hint), [report.hint_sentence(coup, hint)]
    else:
        found = report.steal(*position, **options)
        result, sentences = found.as_json(asked.limit()), found.sentences()
    said = {"sentences": sentences, "warnings": warnings, "sides": game.as_json()["sides"]}
    return asked.answer(result, said)


def take(asked: Question) -> Json:
    """Both sides of a position, once its best coup has been stolen."""
    game = _position(asked)
    coup = best_coup(
        asked.lexicon,
        game.other.board,
        game.other.reserve,
        free_lines=game.mover.free_lines,
        **_agreed(asked),
    )
    if coup is None:
        raise IllegalMoveError(_("there is no Jarnac to take"))
    return asked.answer({"sides": after(game, theft_of(coup)).as_json()["sides"]}, {})


def table(asked: Question) -> Json:
    """A game after a typed line. Without a record, a new game begins."""
    record = asked.document("record") or Setup(
        players=(asked.text("first"), asked.text("second")),
        whole_exchange=asked.flag("whole_exchange"),
        own_letters=asked.flag("own_letters"),
        level=asked.text("level") or None,
        seed=asked.number("seed", 0),
        **_agreed(asked),
    )
    return asked.answer(referee.table(asked.lexicon, record, asked.text("line")).as_json(), {})
