from functools import cache
from random import Random

from benchmarks.photos import as_jpeg
from dictionaries.tiles.positions import photographed

BOARD = ("CARIES", "SORBETS")


@cache
def photograph():
    """That board and the reserve NS, as a JPEG."""
    return as_jpeg(photographed(Random(0), None, BOARD, "SN"))
