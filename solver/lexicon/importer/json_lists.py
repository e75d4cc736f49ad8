"""Word lists in JSON, or in a program's one array: finds the list, and reads it as a table."""

import ast
import json
import re
from contextlib import suppress
from itertools import chain
from typing import Any

from solver.i18n import _
from solver.lexicon.importer import cells
from solver.lexicon.importer.cells import is_list
from solver.lexicon.importer.fields import read_table
from solver.lexicon.importer.headings import (
    WORD_HEADINGS,
    heading_of,
)
from solver.lexicon.importer.report import Reading, Request

JSON_START = re.compile(  # comments and imports, maybe an assignment, then a bracket and a quote
    r"(?:\s*+(?://|#|```|<\?php|import |from ).*+)*+\s*+(?P<code>export default |[\w $.:<>\[\]]+="
    r"""\s*+(?:[\w. ]+\()?)?(?=[\[{](?:\s*+//.*+)*+\s*+(?:["'\[{]|[\]}]\s*+$))"""
)
_AROUND = re.compile(r'(?m)^[ \t]*(?://|```).*| //[^"\n]*$|,(?=\s*+[\]}])')  # as typed by hand


def _parsed(start: re.Match[str], request: Request) -> Any:
    text = _AROUND.sub("", start.string[start.end() :])
    text = text[: text.rfind("]" if text[0] == "[" else "}") + 1] if start["code"] else text
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 1) + start[0].count("\n")
    with suppress(ValueError, RecursionError):
        return [json.loads(line) for line in text.splitlines() if line.strip()]
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return json.loads(json.dumps(ast.literal_eval(text[:10_000_000]), default=sorted))
    if start["code"]:
        raise request.refusal(_("{file} is code: save its words as plain text"))
    raise request.refusal(_("{file}, line {line}: this is not valid JSON"), line=line)


def _cell(value: Any, depth: int = 5) -> str:
    """Any value as text. A container is the list of its words, and `null` is no word."""
    if isinstance(value, dict):
        named = [item for key, item in value.items() if heading_of(key) in WORD_HEADINGS[:3]]
        value = [item for item in named if isinstance(item, str | list | dict)] or list(value)
    if isinstance(value, list) and depth:
        return " ".join(f"{_cell(item, depth - 1)}," for item in value)
    return str(value).strip() if type(value) in (str, int, float) else "∅"


def read_json(start: re.Match[str], request: Request) -> Reading:
    value = _parsed(start, request)
    while isinstance(value, dict):
        texts = [key for key in ("mots", "words") if isinstance(value.get(key), str)]
        value |= {key: cells.listed(value[key]) for key in texts if is_list(value[key])}
        sizes = {key: len(item) for key, item in value.items() if isinstance(item, list | dict)}
        keys = [key for key in sizes if heading_of(key) in (*WORD_HEADINGS, "DATA")]
        is_uniform = len(value) > 1 and len(set(map(type, value.values()))) == 1
        if request.column in sizes:
            keys, request = [request.column], request._replace(column=None)
        elif not sizes or len(value) > cells.TOP or (is_uniform and not keys):
            return read_table(([key, _cell(v)] for key, v in value.items()), "headwords", request)
        most = max(sizes.values())
        if (keys := keys or [k for k in sizes if type(value[k]) is list or sizes[k] == most])[1:]:
            raise request.doubt({key: [_cell(value[key])] for key in keys})
        value = value[keys[0]]
    objects = [item for item in value[: cells.SAMPLE] if isinstance(item, dict)]
    if keys := list(dict.fromkeys(chain(*objects))):
        records = (item if isinstance(item, dict) else {keys[0]: item} for item in value)
        rows = ([_cell(record.get(key, "")) for key in keys] for record in records)
        return read_table(chain([keys], rows), "table", request, top=1)
    if all(isinstance(item, list) for item in value):
        return read_table((list(map(_cell, row)) for row in value), "table", request)
    return Reading("json", map(_cell, value))
