"""Lessons and definitions."""

import pytest

import solver
from solver.lexicon.verdicts.glosses import cleaned
from tests.lexicon.test_check import needs_senses

MISTAKES = """chevals:CHEVAUX journals:JOURNAUX bijous:BIJOUX pneux:PNEUS festivaux:FESTIVALS
    bateaus:BATEAUX faisez:FAITES disez:DITES boivez:BUVEZ allerai:IRAI mourira:MOURRA voirai:VERRAI
    envoyerai:ENVERRAI appellons:APPELONS mangons:MANGEONS prendu:PRIS ouvri:OUVERT soyent:SOIENT
    peuve:PUISSE"""


@pytest.mark.parametrize("pair", MISTAKES.split())
def test_a_wrong_form_gets_the_right_one(compiled, pair):
    wrong, right = pair.split(":")
    verdict = compiled.check(wrong)
    assert (verdict.reason, verdict.standing, verdict.suggestions) == ("unknown", None, (right,))
    with solver.language("fr"):
        assert verdict.explain().endswith(f"donne {right}")


def test_a_mistake_is_not_offered_as_a_house_word(lettrier):
    said = "refused CHEVALS: not in this lexicon; the plural of cheval is CHEVAUX [fr]\n"
    assert lettrier("check", "chevals").out == said


def test_a_compound_that_can_be_joined(lettrier):
    assert "WEEK-END: a compound; the joined spelling WEEKEND" in lettrier("check", "week-end").out
    assert "can be played" not in lettrier("check", "arc-en-ciel").out


@needs_senses
@pytest.mark.parametrize(
    ("word", "sense"),
    [
        ("clefs", "(clé) Instrument de métal"),
        ("wifi", "(Wi-Fi) Technologie"),
        ("week-end", "Période comprenant"),
        ("weekend", "Période comprenant"),
        ("yeux", "(œil) Organe de la vue"),
        ("chef", "à la tête"),
        ("hausaphone", "haoussaphone : "),
        ("legos", "briques"),
    ],
)
def test_definitions_are_found(compiled, word, sense):
    assert any(sense in found.senses[0] for found in compiled.define(word) if found.senses)


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ("ou Tête.", "Tête."),
        ("et de gaieté.", ""),
        ("Variante de .", ""),
        ("Tuer, .", "Tuer."),
        ("Fruit du cédratier (), plus gros.", "Fruit du cédratier, plus gros."),
        ("Phosphate du guano. Sa formule est .", "Phosphate du guano."),
        ("Éther de formule brute , à odeur d’anis.", "Éther, à odeur d’anis."),
        ("vignette|120px|Écu au chef (sens héraldique) Tiers d’un écu.", "Tiers d’un écu."),
        ("Zone sombre.vignette|Femme à l’ombre.", "Zone sombre."),
        ("{{term|XVIII siècle}} Action de réduire.{{source|Littré", "Action de réduire."),
        ("Fantassin[http://example.org/a Larive].", "Fantassin"),
        ("Vaut 10&minus;3 bar...", "Vaut 10−3 bar..."),
        ("Mentir à quelqu’un ; abuser de ; tromper.", "Mentir à quelqu’un ; abuser de ; tromper."),
        ("Enlever les bielles de.", "Enlever les bielles de."),
    ],
)
def test_glosses_lose_their_markup_and_stumps(raw, clean):
    assert cleaned(raw) == clean
