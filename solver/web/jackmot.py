"""JackMot's routes. The table comes as text with each request."""

from solver.audience import for_page
from solver.errors import InputError
from solver.jackmot import api
from solver.jackmot.notation import options
from solver.jackmot.notation.parts import part_text, parts_of
from solver.jackmot.notation.reader import read_table
from solver.jackmot.notation.table_file import FORMAT, TableFile
from solver.jackmot.referee.editing import edited
from solver.jackmot.referee.session import Referee
from solver.jackmot.report.facts import Facts
from solver.jackmot.report.results import EditedTable
from solver.session.reply import Reply
from solver.shapes import Json
from solver.web.asking import Question
from solver.web.follow import followed

_PLAYER = options.COLOUR._replace(default="white")


def _cell(asked: Question) -> tuple[int, int]:
    return asked.number("row", 1), asked.number("column", 1)


def show(asked: Question) -> Json:
    survey = api.show(asked.lexicon, asked.document("table"), **asked.values(options.SHOW))
    remarks = [*survey.warnings, *(threat.explain() for threat in survey.threats)]
    if announcement := survey.announcement():
        remarks.insert(0, announcement)
    return asked.answer(survey.as_json(), {"remarks": remarks})


def place(asked: Question) -> Json:
    advice = api.place(asked.lexicon, asked.document("table"), **asked.values(options.PLACE))
    placements = [
        {
            "outcomes": [row.explain() for row in placement.rows],
            "remarks": placement.remarks(),
            "warnings": [warning.explain() for warning in placement.warnings],
        }
        for placement in advice.placements[: asked.limit()]
    ]
    instead = [*advice.missed(), *advice.without_placement()]
    said: Json = {"placements": placements, "instead": instead}
    return asked.answer(advice.as_json(asked.limit()), said)


def apply(asked: Question) -> Json:
    move = asked.values([_PLAYER, *options.APPLY])
    turn = api.apply(asked.lexicon, asked.document("table"), at=_cell(asked), **move)
    return asked.answer(turn.as_json(), {"announcements": turn.announcements()})


def edit(asked: Question) -> Json:
    """Sets or clears a cell without judging it, to copy a table or mend a slip."""
    card = asked.values([options.FACE, _PLAYER])
    text = edited(asked.document("table"), _cell(asked), **card)
    return asked.answer(EditedTable(text).as_json(), {})


def _table_in(text: str) -> TableFile | None:
    """The table that a file holds. None if it is to be read, or refused, as a game's record."""
    try:
        return read_table(text)[0]
    except InputError:
        if FORMAT.is_title(text.partition("\n")[0].strip()):
            raise
        return None


def follow(asked: Question) -> Json:
    """On the page, a table file begins a game under its settings, and fills the editor."""
    file = _table_in(asked.document("record")) if for_page() and asked.has("file") else None
    if not file:
        return followed(asked, Referee)
    agreed = asked.values(options.FOLLOW) | file.agreement.unusual()
    record = Referee.new_record(asked.lexicon, agreed)
    parts = tuple(map(part_text, parts_of(file)))
    return Referee(asked.lexicon, record, file_parts=parts).as_json()


ANSWERS = {"jackmot/follow": (Reply, Facts)}
