"""In a followed game, a clue is worth what it adds to those that each player has heard."""

from dataclasses import replace

import pytest

from solver import letterjam
from solver.letterjam.notation.cards import read_stands
from solver.letterjam.report.clue import advice_from
from solver.letterjam.rules.deck import NAMED
from solver.letterjam.search.clue import ClueSearch
from solver.letterjam.search.my_cards import my_cards
from solver.letterjam.search.others import remembering
from solver.letterjam.search.seat import my_clues
from solver.lexicon import flags
from solver.lexicon.api import corpus_of
from tests.letterjam import reference

DECK = NAMED["default"]


def search_on(lexicon, stands):
    return ClueSearch(
        corpus_of(lexicon),
        stands,
        DECK,
        rank="readable",
        wanted=flags.volunteered("any", "known", family=False),
        joker=True,
        longest=8,
        kind=letterjam.Clue,
    )


@pytest.mark.parametrize(
    ("players", "neutral", "views", "needs"),
    [
        ("TMA", "E", {"P1": ["?AS"], "P2": ["RA?E", "?ER"]}, []),
        ("SSS", "A", {"P1": ["?A*E"], "P3": ["MA?"]}, []),
        ("EER", "E", {"P1": ["M?T"], "P3": ["?A*"]}, ["P2"]),
    ],
)
def test_the_ranking_is_that_of_brute_force(small, players, neutral, views, needs):
    corpus, cards = corpus_of(small), reference.cards_of(players, neutral)
    stands = remembering(corpus, read_stands(players, neutral, "", needs, ()), DECK, views)
    assert all(stands.sureness(player) > 0.1 for player in views)
    options = {"rank": "readable", "needs": needs, "knows": stands.informed, "heard": stands.heard}
    expected = reference.ranking(small, cards, True, "known", **options)
    search = search_on(small, stands)
    for limit in (0, 3):
        assert [
            (reference.merit(small, clue.word, clue.tokens, cards, **options), clue.word)
            for clue in search.ranked(limit).clues
        ] == expected[: limit or None]


def played(lexicon, players, *lines):
    game = letterjam.follow(lexicon, players=players)
    for line in lines:
        game = game.send(line)
    return game


def advised(game):
    return [clue.word for clue in game.best_clues().offered]


def test_labo_is_not_advised_twice(compiled):
    game = played(compiled, "Léa,Paul,Zoé,Max", "blaoz")
    assert advised(game)[0] == "LABO"
    game = game.send("me labo").send("o")
    assert not {"LABO", "LABOS"} & set(advised(game))
    assert game.best_clues().notes() == ["Earlier clues should be enough for Max."]
    advice = game.best_clues()
    assert "Paul leans towards B; this should confirm it." in advice.remarks(advice.clues[0])
    assert "P3" in game.best_clues(needy="P4").clues[0].readers


@pytest.mark.parametrize(
    ("lines", "remark"),
    [
        (("aumis", "me mais", "mis"), "Paul hesitates between A and O; this settles it."),
        (("aumis", "zoé mais", "mis"), "Paul hesitates between A and O; this settles it."),
        (("aumis", "zoé mai?", "mi"), "Paul hesitates between A and O; this settles it."),
        (("aumis", "me massa", "ms"), "Paul wrongly leans towards E; this should put it right."),
    ],
)
def test_the_advice_says_what_a_clue_adds(compiled, lines, remark):
    advice = played(compiled, "Léa,Paul,Zoé", *lines).best_clues()
    assert advice.remarks(advice.clues[0]) == [remark]


def test_what_he_heard_goes_with_his_card(compiled):
    fresh = played(compiled, "Léa,Paul", "table")
    assert advised(fresh.send("me table").send("able").send("paul>t")) == advised(fresh)


def test_who_is_behind_comes_first(compiled):
    def first(**facts):
        stands = replace(read_stands("ARK", "ES", "", (), ()), **facts)
        return search_on(compiled, remembering(corpus_of(compiled), stands, DECK, {})).ranked(1)

    everybody = frozenset({"P1", "P2", "P3"})
    assert "P3" not in first().clues[0].readers
    assert "P3" in first(behind=frozenset({"P3"})).clues[0].readers
    assert first(behind=everybody).clues == first(informed=everybody).clues == first().clues


def test_near_the_end_those_who_would_not_finish_are_named(compiled):
    game = played(compiled, "Léa,Paul/2,Zoé,Max", "aeiou")
    state = game.state
    assert not state.would_not_finish("P3")
    for who in state.players:
        state = state.with_player(who, red=0)
    state = replace(state, green=4, locked=0)
    corpus = corpus_of(compiled)
    ranking = my_clues(
        corpus,
        state,
        my_cards(corpus, state),
        names=("Paul", "Zoé", "Max"),
        needy="",
        kind=letterjam.Clue,
    )
    note = "Few clues are left: Zoé and Max may not finish, and so come first."
    assert note in advice_from(ranking).notes()
