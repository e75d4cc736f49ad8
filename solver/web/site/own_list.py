"""On a phone: reads a player's word list, and compiles it. See `app/phone/lists/`.

Each function returns JSON, as `Phone.answer` does. What is large goes through files, which take
no room in Python's heap.
"""

import json
import os
import re
from collections.abc import Callable
from pathlib import Path

from solver import progress
from solver.audience import audience
from solver.errors import LettrierError
from solver.i18n import _, language
from solver.lazy import uncollected
from solver.letters import fold
from solver.lexicon.importer.report import DoubtError, how_read
from solver.lexicon.index.compiler import compile_list
from solver.lexicon.index.parts import MissingSectionError, part_of
from solver.lexicon.index.sources import load_shipped
from solver.lexicon.user.source import read_list
from solver.shapes import Json
from solver.web.site.phone import list_name

_LONGEST_NAME = 24  # it has to fit on a line of a verdict


def name_for(file: str) -> str:
    """What verdicts call a list: "liste-du-club" for "Liste du club.csv.gz"."""
    stem = fold(file.partition(".")[0]).lower()
    name = "-".join(re.findall("[a-z0-9]+", stem))
    return list_name(name[:_LONGEST_NAME].rstrip("-"))


def _reply(work: Callable[[], Json], code: str) -> str:
    with language(code), audience(is_page=True), uncollected():
        try:
            found = work()
        except MissingSectionError as missing:
            found = {"missing": missing.path}
        except DoubtError as doubt:
            ways = [way._asdict() for way in doubt.ways]
            found = {"question": {"option": doubt.option, "ways": ways}}
        except LettrierError as error:
            found = {"error": str(error)}
        except MemoryError:
            found = {"error": _("this list is too large for this phone")}
    return json.dumps(found)


def read(file: str, made: str, code: str, choices: str) -> str:
    """The importer's report, question or refusal. The words are left in the folder `made`."""

    def work() -> Json:
        words, report = read_list(file, **json.loads(choices))
        Path(made, "words").write_text("\n".join([*sorted(words), ""]), "ascii")
        return {
            "report": {
                "name": name_for(os.path.basename(file)),
                "count": report.words,
                "first": report.first,
                "how": how_read(report),
                "notes": report.notes,
                "skipped": [skipped.describe() for skipped in report.skipped],
                "hasNames": "proper_noun" in report.left_out,
            }
        }

    return _reply(work, code)


def compile_words(file: str, made: str, code: str, advance: progress.Advance) -> str:
    """Leaves in the folder `made` the parts of a lexicon of the words that `read` gave."""

    def work() -> Json:
        with open(file, encoding="ascii") as lines:
            sections = compile_list(map(str.rstrip, lines), load_shipped())
        while sections:  # each is dropped once it is written, to make room for the next
            name, section = sections.popitem()
            Path(made, name).write_bytes(part_of(section))
        return {}

    progress.listener = lambda _label, done: advance(done)
    try:
        return _reply(work, code)
    finally:
        progress.listener = None
