"""Word lists in JSON: an array of words, of objects or of rows, or an object that holds one."""

import json
import re
from typing import Any

from solver.errors import AmbiguousError, InputError
from solver.i18n import _
from solver.lexicon.importer.columns import (
    SAMPLE,
    TOP,
    WORD_HEADINGS,
    IsFrench,
    Layout,
    cells_of,
    choose_column,
    heading_of,
)

_JSON_START = re.compile(r'(?:\s*+(?://|```).*+)*+\s*+[\[{](?:\s*+//.*+)*+\s*+["\[{\]}]')
_AROUND_JSON = re.compile(r"^[ \t]*(?://|```).*|,(?=\s*+[\]}])", re.MULTILINE)  # as typed by hand


def is_json(text: str) -> bool:
    return _JSON_START.match(text) is not None


def _json_value(text: str, name: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        try:
            return [json.loads(line) for line in text.splitlines() if line.strip()]
        except (ValueError, RecursionError):
            line = getattr(error, "lineno", 1)
            raise InputError(
                _("{file}, line {line}: this is not valid JSON").format(file=name, line=line)
            ) from None


def from_json(text: str, asked: str | None, is_french: IsFrench, name: str) -> Layout:
    value = _json_value(_AROUND_JSON.sub("", text), name)
    if isinstance(value, dict):
        lists = {key: items for key, items in value.items() if isinstance(items, list)}
        named = [k for k in lists if (k == asked if asked else heading_of(k) in WORD_HEADINGS)]
        if named or len(lists) == 1:
            value = lists[(named or list(lists))[0]]
        elif lists and len(value) < TOP:
            raise AmbiguousError(
                _("{file} holds several lists: name one with “--column NAME”").format(file=name)
            )
        else:
            value = list(value)
        asked = None if named else asked
    if value and all(isinstance(item, dict) for item in value):
        keys = list(dict.fromkeys(key for item in value[:SAMPLE] for key in item))
        value = [keys, *([item.get(key, "") for key in keys] for item in value)]
        is_table, header = True, 1
    else:
        is_table, header = bool(value) and all(isinstance(item, list) for item in value), 0
    if not is_table:
        return Layout(
            "json", (item if isinstance(item, str) else json.dumps(item) for item in value)
        )
    rows = [
        [cell.strip() if isinstance(cell, str) else "0" for cell in row] for row in value if row
    ]
    choice = choose_column(rows[:SAMPLE], asked, is_french, name) if rows else None
    if choice is None:
        return Layout("json", ())
    cells = cells_of(rows[max(choice.first_row, header) :], choice.column)
    return Layout("json", cells, choice.heading)
