"""The reason that settles a dispute: lessons, labels, forms. Each example stands for its kind."""

import random

import pytest

import solver
from solver.letters import ALPHABET


@pytest.mark.parametrize(
    "example",
    [
        "brillee:invariable_participle:briller",
        "brillees:invariable_participle:briller",
        "dormie:invariable_participle:dormir",
        "dormies:invariable_participle:dormir",
        "etee:invariable_participle:être",
        "nuie:invariable_participle:nuire",
        "traya:defective_verb:traire",
        "distrayerent::",
        "closait:defective_verb:clore",
        "chevals:plural:cheval",
        "faisez:conjugation:faire",
        "maisom::",
    ],
)
def test_a_lesson_names_its_kind_and_its_lemma(compiled, example):
    word, code, lemma = example.split(":")
    found = compiled.check(word).as_json()
    assert (found["valid"], found["reason"]) == (False, "unknown")
    assert found["lesson"] == ({"code": code, "lemma": lemma} if code else None)


@pytest.mark.parametrize(("word", "said"), [("brillee", "invariable"), ("traya", "défectif")])
def test_what_other_dictionaries_may_have_is_left_to_the_table(lettrier, word, said):
    shown = lettrier("check", word, "--lang", "fr").out
    assert said in shown
    assert "la table peut l’accepter" in shown
    assert f"lettrier dict allow {word.upper()}" in shown
    assert "mots proches" not in shown


def test_a_slip_of_the_finger_seldom_gets_a_lesson(compiled):
    draws = random.Random(5)
    everyday = [word for word in compiled.export(vocabulary="everyday") if len(word) > 4]
    verdicts = []
    for word in draws.sample(everyday, 300):
        at = draws.randrange(len(word) - 2)  # in the stem, so that no ending is at fault
        verdicts.append(compiled.check(word[:at] + draws.choice(ALPHABET) + word[at + 1 :]))
    assert sum(verdict.lesson is not None for verdict in verdicts) <= 3


@pytest.mark.parametrize("word", ["frirons", "travails", "tonnelière"])
def test_a_rare_form_is_no_mistake(compiled, word):
    verdict = compiled.check(word)
    assert (verdict.standing, verdict.lesson, verdict.suggestions) == ("attested", None, ())
    assert verdict.explain().startswith("a rare form of ")


@pytest.mark.parametrize(
    ("words", "labels"),
    [
        ("septante", ["belgium", "switzerland"]),
        ("chums", ["quebec", "informal"]),
        ("baffe", ["informal"]),
        ("maitre gout weekend amoncèlerai", ["spelling_1990"]),
        ("maison mur amoncelle cédera", []),
    ],
)
def test_labels(compiled, words, labels):
    for word in words.split():
        assert (word, compiled.check(word).as_json()["labels"]) == (word, labels)


def test_labels_are_said_in_plain_words(compiled):
    with solver.language("fr"):
        assert compiled.check("septante").explain().endswith("(Belgique, Suisse)")
        said = compiled.check("maitre").explain()
    assert said == "maître, un nom ou un adjectif (sans accent, orthographe de 1990)"


@pytest.mark.parametrize(
    ("word", "rules", "start"),
    [
        ("pues", "any", "tu pues, from puer"),
        ("cedes", "any", "tu cèdes, from céder"),
        ("pues", "competition", "pués, a participle"),
        ("carte", "any", "carte, a noun"),
        ("sommes", "any", "sommes, a conjugated verb, from être"),
        ("verte", "any", "verte, a noun or an adjective"),
        ("violons", "any", "violons, a noun"),
        ("empares", "any", "empares, a conjugated verb"),
    ],
)
def test_the_likeliest_reading_comes_first(compiled, word, rules, start):
    assert compiled.check(word, rules=rules).explain().startswith(start)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_valid_word_is_never_also_said_to_be_refused(lettrier, language):
    words = ["zut", "brossent", "le", "ordinateur", "--no-definitions"]
    outcome = lettrier("check", *words, "--lang", language)
    assert (outcome.status, "refus" in outcome.out) == (0, False)
    assert "Grammalecte" not in outcome.out


def test_forms_on_request(lettrier, compiled):
    def forms(*arguments):
        return lettrier("check", *arguments, "--json").json["words"][0].get("forms")

    assert forms("cheval") is None
    assert forms("cheval", "--forms") == compiled.forms("cheval") == ["CHEVAUX"]
    assert forms("chevals", "--forms") == ["CHEVAL", "CHEVAUX"]
    assert forms("brille", "--forms", "--rules", "competition") == ["BRILLER", "BRILLANT"]
    assert "CARTERS" not in forms("carte", "--forms")
    assert "Other forms: CHEVAUX" in lettrier("check", "cheval", "--forms").out
