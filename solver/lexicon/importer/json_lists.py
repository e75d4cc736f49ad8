"""Word lists in JSON, or in a program's one array: finds the list, and reads it as a table."""

import ast
import json
import re
from contextlib import suppress
from itertools import chain
from typing import Any

from solver.i18n import _
from solver.lexicon.importer import cells
from solver.lexicon.importer.fields import read_table
from solver.lexicon.importer.headings import SURE_WORD_HEADINGS, WORD_HEADINGS, heading_of
from solver.lexicon.importer.report import Reading, Request

_LONGEST_LITERAL = 10_000_000  # in characters; Python's parser takes far more memory than JSON's
_DEEPEST_CELL = 5  # containers within a cell are opened this far, which bounds the recursion
_MOST_FIELDS = 12  # an object with more keys than this is keyed by the words themselves
_NO_WORD = "∅"  # stands for null, true and false, which must not be read as words

JSON_START = re.compile(
    r"(?:\s*+(?://|#|```|<\?php|import |from ).*+)*+\s*+"  # comments and imports
    r"(?P<code>export default |[\w $.:<>\[\]]+=\s*+(?:[\w. ]+\()?)?"  # maybe an assignment
    r"""(?=[\[{](?:\s*+//.*+)*+\s*+(?:["'\[{]|[\]}]\s*+$))"""  # a bracket, then a quote or another
)
_COMMENT_OR_LAST_COMMA = re.compile(r'(?m)^[ \t]*(?://|```).*| //[^"\n]*$|,(?=\s*+[\]}])')


def _parsed(start: re.Match[str], request: Request) -> Any:
    """The value that follows `start`: JSON, a JSON value on each line, or a Python literal."""
    text = _COMMENT_OR_LAST_COMMA.sub("", start.string[start.end() :])
    if start["code"]:
        closing = "]" if text[0] == "[" else "}"
        text = text[: text.rfind(closing) + 1]
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        faulty_line = getattr(error, "lineno", 1) + start[0].count("\n")
    with suppress(ValueError, RecursionError):
        return [json.loads(line) for line in text.splitlines() if line.strip()]
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        literal = ast.literal_eval(text[:_LONGEST_LITERAL])
        return json.loads(json.dumps(literal, default=sorted))  # tuples and sets become lists
    if start["code"]:
        raise request.refusal(_("{file} is code: save its words as plain text"))
    raise request.refusal(_("{file}, line {line}: this is not valid JSON"), line=faulty_line)


def _cell(value: Any, depth: int = _DEEPEST_CELL) -> str:
    """Any value as text. A container is the list of its words, and `null` is no word."""
    if isinstance(value, dict):
        named = [item for key, item in value.items() if heading_of(key) in SURE_WORD_HEADINGS]
        value = [item for item in named if isinstance(item, str | list | dict)] or list(value)
    if isinstance(value, list) and depth > 0:
        return " ".join(f"{_cell(item, depth - 1)}," for item in value)
    return str(value).strip() if type(value) in (str, int, float) else _NO_WORD


def _split_texts_of_words(fields: dict[str, Any]) -> None:
    """Makes a list of a text such as `"mots": "lune, rose"`."""
    for key in ("mots", "words"):
        text = fields.get(key)
        if isinstance(text, str) and cells.is_list(text):
            fields[key] = cells.listed(text)


def _containers(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: item for key, item in fields.items() if isinstance(item, list | dict)}


def _key_of_words(fields: dict[str, Any], request: Request) -> str | None:
    """The key under which an object has its words, or None if its keys are the words."""
    containers = _containers(fields)
    keys = [key for key in containers if heading_of(key) in (*WORD_HEADINGS, "DATA")]
    is_uniform = len(fields) > 1 and len({type(item) for item in fields.values()}) == 1
    if not containers or len(fields) > _MOST_FIELDS or (is_uniform and not keys):
        return None
    if not keys:
        largest = max(len(item) for item in containers.values())
        keys = [
            key
            for key, item in containers.items()
            if isinstance(item, list) or len(item) == largest
        ]
    if len(keys) > 1:
        raise request.doubt({key: [_cell(fields[key])] for key in keys})
    return keys[0]


def _read_array(items: list[Any], request: Request) -> Reading:
    """Reads an array of objects, of rows, or of words."""
    objects = [item for item in items[: cells.SAMPLE] if isinstance(item, dict)]
    keys = list(dict.fromkeys(chain.from_iterable(objects)))
    if keys:
        records = (item if isinstance(item, dict) else {keys[0]: item} for item in items)
        rows = ([_cell(record.get(key, "")) for key in keys] for record in records)
        return read_table(chain([keys], rows), "table", request, has_header=True)
    if all(isinstance(item, list) for item in items):
        rows = ([_cell(value) for value in item] for item in items)
        return read_table(rows, "table", request)
    return Reading("json", map(_cell, items))


def read_json(start: re.Match[str], request: Request) -> Reading:
    """Reads a text that JSON_START matched, going down through its objects to the words."""
    value = _parsed(start, request)
    while isinstance(value, dict):
        _split_texts_of_words(value)
        if request.column in _containers(value):
            value = value[request.column]
            request = request._replace(column=None)
        elif (key := _key_of_words(value, request)) is not None:
            value = value[key]
        else:
            rows = ([word, _cell(item)] for word, item in value.items())
            return read_table(rows, "headwords", request)
    return _read_array(value, request)
