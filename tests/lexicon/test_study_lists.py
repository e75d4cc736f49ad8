import re
from random import Random

import pytest

from solver import InputError

PIECES = {"?": ".", "*": ".*", "[KWZ]": "[KWZ]", "[^AEIOU]": "[^AEIOU]", "[a-e s]": "[A-ES]"}


def test_patterns_agree_with_a_scan(toy):
    chance, words, hits = Random(1), toy.export(), 0
    for _pattern in range(150):
        pieces = chance.choices([*PIECES, "*", "A", "E"], k=chance.randint(1, 5))
        least = chance.randint(0, 5)
        most = chance.choice([None, least + chance.randint(0, 4)])
        fits = re.compile("".join(PIECES.get(piece, piece) for piece in pieces)).fullmatch
        longest = 99 if most is None else most
        expected = [word for word in words if fits(word) and least <= len(word) <= longest]
        assert sorted(toy.match("".join(pieces), min_length=least, max_length=most)) == expected
        hits += bool(expected)
    assert hits > 30


@pytest.mark.parametrize(
    "pattern", ["[KW", "K]", "[]", "[^]", "[K[W]]", "[Z-A]", "[?]", "[^A-Z]", "[A]" * 33]
)
def test_a_bad_class_is_refused(compiled, pattern):
    with pytest.raises(InputError):
        compiled.match(pattern)


def test_three_letters_with_a_k_or_a_w(lettrier, compiled):
    found = lettrier("match", "%[kw]%", "--min", "3", "--max", "3", "--json").json["words"]
    assert {w["word"] for w in found} == {w for w in compiled.match("???") if {*"KW"} & {*w}}


def test_extensions_are_grouped_by_the_letter_added(lettrier):
    rows = lettrier("words", "chien", "--exact", "--plus", "?").out.splitlines()
    groups = {row.split()[0]: row.split()[1:] for row in rows if row.startswith("+")}
    assert list(groups) == sorted(groups)
    assert "CHIENS" in groups["+S"]
    assert "CHAINE" in groups["+A"]
