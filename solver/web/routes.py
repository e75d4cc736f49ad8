"""Every route, as a function from a request's fields to JSON. None of them knows HTTP."""

from collections.abc import Callable

from solver.jackmot.referee import Referee as JackMot
from solver.jarnac.referee import ComputerTable, Table
from solver.letterjam.referee import Referee as LetterJam
from solver.loveletter.referee import Referee as LoveLetter
from solver.web import dictionary, jackmot, jarnac, letterjam, loveletter
from solver.web.asking import Json, Question
from solver.web.follow import follow_route

ANSWERS: dict[str, Callable[[Question], Json]] = {
    "check": dictionary.check,
    "words": dictionary.words,
    "match": dictionary.match,
    "jarnac/steal": jarnac.steal,
    "jarnac/take": jarnac.take,
    "jarnac/follow": follow_route(Table, jarnac.said),
    "jarnac/play": follow_route(ComputerTable, jarnac.said),
    "jarnac/table": jarnac.table,
    "letterjam/follow": follow_route(LetterJam),
    "jarnac/review": jarnac.review,
    "jarnac/train": jarnac.train,
    "letterjam/clue": letterjam.clue,
    "letterjam/guess": letterjam.guess,
    "letterjam/word": letterjam.word,
    "jackmot/follow": follow_route(JackMot),
    "jackmot/show": jackmot.show,
    "jackmot/place": jackmot.place,
    "jackmot/apply": jackmot.apply,
    "jackmot/edit": jackmot.edit,
    "loveletter/follow": follow_route(LoveLetter, loveletter.said),
}
