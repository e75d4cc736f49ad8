"""The page's answer to one position: how it is read, which coup leads, and what is marked."""

import pytest

from solver.errors import InputError
from solver.jarnac import plays
from solver.jarnac.notation.position import read_position
from solver.jarnac.report.answer import answer_of
from solver.jarnac.search.openings import Exposed, find_openings
from solver.lexicon import flags
from solver.lexicon.api import corpus_of, with_house
from solver.lexicon.marks import marks_of
from solver.web.routes import reply
from tests import naive
from tests.jarnac.search.test_coup import pairs, positions
from tests.jarnac.support import SEVEN


def asked(lexicon, position, **fields):
    return reply("jarnac/steal", lexicon, {}, {"page": True, "position": position, **fields})[0]


@pytest.mark.parametrize(
    ("text", "board", "reserve"),
    [
        ("chanteur boite fume + akou", "CHANTEUR BOITE FUME", "AKOU"),
        ("CARIES,SORBETS+SN", "CARIES SORBETS", "SN"),
        ("Boîte, cœur. Réserve : a, k.", "BOITE COEUR", "AK"),
        ("plus vin plus A O", "PLUS VIN", "AO"),
        ("vin plus rat + o", "VIN PLUS RAT", "O"),
        ("vin plus", "VIN PLUS", None),
        ("vin\nrat +", "VIN RAT", ""),
        ("+ fut", "", "FUT"),
    ],
)
def test_a_position_in_one_field(text, board, reserve):
    assert read_position(text) == (tuple(board.split()), reserve)


@pytest.mark.parametrize("text", ["rat + a + b", "le + a", "rat + a1", "rat " * 9])
def test_a_position_that_no_board_holds_is_refused(text):
    with pytest.raises(InputError):
        read_position(text)


def test_both_coups_and_every_play_match_an_exhaustive_search(compiled):
    corpus, wanted = corpus_of(compiled), flags.wanted("jarnac", "all")
    for board, reserve, free in positions(compiled, seed=26, count=40, reserves=[2, 3, 4]):
        every = pairs(plays(compiled, board, reserve))
        known = {(line, word) for line, word in every if corpus.accepts(word, flags.KNOWN)}
        answer = answer_of(find_openings(corpus, Exposed(board, reserve, free), wanted), "all")
        for offer, allowed in (answer.known, known), (answer.expert or answer.known, every):
            swing = offer.coup.swing if offer else 0
            assert swing == naive.best_coup(allowed, board, reserve, free)[0]
        assert sum(line.total for line in answer.by_line) == len(every)


def test_hints_follow_the_coup_in_known_words_and_name_none(compiled):
    facts = asked(compiled, "chanteur boite fume vin radio joli + akou", hint="where")
    assert facts["answer"]["sentence"] == "There is a Jarnac: on lines 2 and 4."
    assert not any(word in str(facts) for word in ("ABOUTIE", "OVNI", "ACANTHURE"))
    assert asked(compiled, "vin + o", hint="whether")["answer"]["lines"] == []


def test_a_hint_says_when_only_a_rare_word_makes_a_jarnac(compiled):
    answer = asked(compiled, "chanteur + a", hint="whether")["answer"]
    assert answer["sentence"] == "There is a Jarnac. It needs a rare word."


def test_an_eighth_word_can_be_stolen_unless_the_thief_uses_his_own_letters(compiled):
    assert asked(compiled, f"{SEVEN} + FUT")["answer"]["known"]["take"] == "! FUT0"
    assert not asked(compiled, "+ FUT", own_letters=True)["answer"]["jarnac"]


def test_slips_come_with_the_words_that_were_meant(compiled):
    slips = asked(compiled, "carizs vino + ww")["slips"]
    assert [(slip["line"], slip["suggestions"][:1]) for slip in slips] == [
        (1, ["CARIES"]),
        (2, ["OVNI"]),
        (None, []),
    ]


def test_only_rare_and_probable_words_are_marked(compiled):
    corpus = corpus_of(with_house(compiled, {"GLORB": True}))
    marks = marks_of(corpus, ["ACANTHURE", "OVIN", "OVNI", "CARIZS", "GLORB"])
    assert marks == {"ACANTHURE": "probable", "OVIN": "rare"}


def test_a_game_tells_its_marks_to_the_page_alone(compiled):
    fields = {"line": "board 1 ovin rat"}
    assert "marks" not in reply("jarnac/follow", compiled, {}, fields)[0]
    assert reply("jarnac/follow", compiled, {}, fields | {"page": True})[0]["marks"] == {
        "OVIN": "rare"
    }


def test_an_anagram_does_not_hide_a_wrong_key(compiled):
    [slip] = asked(compiled, "fune + s")["slips"]
    assert slip["suggestions"] == ["NEUF", "FINE", "LUNE"]
