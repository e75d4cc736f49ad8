from itertools import product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solver import InputError, letterjam
from solver.letterjam.search import final_word
from solver.lexicon.api import corpus_of
from tests.letterjam import reference

cards = st.sampled_from([*"AEEILMRSST", "E/A", "S/T", "A/E/I/L/M", "?"])
hands = st.lists(cards, min_size=3, max_size=4)
bonuses = st.text("ESST", max_size=3)


def check_layout(word, hand, bonus):
    assert len(set(word.cards)) == len(word.word)
    for letter, card in zip(word.word, word.cards, strict=True):
        if card != "*":
            shown = (hand if card[0] == "C" else bonus)[int(card[1:]) - 1]
            assert shown == "?" or letter in shown


def spellable(lexicon, hand, bonus, joker, seen):
    words = reference.vocabulary(lexicon, "known")
    found = {word: reference.final_layouts(word, hand, bonus, joker, seen) for word in words}
    return {word: ways for word, ways in found.items() if ways}


def sure(hand):
    return "".join(card for card in hand if card.isalpha())


@settings(max_examples=20)
@given(hands, bonuses, st.booleans())
@example(["?", "S/T", "?"], "SS", True)
def test_words_are_those_of_brute_force(small, hand, bonus, joker):
    expected = spellable(small, hand, bonus, joker, sure(hand) + bonus)
    found = letterjam.final_words(small, hand, bonus=bonus, joker=joker)
    assert sorted(word.word for word in found.words) == sorted(expected)
    for word in found.words:
        assert word.chance == pytest.approx(max(expected[word.word].values()), abs=2e-4)
        assert word.points == 3 * len(hand) + len(word.word) - len(hand)
        check_layout(word, hand, bonus)
    order = [(word.points, word.chance) for word in found.words]
    assert order == sorted(order, reverse=True)


@settings(max_examples=12)
@given(st.lists(hands, min_size=2, max_size=3), bonuses, st.booleans())
@example([["A", "M", "I"], ["R", "A", "T"]], "SS", False)
@example([["?", "E/A", "?"], ["S/T", "S/T", "E"]], "ESS", True)
def test_the_share_out_is_that_of_brute_force(small, team, bonus, joker):
    options = []
    for hand in team:
        best = {frozenset(): len(sure(hand))}
        seen = "".join(map(sure, team)) + bonus
        for word, ways in spellable(small, hand, bonus, joker, seen).items():
            for taken, chance in ways.items():
                mean = chance * (2 * len(hand) + len(word)) + (1 - chance) * len(sure(hand))
                best[taken] = max(best.get(taken, 0), mean)
        options.append(best.items())
    most = max(
        sum(mean for _taken, mean in plan)
        for plan in product(*options)
        if len(used := [card for taken, _mean in plan for card in taken]) == len(set(used))
    )
    found = letterjam.team_words(small, list(map(" ".join, team)), bonus=bonus, joker=joker)
    assert found.expected == pytest.approx(most, abs=0.011)
    laid = [(share.word, share.hand) for share in found.players if share.word]
    shared = [card for word, _hand in laid for card in word.cards if card[0] != "C"]
    assert len(shared) == len(set(shared))
    for word, hand in laid:
        check_layout(word, hand, bonus)


def test_a_bonus_letter_lengthens_or_replaces(lexicon):
    words = {w.word: w for w in letterjam.final_words(lexicon, "A I M E/O R", bonus="G").words}
    assert (words["MIRAGE"].points, words["MIRAGE"].chance) == (16, 0.5)
    assert words["MIRAGE"].cards == ("C3", "C2", "C5", "C1", "B1", "C4")
    assert (words["MAGIE"].points, words["MAGIE"].bonus) == (15, "G")
    assert min(map(len, words)) == 5


def test_the_joker_is_one_card(compiled):
    words = {w.word: w for w in letterjam.final_words(compiled, "AAN", joker=True).words}
    assert "MAMAN" not in words
    assert words["NANA"].joker == "N"


def test_a_sure_word_is_pointed_out_behind_a_gamble(compiled):
    found = letterjam.final_words(compiled, "AIM?R", joker=True, limit=1)
    assert (len(found.words), found.words[0].points) == (1, 16)
    assert (found.safer.points, found.safer.chance) == (15, 1)
    assert letterjam.final_words(compiled, "AIMER", joker=True).safer is None


def test_the_joker_goes_to_the_player_who_has_no_word_without_it(compiled):
    team = letterjam.team_words(compiled, {"Léa": "AIMER", "Paul": "TABLW"}, joker=True)
    assert [(share.name, share.word.joker) for share in team.players] == [
        ("Léa", None),
        ("Paul", "E"),
    ]
    assert team.points == 30


def test_a_search_past_its_budget_is_refused(lexicon, monkeypatch):
    monkeypatch.setattr(final_word, "BUDGET", 5)
    with pytest.raises(InputError, match="too many cards are unsure"):
        letterjam.final_words(lexicon, "AIM?R")


def test_points(compiled):
    found = letterjam.score(compiled, "Léa=MIRAGE, TABLE 3 chat/4 MIRAGE/6", green=2)
    assert [player.points for player in found.players] == [18, 17, 3, 14, 20]
    assert (found.points, found.warnings) == (72, ())


@pytest.mark.parametrize(
    ("results", "outcome"),
    [
        ("TABLE AIMER", "won"),
        ("TABLE AIMER 4", "lost"),
        ("TABLE AIMER PORTE 4", "nearly"),
        ("TABLE AIMER PORTE 4 0", "lost"),
    ],
)
def test_outcome(compiled, results, outcome):
    assert letterjam.score(compiled, results).outcome == outcome


def test_the_table_has_the_last_word(jam):
    done = jam("score TABLO --json")
    assert (done.status, done.json["points"]) == (0, 15)
    assert "TABLO is not in the lexicon" in done.err


def test_the_budget_is_smaller_when_interpreted(lexicon, monkeypatch):
    monkeypatch.setattr(final_word, "INTERPRETED_BUDGET", 500)
    if corpus_of(lexicon).engine.mode == "interpreted":
        with pytest.raises(InputError, match="too many cards are unsure"):
            letterjam.team_words(lexicon, ["AIM?R", "TABL?"], joker=True)
    else:
        assert letterjam.team_words(lexicon, ["AIM?R", "TABL?"], joker=True).points


def test_the_screen_puts_a_sure_word_before_the_gambles(jam):
    line = "word A I M ? R --joker --limit 3"
    assert jam(line).out.splitlines()[1].split()[1:3] == ["15", "100%"]
    assert jam(line, "--json").json["words"][0]["points"] == 16
