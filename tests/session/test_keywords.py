from solver.session.keywords import Keywords

WORDS = Keywords({"pass": ". pass passe", "exchange": "EXCHANGE échange"})


def test_case_and_accents_do_not_count():
    assert [WORDS.meaning(word) for word in ("Passe", ".", "ÉCHANGE", "echange", "pas")] == [
        "pass",
        "pass",
        "exchange",
        "exchange",
        None,
    ]
    assert WORDS.words("exchange") == ("EXCHANGE", "ECHANGE")


def test_only_a_slip_has_a_closest_keyword():
    assert [WORDS.closest(word) for word in ("échnage", "passe", "maison")] == [
        "échange",
        None,
        None,
    ]
