"""Results build their JSON from its declared keys, so it is here that their types are checked."""

from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from solver import letterjam
from solver.letterjam import shapes


def fits(value, kind):
    origin, inner = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        hints = get_type_hints(kind)
        has_its_keys = type(value) is dict and kind.__required_keys__ <= set(value) <= set(hints)
        return has_its_keys and all(fits(value[key], hints[key]) for key in value)
    if origin in (Union, UnionType):
        return any(fits(value, one) for one in inner)
    if origin is Literal:
        return value in inner
    if origin in (list, dict) and type(value) is origin:
        return all(fits(item, inner[-1]) for item in (value.values() if origin is dict else value))
    return type(value) is kind


@pytest.mark.parametrize(
    ("shape", "function", "typed", "options"),
    [
        (shapes.AdviceJson, letterjam.clues, "Léa=V,P,M,U,T", {"bonus": "E"}),
        (shapes.GuessJson, letterjam.guess, "?ABLE", {}),
        (shapes.FinalWordsJson, letterjam.final_words, "RAT??", {"bonus": "S", "limit": 3}),
        (shapes.TeamWordsJson, letterjam.team_words, "Léa=AIMER,WWWKK", {"joker": True}),
        (shapes.ScoreJson, letterjam.score, "Léa=MIRAGE,3", {}),
        (shapes.DealJson, letterjam.deal, 3, {"seed": 1}),
    ],
)
def test_json_has_its_declared_types(compiled, shape, function, typed, options):
    found = function(compiled, typed, **options).as_json()
    assert fits(found, shape)
    assert not fits({**found, next(iter(found)): b""}, shape)
