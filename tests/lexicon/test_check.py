import pytest

import solver
from solver.lexicon.verdicts import wiktionnaire

needs_senses = pytest.mark.skipif(not wiktionnaire.glosses_path(), reason="no definitions extra")


@pytest.mark.parametrize(
    ("word", "rules", "reason"),
    [
        ("casiers", "competition", None),
        ("marseille", "any", "proper_noun"),
        ("janv", "any", "abbreviation"),
        ("anti", "any", "prefix"),
        ("zut", "any", None),
        ("zut", "jarnac", "interjection"),
        ("hélas", "jarnac", None),
        ("arc-en-ciel", "any", "compound"),
        ("aujourd’hui", "any", "compound"),
        ("brossent", "jarnac", None),
        ("brossent", "competition", "conjugated"),
        ("porte", "competition", None),
        ("joué", "competition", None),
        ("a", "any", "too_short"),
        ("le", "jarnac", "too_short"),
        ("dictionnaire", "jarnac", "too_long"),
        ("zettalux", "any", "unknown"),
        ("daw", "any", "unknown"),
        ("photo", "jarnac", None),
    ],
)
def test_reasons(compiled, word, rules, reason):
    verdict = compiled.check(word, rules=rules)
    assert (verdict.reason, bool(verdict)) == (reason, reason is None)
    with solver.language("fr"):
        french = verdict.explain()
    assert french != verdict.explain()


def test_verdicts_say_why(lettrier):
    outcome = lettrier("check", "marseille", "brossent", "zut", "maisom", "--no-definitions")
    assert outcome.status == 1
    assert outcome.out.splitlines() == [
        "refused MARSEILLE: a proper noun [fr]",
        "valid   BROSSENT: ils brossent, from brosser; not for competition [fr]",
        "        Sure: it is in 4 dictionaries.",
        "valid   ZUT: zut, an interjection; not for Jarnac [fr]",
        "        Sure: it is in 3 dictionaries.",
        "refused MAISOM: not in this lexicon; nearest: MAISON [fr]",
    ]


def test_json(lettrier):
    result = lettrier("check", "casiers", "zut", "--json").json
    casiers, zut = result["words"]
    assert (result["lexicon"], result["rules"]) == ("fr", "any")
    expected = {"word": "CASIERS", "valid": True, "reason": None, "house_word": False}
    assert {**expected, "grammar_checked": True, "refused_by": []}.items() <= casiers.items()
    reading = {"spelling": "casiers", "lemma": "casier", "part_of_speech": "noun"}
    assert reading.items() <= casiers["readings"][0].items()
    assert zut["refused_by"] == ["jarnac", "competition"]


@pytest.mark.parametrize(
    ("word", "rarity"),
    [("maison", "everyday"), ("mangeons", "everyday"), ("mangeassent", "rare"), ("kiwi", "known"),
     ("merde", "rare"), ("connard", "rare"), ("fous", "everyday"), ("xyzzy", None)],
)  # fmt: skip
def test_rarity(compiled, word, rarity):
    assert compiled.rarity(word) == rarity


@pytest.mark.parametrize(
    ("word", "line", "options", "reason"),
    [
        ("casiers", "caries", [], None),
        ("casier", "caries", [], "not_an_extension"),
        ("maisons", "caries", [], "not_an_extension"),
        ("rats", "rat", [], None),
        ("rats", "rat", ["--different-root"], "same_root"),
        ("jouer", "joue", ["--different-root"], "same_root"),
        ("joueur", "jouer", ["--different-root"], None),
        ("encaissera", "encaisser", [], "too_long"),
    ],
)
def test_after(lettrier, word, line, options, reason):
    outcome = lettrier("check", word, "--after", line, *options, "--json")
    assert (outcome.json["words"][0]["reason"], outcome.status) == (reason, reason is not None)
    assert word.upper() in lettrier("check", word, "--after", line, *options).out


def test_lexicons_side_by_side(lettrier, small_list):
    outcome = lettrier("check", "glorb", "--lexicon", small_list, "--lexicon", "fr", "--json")
    [word] = outcome.json["words"]
    assert (word["valid"], word["grammar_checked"], word["rarity"]) == (True, False, "rare")
    assert [(other["lexicon"], other["valid"]) for other in word["other_lexicons"]] == [
        ("fr", False)
    ]
    assert outcome.status == 1


def test_a_plain_list_borrows_grammar(small_list):
    lexicon = solver.open_lexicon(small_list)
    assert lexicon.check("zut", rules="jarnac").reason == "interjection"
    assert lexicon.check("maison").reason == "unknown"
    assert lexicon.export(rules="competition") == ["CHAT", "CHATS", "CHIEN", "GLORB", "NICHE"]
    assert "GLORB" not in lexicon.export(vocabulary="known")


def test_anagrams_and_extensions(lettrier, french):
    [word] = lettrier("check", "chien", "--anagrams", "--extensions", "--json").json["words"]
    same = {w for w in french if len(w) == 5 and sorted(w) == sorted("CHIEN")} - {"CHIEN"}
    longer = {w for w in french if len(w) == 6 and set("CHIEN") <= set(w)}
    assert {found["word"] for found in word["anagrams"]} == same
    assert {found["word"] for found in word["extensions"]} == longer
    hooks = {found["word"]: found["hook"] for found in word["extensions"]}
    assert (hooks["CHIENS"], hooks["NICHES"]) == ("back", None)


def test_words_from_standard_input(process):
    outcome = process("check", "-", "--json", stdin="cœur\r\n\r\nété, zut\r\n".encode("cp1252"))
    assert [word["word"] for word in outcome.json["words"]] == ["COEUR", "ETE", "ZUT"]
    assert process("check", "-").refuses("no word")


@needs_senses
def test_definitions_come_with_credit(lettrier):
    shown = lettrier("check", "brossent").out
    assert "avec une brosse" in shown
    assert "CC BY-SA 4.0" in shown


@needs_senses
def test_a_word_that_only_the_wiktionnaire_has(lettrier, small_list):
    outcome = lettrier("check", "daw", "--lexicon", small_list)
    assert outcome.status == 1
    assert "The Wiktionnaire has it. To allow it: lettrier dict allow DAW" in outcome.out


def test_without_the_extra_there_is_a_link(lettrier, monkeypatch):
    monkeypatch.setattr(wiktionnaire, "glosses_path", lambda: None)
    assert "https://fr.wiktionary.org/wiki/c%C5%93ur" in lettrier("check", "coeurs").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["b4d"], "“4”"), ([""], "empty"), (["a" * 33], "limit is 32"), (["--", "--"], "not a letter"),
     (["rats", "--different-root"], "--after"), ([], "WORD"), (["rat", "--after", "ra"], "has 2")],
)  # fmt: skip
def test_bad_input(lettrier, arguments, cause):
    assert lettrier("check", *arguments).refuses(cause)


@pytest.mark.parametrize(("typed", "rules"), [(" Compétition", "competition"), ("tout", "any")])
def test_a_verdict_names_its_rule_set_however_it_was_typed(compiled, typed, rules):
    assert compiled.check("brossent", rules=typed) == compiled.check("brossent", rules=rules)
    assert compiled.check("brossent", rules=typed).rules == rules
