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
from solver.lexicon.index.image import Image
from solver.lexicon.index.parts import MissingSectionError, parts_of
from solver.lexicon.index.sources import SHIPPED, is_name, load_shipped
from solver.lexicon.user.source import read_list
from solver.web.asking import Json

_LONGEST_NAME = 24  # it has to fit on a line of a verdict
# The other folders of the worker's data.
_TAKEN_NAMES = (SHIPPED, "camera", "definitions", "python")


def name_for(file: str) -> str:
    """What verdicts call a list: "liste-du-club" for "Liste du club.csv.gz"."""
    stem = fold(file.partition(".")[0]).lower()
    name = "-".join(re.findall("[a-z0-9]+", stem))[:_LONGEST_NAME].rstrip("-")
    return name if name and is_name(name) and name not in _TAKEN_NAMES else "club"


def _reply(work: Callable[[], Json], code: str) -> str:
    with language(code), audience(is_page=True), uncollected():
        try:
            found = work()
        except MissingSectionError as missing:
            found = {"missing": f"{missing.lexicon}/{missing.section}"}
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
        while sections:
            [(name, part)] = parts_of(Image(dict([sections.popitem()]))).items()
            Path(made, name).write_bytes(part)
        return {}

    progress.listener = lambda _label, done: advance(done)
    try:
        return _reply(work, code)
    finally:
        progress.listener = None
