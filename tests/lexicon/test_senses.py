"""The expected sense comes first, and family mode keeps its word."""

import pytest

from solver.letterjam.search.deal import _is_fun
from solver.letters import fold
from solver.lexicon import flags
from tests.lexicon.test_check import needs_senses


@needs_senses
@pytest.mark.parametrize(
    ("word", "lemma", "opening"),
    [
        ("carte", "carter", "Présenter"),  # a verb takes a verb's senses
        ("carters", "carter", "Enveloppe"),
        ("bouchers", "boucher", "Artisan"),
        ("bouchions", "boucher", "Fermer"),
        ("cheffe", "cheffe", "Celle qui est à la tête"),  # a feminine has its own
        ("mail", "mail", "Message électronique"),  # by the list of expected senses
        ("brillait", "briller", "Émettre une lumière"),
        ("pouvait", "pouvoir", "Être capable de"),
    ],
)
def test_the_first_sense_fits_the_reading(compiled, word, lemma, opening):
    senses = {found.lemma: found.senses for found in compiled.define(word)}
    assert senses[lemma][0].startswith(opening)


@needs_senses
def test_senses_of_another_word_are_left_out_and_dated_ones_come_last(compiled):
    def said(word):
        return [sense for found in compiled.define(word) for sense in found.senses]

    assert not [sense for sense in said("carte") if "engrenage" in sense]
    assert not [sense for sense in said("cheffe") if "Crâne" in sense]
    assert "autrefois" in said("mail")[-1]
    assert [found.lemma for found in compiled.define("verte")] == ["vert", "verte"]
    assert [found.lemma for found in compiled.define("maitre")] == ["maître"]


@needs_senses
@pytest.mark.parametrize(
    ("word", "hidden"),
    [("bonbon", "Vulve"), ("pompier", "Fellation"), ("abricot", "ulve"), ("raton", "aghrébin")],
)
def test_family_mode_withholds_senses_and_counts_them(compiled, word, hidden):
    whole, fit = compiled.define(word)[0], compiled.define(word, family=True)[0]
    assert (hidden in " ".join(whole.senses), whole.withheld) == (True, 0)
    assert hidden not in " ".join(fit.senses)
    assert fit.senses[0] == whole.senses[0]
    assert len(fit.senses) + fit.withheld == len(whole.senses)


@needs_senses
def test_family_mode_at_the_terminal(lettrier):
    assert "Family mode hides 2 senses." in lettrier("check", "bonbon", "--family").out
    assert "Être humain" in lettrier("check", "femme", "--family").out
    [found] = lettrier("check", "zob", "--family", "--json").json["words"][0]["definitions"]
    assert (found["senses"], found["withheld"] > 0) == ([], True)


@pytest.mark.parametrize(
    ("words", "fit"),
    [
        ("fion gode godes allumeuse allumeuses chleu chleus turlutte marlou", False),
        ("allumeur allumer débandade godet bonbon pompier", True),
    ],
)
def test_what_lists_offer_to_a_family(corpus, words, fit):
    for word in words.split():
        assert (word, corpus.accepts(fold(word), flags.FAMILY)) == (word, fit)


def test_an_attested_word_that_is_usually_innocent_is_innocent(compiled):
    assert [compiled.check(word).offensive for word in ("kale", "kales")] == [False, False]
    assert compiled.check("chleu").offensive


def test_no_secret_word_has_a_coarse_sense(corpus):
    assert _is_fun(corpus, "DANSER")
    assert not [word for word in ("BAISER", "SUCER", "BANDER", "QUEUE") if _is_fun(corpus, word)]
