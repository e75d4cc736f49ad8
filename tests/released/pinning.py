"""A pin is a sorted text file of facts, one a line, which every later release must keep true.

`GROW_PINS=1 pytest tests/released` adds the facts that are new. It never takes one away.
"""

import os
from pathlib import Path

PINS = Path(__file__).parent / "pins"
NULL = " null"


def pinned(pin):
    return set(pin.read_text("utf-8").splitlines()) if pin.exists() else set()


def hold(pin, facts):
    """Fails if a pinned fact is not among `facts`, or if one of `facts` is not pinned."""
    facts, known = set(facts), pinned(pin)
    if os.environ.get("GROW_PINS"):
        known |= facts
        pin.write_text("".join(f"{fact}\n" for fact in sorted(known)), "utf-8", newline="\n")
    problems = []
    if lost := known - facts:
        problems += [f"Released, and no longer true ({pin.name}):", *sorted(lost)]
    if new := facts - known:
        problems += ["New. To promise it, run GROW_PINS=1 pytest tests/released:", *sorted(new)]
    if problems:
        raise AssertionError("\n".join(problems))


def hold_types(pin, typed):
    """Holds (path, type) pairs, whatever the data that they were seen in.

    A null is allowed rather than promised, and a float may happen to be whole.
    """
    typed = set(typed)
    facts = {f"{at} {kind}" for at, kind in typed if kind != "int" or (at, "float") not in typed}
    hold(pin, facts | ({at + NULL for at, _ in typed} & pinned(pin)))
