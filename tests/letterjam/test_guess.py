from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import InputError, letterjam
from solver.letterjam.rules.deck import NAMED
from solver.letterjam.search.reader import lacked_behind
from solver.letters import ALPHABET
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
    read = [reference.guessed_weights(small, clue) for clue in clues]
    weights = {
        letter: NAMED[deck].odds(letter, seen.count(letter))
        * prod(found[letter] + lacked_behind(clue) for clue, found in zip(clues, read, strict=True))
        for letter in ALPHABET
    }
    fitting = [c for c in ALPHABET if weights[c] and all(found[c] for found in read)]
    if fitting:
        expected = {c: min(0.999, weights[c] / sum(weights.values())) for c in fitting}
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
    assert ([found.letter for found in rare.letters], rare.safe) == (["T"], False)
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


@pytest.mark.parametrize("clue", ["FR?NCE", "NANT?S", "ITAL?E", "SOPH?E", "P*RT?GAL"])
def test_a_clue_may_be_a_place_or_a_first_name(compiled, clue):
    found = letterjam.guess(compiled, clue)
    best = found.as_json()["letters"][0]["readings"][0]
    assert best["word"] in ("FRANCE", "NANTES", "ITALIE", "SOPHIE", "PORTUGAL")
    assert best["proper_name"]
    assert f"a name, {best['word']}." in found.verdict()


def test_only_a_name_is_marked_as_one(jam):
    shown = jam("guess FR?NCE").out
    assert "FRANCE (name)" in shown
    assert shown.endswith("FRONCE\n")
    assert "name" not in jam("guess M?ISON").out


def test_a_name_stays_unplayable_and_is_never_advised(compiled):
    assert "ITALIE" not in compiled
    advice = letterjam.clues(compiled, "ITAL", neutral="E", vocabulary="all", joker=False, limit=0)
    assert "ITALIE" not in [clue.word for clue in advice.clues]


def test_a_followed_game_reads_names_too(compiled):
    game = letterjam.follow(compiled, players="Léa,Paul").send("frnce").send("paul *r?nce")
    (card, *_others) = game.cards
    assert (card["odds"][0]["letter"], card["odds"][0]["names"][0]) == ("A", "FRANCE")
    assert "FRANCE" in card["verdict"]


def test_a_letter_that_takes_several_clues_for_names_is_not_safe(compiled):
    clues = ["JAR?IN", "?A*", "?IE"]
    assert "is safe" in letterjam.guess(compiled, clues[:2]).verdict()
    assert "DAX and DIE: check" in letterjam.guess(compiled, clues).verdict()
    assert "is safe" not in letterjam.guess(compiled, clues).verdict()
    game = letterjam.follow(compiled, players="Léa,Paul")
    game = game.send(f"set-table clues 1 {' '.join(clues)}")
    assert (game.cards[0]["odds"][0]["letter"], game.cards[0]["safe"]) == ("D", False)


@pytest.mark.parametrize("clue", ["BON?OUR", "MAINTEN?NT", "ZETE?IQUE"])
def test_a_single_word_that_fits_is_no_certainty(compiled, clue):
    (only,) = letterjam.guess(compiled, clue).as_json()["letters"]
    assert only["probability"] < 1
