"""JackMot's routes. The table comes as text with each request."""

from typing import Any

from solver import jackmot
from solver.jackmot.editing import edited
from solver.web.asking import Json, Question


def _agreed(asked: Question) -> dict[str, Any]:
    settings = {name: asked.text(name) or None for name in ("mode", "crossing", "spelling")}
    return {**settings, "rules": asked.setting("rules", "any")}


def _cell(asked: Question) -> tuple[int, int]:
    return asked.number("row", 1), asked.number("column", 1)


def _remarks(survey: jackmot.Survey) -> list[str]:
    said = [survey.announcement(), *survey.warnings, *(t.explain() for t in survey.threats)]
    return [sentence for sentence in said if sentence]


def show(asked: Question) -> Json:
    survey = jackmot.show(
        asked.lexicon,
        asked.document("table"),
        colour=asked.text("colour") or None,
        **_agreed(asked),
    )
    return asked.answer(survey.as_json(), {"remarks": _remarks(survey)})


def place(asked: Question) -> Json:
    advice = jackmot.place(
        asked.lexicon,
        asked.document("table"),
        asked.text("hand"),
        colour=asked.text("colour") or None,
        **_agreed(asked),
        vocabulary=asked.setting("vocabulary", "known"),
    )
    placements = [
        {
            "outcomes": [row.explain() for row in placement.rows],
            "remarks": placement.remarks(),
            "warnings": [warning.explain() for warning in placement.warnings],
        }
        for placement in advice.placements[: asked.limit()]
    ]
    said: Json = {"placements": placements, "instead": advice.without_placement()}
    return asked.answer(advice.as_json(asked.limit()), said)


def apply(asked: Question) -> Json:
    turn = jackmot.apply(
        asked.lexicon,
        asked.document("table"),
        asked.text("face"),
        colour=asked.text("colour", "white"),
        at=_cell(asked),
        play_on=asked.flag("play_on"),
        **_agreed(asked),
    )
    return asked.answer(turn.as_json(), {"announcements": turn.announcements()})


def edit(asked: Question) -> Json:
    """Sets or clears a cell without judging it, to copy a table or mend a slip."""
    face, colour = asked.text("face"), asked.text("colour", "white")
    return asked.answer({"text": edited(asked.document("table"), _cell(asked), face, colour)}, {})
