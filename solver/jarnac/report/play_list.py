"""What `jarnac moves` reports."""

from dataclasses import dataclass
from typing import Annotated

from solver.jarnac.search.plays import Play
from solver.shapes import LIMITED, Listing, in_json


@dataclass(frozen=True)
class PlayList(Listing):
    """Every play that a board and its reserve allow."""

    plays: Annotated[tuple[Play, ...], LIMITED]

    @in_json
    def total(self) -> int:
        return len(self.plays)
