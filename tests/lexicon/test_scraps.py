"""Scraps of words are attested, and never played. Each example stands for its kind."""

import gzip

import pytest

import solver
from solver import jarnac
from solver.lexicon.index.sources import SHIPPED_FOLDER


@pytest.mark.parametrize(
    ("words", "reasons"),
    [
        ("pts vs", {"abbreviation"}),
        ("dei new mar big low good ipso nunc feng shui", {"unknown", "proper_noun"}),
    ],
)
def test_a_scrap_is_only_attested(compiled, words, reasons):
    for word in words.split():
        verdict = compiled.check(word)
        assert (word, verdict.standing, verdict.reason in reasons) == (word, "attested", True)


def test_words_that_look_like_scraps_stay(compiled):
    for word in ("mars", "reps", "causa", "rétro", "antidoping", "bad", "qi", "jeun", "catimini"):
        assert word in compiled


def test_a_scrap_makes_no_jarnac(lettrier):
    assert lettrier("jarnac", "steal", "-r", "PTS", "MAISONNEE").status == 1


@pytest.mark.parametrize("word", ["luo", "kyu", "gupta", "horst"])
def test_a_name_in_films_does_not_make_a_word_known(compiled, word):
    assert compiled.rarity(word) == "rare"


def test_a_list_and_a_house_word_still_play_every_scrap(tmp_path):
    with gzip.open(f"{SHIPPED_FOLDER}/aside.txt.gz", "rt", encoding="utf-8") as file:
        rows = [line.split("\t") for line in file if not line.startswith("#")]
    scraps = sorted({row[0] for row in rows if row[2] != "form"})
    (path := tmp_path / "club.txt").write_text("\n".join(scraps))
    club = solver.open_lexicon(path)
    assert club.export() == scraps
    assert club.export(rules="competition") == [word for word in scraps if 3 <= len(word) <= 9]
    solver.allow_words(["pts"])
    assert solver.open_lexicon().check("pts", rules="competition").valid


def test_an_exercise_whose_answer_was_a_scrap_still_opens(compiled):
    record = "ask grade 1 MAISONNEE + PTS"
    assert jarnac.train(compiled, record).prompt
    with pytest.raises(solver.IllegalMoveError, match="PTS is refused: an abbreviation"):
        jarnac.train(compiled, record, "pts")


def test_a_game_in_which_a_scrap_was_laid_still_opens(compiled):
    table = jarnac.follow(compiled, "# lettrier jarnac 1\n1 draw ABEGIR\n1 lay BIG\n")
    assert table.game.sides[0].board == ("BIG",)
