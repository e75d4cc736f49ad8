"""The shipped lexicon's lines of grammar, one for each lemma, and which of them list each entry.

| Section | Content |
|---|---|
| `paradigms` | The forms of a lemma, with `~` for their stem. A few hundred serve all the lemmas. |
| `lemmas` | For each: the stem's length, its paradigm's number, and the head of its line. |
| `others` | The entries that are not words (names, prefixes, compounds), sorted, a line each. |
| `readings` | By rank, the words and then the others: where the lemma is. If there are several, |
| | minus the place, further on in this section, of their count and their list. |
"""

from array import array
from bisect import bisect_left
from functools import cached_property
from os.path import commonprefix

from solver.lexicon.index.image import Image, Sections

_STEM = "~"
_LONGEST_HEAD = 512  # the bytes that are read to find the end of a lemma's line


def lemma_sections(
    lines: list[tuple[str, str]], entries: dict[str, list[int]], ranked: list[str]
) -> Sections:
    """The four sections, from each lemma's head and fields.

    A head starts with the lemma. Fields are `kind:form form`, with tabs between. `entries` gives
    the numbers of the lines that list each entry, and `ranked` comes from `compile_words`.
    """
    paradigms: dict[str, int] = {}
    lemmas = bytearray()
    starts = []
    for head, fields in lines:
        forms = [form for field in fields.split("\t") for form in field.partition(":")[2].split()]
        stem = commonprefix([head, *forms])  # noqa: RUF071 (these are not paths)
        paradigm = fields.replace(f":{stem}", f":{_STEM}").replace(f" {stem}", f" {_STEM}")
        starts.append(len(lemmas))
        paradigm_number = paradigms.setdefault(paradigm, len(paradigms))
        lemmas += f"{len(stem)} {paradigm_number} {head}\n".encode()
    others = sorted(entries.keys() - ranked)
    readings = array("i", [0]) * len(entries)
    for rank, entry in enumerate([*ranked, *others]):
        numbers = entries[entry]
        if len(numbers) == 1:
            readings[rank] = starts[numbers[0]]
        else:
            readings[rank] = -len(readings)
            readings.append(len(numbers))
            readings.extend(starts[number] for number in numbers)
    return {
        "paradigms": memoryview("\n".join(paradigms).encode()),
        "lemmas": memoryview(lemmas),
        "others": memoryview("\n".join(others).encode()),
        "readings": memoryview(readings),
    }


class LemmaLines:
    """Reads the sections that `lemma_sections` makes."""

    def __init__(self, shipped: Image) -> None:
        self._image = shipped

    @cached_property
    def _paradigms(self) -> list[str]:
        return str(self._image["paradigms"], "utf-8").split("\n")

    @cached_property
    def _others(self) -> list[str]:
        return str(self._image["others"], "utf-8").split("\n")

    def listing(self, entry: str) -> list[int]:
        """Where the lines are that have this folded entry among their forms."""
        rank = self._image.rank_of(entry)
        if rank < 0:
            rank = bisect_left(self._others, entry)
            if self._others[rank : rank + 1] != [entry]:
                return []
            rank += len(self._image["flags"])
        readings = self._image["readings"]
        if readings[rank] >= 0:
            return [readings[rank]]
        place = -readings[rank]
        count = readings[place]
        return readings[place + 1 : place + 1 + count].tolist()

    def outline(self, start: int) -> tuple[str, int, str]:
        """A line's stem, the number of its paradigm, and its head."""
        stored = bytes(self._image["lemmas"][start : start + _LONGEST_HEAD]).partition(b"\n")[0]
        size, paradigm, head = stored.decode().split(" ", 2)
        return head[: int(size)], int(paradigm), head

    def line(self, start: int) -> str:
        """The head and the fields, with a tab between."""
        stem, paradigm, head = self.outline(start)
        return f"{head}\t{self._paradigms[paradigm].replace(_STEM, stem)}"
