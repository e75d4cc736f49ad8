"""Jarnac's routes: one position, or a game whose record comes with each request."""

from dataclasses import dataclass

from solver.audience import for_page
from solver.errors import IllegalMoveError
from solver.i18n import _
from solver.jarnac import api
from solver.jarnac.notation.options import HINT, WORDS
from solver.jarnac.notation.position import read_board, read_position, read_reserve, read_theft
from solver.jarnac.notation.progress import PROGRESS
from solver.jarnac.referee.session import ComputerReferee, Referee
from solver.jarnac.referee.trainer import Training
from solver.jarnac.report.answer import answer_of
from solver.jarnac.report.facts import GameFacts
from solver.jarnac.report.hints import hint_of, hint_sentence
from solver.jarnac.report.position import PositionFacts, slips_of
from solver.jarnac.report.sides import SideReport, sides_of
from solver.jarnac.report.training import TrainingFacts
from solver.jarnac.rules.box import LINES
from solver.jarnac.rules.game import Game, Side
from solver.jarnac.search.lawful import theft_of
from solver.jarnac.search.openings import Exposed, find_openings
from solver.jarnac.search.plays import is_withheld
from solver.jarnac.search.steal import doubts, likely_meant
from solver.lexicon import flags
from solver.lexicon.api import corpus_of
from solver.lexicon.marks import marks_of
from solver.options import FAMILY
from solver.session.reply import Reply
from solver.shapes import Json, Result
from solver.web.asking import Question
from solver.web.follow import follow_route, followed


@dataclass(frozen=True)
class StealNotes(Result):
    """What the page shows beside the coup of a position."""

    sentences: tuple[str, ...]
    warnings: tuple[str, ...]
    sides: tuple[SideReport, ...]


@dataclass(frozen=True)
class Taken(Result):
    """Both sides of a position, once its best coup has been stolen."""

    sides: tuple[SideReport, ...]


def _side(board: str, reserve: str) -> Side:
    return Side(read_board(board), "".join(sorted(read_reserve(reserve))), opened=True)


def _position(asked: Question) -> Game:
    """The thief is the first side, and the second has just passed."""
    thief = _side(asked.text("thief_board"), asked.text("thief_reserve"))
    victim = _side(asked.text("board"), asked.text("reserve"))
    return Game(sides=(thief, victim), may_steal=True, new_words=victim.free_lines)


def _position_facts(asked: Question) -> PositionFacts:
    """The page sends a `position` as typed. With `own_letters`, the reserve is the thief's."""
    typed_board, reserve = read_position(asked.text("position"))
    free_lines = asked.number("free_lines", LINES)
    board, letters = read_theft(typed_board, reserve or "", None, free_lines)
    options = asked.values((HINT, *WORDS, FAMILY))
    corpus = corpus_of(asked.lexicon)
    wanted = flags.wanted(options["rules"], options["vocabulary"], options["family"])
    found = find_openings(
        corpus,
        Exposed(board, letters, free_lines),
        wanted,
        different_root=options["different_root"],
        new_words=0 if asked.flag("own_letters") else LINES,
    )
    answer = answer_of(found, options["hint"] or "all")
    doubtful = doubts(corpus, board, letters)
    meant = {line: likely_meant(corpus, line, wanted) for line in doubtful.unknown_lines}
    slips = tuple(slips_of(board, doubtful, meant))
    suggested = [word for slip in slips for word in slip.suggestions]
    marks = marks_of(corpus, [*board, *suggested, *answer.words])
    return PositionFacts(board=board, reserve=reserve, slips=slips, answer=answer, marks=marks)


def steal(asked: Question) -> Json:
    if for_page() and asked.has("position"):
        return _position_facts(asked).as_json()
    game = _position(asked)
    options = asked.values((HINT, *WORDS, FAMILY))
    hint = options.pop("hint")
    free_lines = asked.number("free_lines", game.mover.free_lines)
    victim = game.other
    found = api.steal(asked.lexicon, victim.board, victim.reserve, free_lines=free_lines, **options)
    if hint:
        result = hint_of(found.coup, hint).as_json()
        sentences = [hint_sentence(found.coup, hint)]
    else:
        result = found.as_json(asked.limit())
        sentences = found.sentences()
    notes = StealNotes(sentences=tuple(sentences), warnings=found.warnings, sides=sides_of(game))
    return asked.answer(result, notes.as_json())


def take(asked: Question) -> Json:
    """Steals the best coup of a position."""
    game = _position(asked)
    thief, victim = game.sides
    options = asked.values((*WORDS, FAMILY))
    coup = api.best_coup(
        asked.lexicon, victim.board, victim.reserve, free_lines=thief.free_lines, **options
    )
    if coup is None:
        raise IllegalMoveError(_("there is no Jarnac to take"))
    if is_withheld(coup):
        raise IllegalMoveError(_("this Jarnac's word is withheld as crude: it is yours to find"))
    robbed = api.after(game, theft_of(coup))
    return asked.answer(Taken(sides_of(robbed)).as_json(), {})


def table(asked: Question) -> Json:
    """As `follow`, with the sides as `first` and `second`, and the computer at a `level`."""
    players = asked.text("first"), asked.text("second")
    against = {"level": asked.text("level") or None, "seed": asked.number("seed", 0)}
    return asked.answer(followed(asked, Referee, players=players, **against), {})


def review(asked: Question) -> Json:
    record = asked.document("record")
    family = asked.values([FAMILY])["family"]
    vocabulary = asked.text("vocabulary") or None
    found = api.review(asked.lexicon, record, vocabulary=vocabulary, family=family)
    return asked.answer(found.as_json(), {})


def train(asked: Question) -> Json:
    """As `follow`, with the texts of past `games`. An option that is sent replaces the record's."""
    text = asked.document("record")
    if text:
        sent = asked.values(option for option in PROGRESS.options if asked.has(option.name))
        record = PROGRESS.resumed(PROGRESS.read(text), sent)
    else:
        record = Training.new_record(asked.lexicon, asked.values(PROGRESS.options))
    training = Training(asked.lexicon, record, undone=asked.lines("undone"))
    answer = training.send_after(asked.lines("games"), asked.text("line"))
    return {**record.habits, "lexicon": asked.lexicon.name, **answer.as_json()}


follow = follow_route(Referee)
play = follow_route(ComputerReferee)

ANSWERS = {
    "jarnac/steal": (PositionFacts,),
    "jarnac/follow": (Reply, GameFacts),
    "jarnac/play": (Reply, GameFacts),
    "jarnac/train": (Reply, TrainingFacts),
}
