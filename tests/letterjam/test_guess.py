from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import InputError, letterjam
from solver.letterjam.rules.deck import NAMED
from tests.letterjam import reference

views = st.text("AERST??*", min_size=2, max_size=5).filter(lambda view: "?" in view)


def odds(lexicon, *clues, **options):
    return {c.letter: c.probability for c in letterjam.guess(lexicon, clues, **options).letters}


@given(
    st.lists(views, min_size=1, max_size=2, unique=True),
    st.text("AEST", max_size=6),
    st.sampled_from(list(NAMED)),
)
def test_probabilities_are_those_of_brute_force(small, clues, seen, deck):
    weights = {
        letter: NAMED[deck].odds(letter, seen.count(letter))
        * prod(reference.weights_of_letters(small, clue, guessing=True)[letter] for clue in clues)
        for letter in reference.weights_of_letters(small, clues[0])
    }
    if whole := sum(weights.values()):
        expected = {letter: weight / whole for letter, weight in weights.items() if weight}
        assert odds(small, *clues, seen=seen, deck=deck) == expected
    else:
        with pytest.raises(InputError, match="fits"):
            odds(small, *clues, seen=seen, deck=deck)


def test_two_clues_settle_a_letter(lexicon):
    found = letterjam.guess(lexicon, ["M?IS*N", "T?BLE"])
    assert [(c.letter, c.words) for c in found.letters] == [("A", ("MAISON", "TABLE"))]
    assert found.safe


def test_my_letter_and_the_joker_are_each_one_letter(compiled):
    words = {w for c in letterjam.guess(compiled, "*?*?").letters for w in c.words}
    assert {"PAPA", "BEBE"} <= words
    assert all(word[:2] == word[2:] for word in words)


def test_it_is_not_safe_between_common_words_or_on_a_rare_one(compiled):
    assert not letterjam.guess(compiled, "?ABLE").safe
    rare = letterjam.guess(compiled, "ZETE?IQUE")
    assert (rare.letters[0].probability, rare.safe) == (1, False)
    assert "rare words" in rare.verdict()


def test_seen_cards_leave_the_deck(compiled):
    shares = [odds(compiled, "?ABLE", seen="T" * count)["T"] for count in range(8)]
    assert shares == sorted(set(shares), reverse=True)
    assert shares[-1] > 0  # the default is an estimate
    assert "T" not in odds(compiled, "?ABLE", seen="TTTT", deck="english")
    assert letterjam.guess(compiled, "?ABLE", seen="TTTTT", deck="english").warnings


@pytest.mark.parametrize(
    "typed",
    ["m_is*n t_blé", "M?IS*N,T?BLE", "M ? I S * N\nT.BLE", ["M?IS%N", "T ? BLE", "t?ble"]],
    ids=str,
)
def test_clues_as_people_type_them(compiled, typed):
    assert letterjam.guess(compiled, typed).clues == ("M?IS*N", "T?BLE")


@pytest.mark.parametrize(
    ("clues", "said"),
    [
        ("T?BLE QQ?QQ", "no word fits QQ?QQ:"),
        ("CH?EN M?ISON T?BLE", "CH?EN (I) conflicts with M?ISON and T?BLE (A)"),
        ("M?ISON CH?EN T?BLE", "CH?EN (I) conflicts with M?ISON and T?BLE (A)"),
        ("ZETE?IQUE M?ISON", "ZETE?IQUE (T) conflicts with M?ISON (A)"),
        ("M?ISON CH?EN BONJOU?", "CH?EN (I) conflicts with M?ISON (A)"),
        ("BON?OUR --deck english", "can only give J, and the deck has none left"),
    ],
)
def test_a_conflict_names_its_clue(jam, clues, said):
    assert jam(f"guess {clues}").refuses(said)


@pytest.mark.parametrize("typed", ["?able.", "?able...", "_able…", "?able .", "?able., ?able"])
def test_a_full_stop_is_punctuation_beside_another_hole(compiled, typed):
    assert letterjam.guess(compiled, typed).clues == ("?ABLE",)


@pytest.mark.parametrize(("clue", "letter"), [("MER?E", "D"), ("SALO?E", "P"), ("?UTAIN", "P")])
def test_an_obscenity_weighs_what_it_does_in_life(compiled, clue, letter):
    plain, family = (letterjam.guess(compiled, clue, family=on) for on in (False, True))
    assert plain.letters[0].letter == letter
    assert plain.as_json()["letters"][0]["readings"][0]["offensive"]
    assert [c.probability for c in family.letters] == [c.probability for c in plain.letters]
    assert plain.letters[0].words[0] not in family.letters[0].words
