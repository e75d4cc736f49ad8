from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, ClassVar, NamedTuple

import pytest

from solver.shapes import (
    HIDDEN,
    INLINE,
    LIMITED,
    OPTIONAL,
    Listing,
    Named,
    Result,
    Rounded,
    as_json,
    in_json,
)


class Cell(NamedTuple):
    row: int
    column: int

    @property
    @in_json
    def is_first(self) -> bool:
        return self == (1, 1)


@dataclass(frozen=True)
class Found(Listing):
    kind: ClassVar[str] = "no key"
    cells: Annotated[tuple[Cell, ...], LIMITED]
    odds: Annotated[dict[str, float], Rounded(2), Named("chances")]
    warnings: Annotated[tuple["str", ...], HIDDEN] = ("careful",)
    start: Annotated[Cell | None, INLINE] = None
    note: Annotated[str | None, OPTIONAL] = None

    @cached_property
    @in_json
    def total(self) -> int:
        return len(self.cells)

    @in_json
    def sentence(self) -> Annotated[str, Named("text")]:
        return "Found."


FOUND = {"chances": {"A": 0.33}, "total": 2, "text": "Found."}
CELLS = [{"row": 1, "column": 1, "is_first": True}, {"row": 2, "column": 3, "is_first": False}]


@pytest.mark.parametrize(("limit", "cells"), [(None, CELLS), (0, CELLS), (1, CELLS[:1])])
def test_fields_and_computed_values_are_keys(limit, cells):
    assert Found((Cell(1, 1), Cell(2, 3)), {"A": 1 / 3}).as_json(limit) == FOUND | {"cells": cells}


def test_inline_and_optional_values_add_keys_when_they_are_there():
    found = Found((), {}, start=Cell(2, 3), note="").as_json()
    assert (
        found == {"cells": [], "chances": {}, "total": 0, "text": "Found.", "note": ""} | CELLS[1]
    )


def test_a_subclass_adds_keys_and_may_hide_one():
    @dataclass(frozen=True)
    class Base(Result):
        kept: int
        dropped: int

    @dataclass(frozen=True)
    class More(Base):
        dropped: Annotated[int, HIDDEN]
        added: float

    assert Base(1, 2).as_json() == {"kept": 1, "dropped": 2}
    assert More(1, 2, 1 / 3).as_json() == {"kept": 1, "added": 1 / 3}


def test_what_has_no_json_is_not_written_in_silence():
    with pytest.raises(TypeError, match="set has no JSON"):
        as_json([{1}])
