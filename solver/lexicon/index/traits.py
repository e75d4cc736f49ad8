"""A word's familiarity and flags, a byte each, in one integer: a lexicon may have millions."""

from functools import cache

_FLAG_BITS = 8
_FLAG_MASK = (1 << _FLAG_BITS) - 1


@cache  # so that words share their few different values, and take no memory for them
def traits_of(familiarity: int, flags: int) -> int:
    return familiarity << _FLAG_BITS | flags


def familiarity_in(traits: int) -> int:
    return traits >> _FLAG_BITS


def flags_in(traits: int) -> int:
    return traits & _FLAG_MASK
