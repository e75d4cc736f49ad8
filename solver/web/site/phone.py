"""What a phone's worker calls. It asks for each file that it lacks, and is then called again."""

import json
import os
import sys
import time
from collections.abc import Mapping
from functools import lru_cache

from solver.i18n import language
from solver.kernels.engine import time_limit
from solver.lexicon.api import Lexicon, corpus_of
from solver.lexicon.index.parts import MissingSectionError
from solver.lexicon.index.sources import SHIPPED, hand_over, is_name
from solver.lexicon.verdicts import wiktionnaire
from solver.web.routes import reply
from solver.web.site.on_demand import OnDemandFinder

MOST_SECONDS = 20
LONGEST_GAP = 2
"""In seconds. A search looks at the clock far more often than this, unless it is frozen."""
MOST_STEPS = 1_000_000
PIECES = 256
"""The definitions come in so many files. A bucket's number, modulo this, says which has it."""
BETWEEN_BUCKETS = b"\0"
_TAKEN_NAMES = (SHIPPED, "camera", "definitions", "python")
"""The worker's data has a folder for each of these, beside the one for a club's list."""


def list_name(wanted: str) -> str:
    """The name of a club's list on a phone: the one that is wanted if it can be, or else "club"."""
    return wanted if is_name(wanted) and wanted not in _TAKEN_NAMES else "club"


@lru_cache(maxsize=48)
def _piece(folder: str, number: int) -> list[bytes]:
    path = os.path.join(folder, "definitions", str(number))
    try:
        with open(path, "rb") as file:
            buckets = file.read().split(BETWEEN_BUCKETS)
    except FileNotFoundError:
        raise MissingSectionError("definitions", str(number)) from None
    os.remove(path)  # files take memory here
    return buckets


class AwakeClock:
    """Leaves out the time for which the page was frozen, as when the phone is locked."""

    def __init__(self) -> None:
        self._last_look = time.monotonic()
        self._seconds = 0.0

    def __call__(self) -> float:
        now = time.monotonic()
        self._seconds += min(now - self._last_look, LONGEST_GAP)
        self._last_look = now
        return self._seconds


class Phone:
    """The worker puts files under `folder`, by the names that they have in the site's data."""

    def __init__(self, folder: str, lexicon: str, habits: str) -> None:
        for name in {SHIPPED, lexicon}:
            hand_over(os.path.join(folder, name), name)
        sys.meta_path.insert(0, OnDemandFinder(folder))
        self._folder = folder
        self._lexicon = Lexicon(lexicon, "interpreted")
        self._habits: Mapping[str, object] = json.loads(habits)

    def _bucket(self, number: int) -> bytes:
        rank, piece = divmod(number, PIECES)
        return _piece(self._folder, piece)[rank]

    def answer(self, route: str, code: str, fields: str, with_senses: bool) -> str:
        """JSON with `ok` and `json`, as the page takes them; or with the `missing` file's name."""
        senses = wiktionnaire.read_by(self._bucket if with_senses else None)
        try:
            corpus_of(self._lexicon).engine.most_steps = MOST_STEPS
            with language(code), time_limit(MOST_SECONDS, AwakeClock()), senses:
                found, status = reply(route, self._lexicon, self._habits, json.loads(fields))
        except MissingSectionError as missing:
            return json.dumps({"missing": missing.path})
        return json.dumps({"ok": status == 200, "json": found})
