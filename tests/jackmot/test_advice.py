"""Ranking, warnings and markers, on positions that can be checked by eye."""

import pytest

from solver import InputError, jackmot
from solver.i18n import language

KIWIS = "MA:kiwi IS:kiwi ON:kiwi"


def apart(*rows):
    """A table of rows that do not touch, each with its owner line."""
    return "\n-\n".join(rows)


def marked(count, head):
    """So many rows that nothing lengthens, each owned as `head` says."""
    rows = [f"Z Z Z {letter}" for letter in "ABCDEFG"[:count]]
    return apart(*(f"{row}\n{head}: {row.replace(' ', '')}" for row in rows))


def making(advice, word):
    return next(p for p in advice.placements if word in (row.word for row in p.rows))


def codes(placement):
    return [warning.code for warning in placement.warnings]


def test_a_jackmot_then_a_takeover_then_a_suite_then_safety(lexicon):
    table = apart(KIWIS, "T A B LE\nblack: TABLE", "P OR TE", "C HA")
    advice = jackmot.place(lexicon, table, "S:kiwi T")
    best = [(p.outcome, p.rows[0].word) for p in advice.placements[:4]]
    assert best[0] == ("jackmot", "MAISONS")
    assert set(best[1:3]) == {("takeover", "TABLES"), ("takeover", "STABLE")}
    assert best[3] == ("suite", "PORTES")
    plain = [p for p in advice.placements if p.outcome == "word"]
    assert plain[-1].warnings
    assert not plain[0].warnings


def test_a_gap_joins_two_rows(lexicon):
    joined = making(jackmot.place(lexicon, "M A - O N", "IS"), "MAISON")
    assert (joined.row, joined.column, joined.outcome) == (1, 3, "suite")


def test_a_dot_is_one_letter_in_both_rows(lexicon):
    def at_the_crossing(table, **readings):
        placements = jackmot.place(lexicon, table, ".", **readings).placements
        return [[row.word for row in p.rows] for p in placements if (p.row, p.column) == (2, 2)]

    assert at_the_crossing("- NE\nRI -") == [["RIS", "NES"]]
    assert at_the_crossing("- GAZ\nQUA -") == []
    assert at_the_crossing("- GAZ\nQUA -", crossing="one") == [["QUAI"]]


def test_a_dot_on_the_table_is_free_again(lexicon):
    advice = jackmot.place(lexicon, "MA .", "ON /CHE")
    assert making(advice, "MACON").column == making(advice, "MARCHE").column == 3


@pytest.mark.parametrize(
    ("mode", "faces"), [("facile", {"green"}), ("normal", {"green", "pink"}), ("hard", {"pink"})]
)
def test_modes(compiled, mode, faces):
    advice = jackmot.place(compiled, "MA IS", "ON/ONS", mode=mode)
    assert {p.face for p in advice.placements} == faces


def test_twin_cards_each_get_their_placement(compiled):
    advice = jackmot.place(compiled, "MA IS ON", ["S/S", "S"])
    held = [(p.card, p.face) for p in advice.placements if p.outcome == "suite"]
    assert held == [(1, "green"), (1, "pink"), (2, "green")]


def test_a_locked_row_takes_a_card_alongside_only(lexicon):
    advice = jackmot.place(lexicon, "MA:kiwi IS:kiwi O:kiwi N:kiwi", "S")
    assert {p.row for p in advice.placements} == {0, 2}
    assert advice.table.score.jackmots_left == 4


def test_three_cards_and_three_fruits_are_warned_of(lexicon):
    advice = jackmot.place(lexicon, "MA:kiwi IS:kiwi", "ON:kiwi ON:poire")
    kinds = [(p.fruit, codes(p)) for p in advice.placements if p.rows[0].word == "MAISON"]
    assert kinds == [("poire", ["open_row"]), ("kiwi", ["open_fruits", "open_row"])]
    warning = making(advice, "MAISON").warnings[0]
    assert (
        warning.explain()
        == "MAISON is one card from a suite: S after MAISON, at 1,4, makes MAISONS"
    )
    with language("fr"):
        assert warning.explain() == (
            "Il ne manque qu’une carte à MAISON pour faire une suite\xa0: "
            "S après MAISON, en 1,4, forme MAISONS"
        )


def test_a_row_that_nothing_lengthens_is_no_threat(lexicon):
    assert not making(jackmot.place(lexicon, "CH:kiwi EV:kiwi", "/AUX:kiwi"), "CHEVAUX").warnings


def test_a_suite_is_said_to_be_safe_or_open(lexicon):
    safe = making(jackmot.place(lexicon, "CH EV AU", "X"), "CHEVAUX")
    assert (safe.rows[0].safe, safe.warnings) == (True, ())
    assert "can no longer be taken" in safe.remarks()[0]
    exposed = making(jackmot.place(lexicon, "CH EV A", "L"), "CHEVAL")
    assert (exposed.rows[0].safe, codes(exposed)) == (False, ["open_suite"])
    survey = jackmot.show(lexicon, apart("CH EV AU X", "T A B LE\nblack: CHEVAUX, TABLE"))
    assert [row.letters for row in survey.safe] == ["CHEVAUX"]


def test_blocking_a_threat_ranks_above_ignoring_it(compiled):
    advice = jackmot.place(compiled, "- - - QU\n- - - -\nJO U ET -", "I A")
    best = advice.placements[0]
    assert (best.row, best.column, [t.word for t in best.blocks]) == (2, 4, ["JOUETS"])


def test_lengthening_ones_own_suite_earns_nothing(compiled):
    table = "T A B LE\nblack: TABLE"
    own = making(jackmot.place(compiled, table, "S", colour="black"), "TABLES")
    assert (own.outcome, own.gain) == ("word", 0)
    assert making(jackmot.place(compiled, table, "S"), "TABLES").gain == 2


def test_with_no_marker_left_a_suite_earns_nothing(compiled):
    advice = jackmot.place(compiled, apart("MA IS ON", marked(7, "black")), "S")
    placement = making(advice, "MAISONS")
    assert (placement.outcome, placement.gain, codes(placement)) == ("word", 0, ["no_marker"])
    assert not advice.threats


def test_the_last_jackmot_comes_first_if_it_wins_and_last_if_it_loses(compiled):
    table = apart(KIWIS, marked(4, "black jackmot"))
    winning = jackmot.place(compiled, table, "S:kiwi", colour="black").placements[0]
    assert (winning.winner, winning.remarks()) == ("black", ["it wins the game"])
    losing = jackmot.place(compiled, table, "S:kiwi").placements[-1]
    assert (losing.outcome, losing.winner, codes(losing)) == ("jackmot", "black", ["loses_game"])


def test_with_no_placement_the_least_useful_cards_go(lexicon):
    advice = jackmot.place(lexicon, "KWX", "E/ENT WZ RE QX/ZZZ")
    assert advice.placements == ()
    assert [discard.card for discard in advice.discards] == [2, 4]
    assert "Discard card 2 (WZ) and card 4 (QX/ZZZ)" in advice.without_placement()[0]


def test_a_card_that_a_rarer_word_would_take_is_kept(compiled):
    advice = jackmot.place(compiled, "W", "U ZZ")
    assert ([discard.card for discard in advice.discards], advice.rarer_placements) == ([2], 2)


def test_house_words_count(lettrier):
    assert lettrier("jackmot", "place", "--row", "ZO RG", "--hand", "/LUB").status == 1
    lettrier("dict", "allow", "zorglub")
    for spelling, hand in (("whole", "/LUB"), ("part", "LU")):
        arguments = "--row", "ZO RG", "--hand", hand, "--spelling", spelling
        assert "ZORGLUB" in lettrier("jackmot", "place", *arguments).out


def test_the_longest_opening(lexicon):
    best = jackmot.opening(lexicon, "IS", "MA/TRE ON S/ENT W", vocabulary="known")[0]
    assert (best.word, [held.card for held in best.cards]) == ("MAISONS", [1, 0, 2, 3])


@pytest.mark.parametrize(
    ("hand", "cause"),
    [
        ("", "empty"),
        ("ONS/E", "/ONS"),
        ("A/ON", "pink face"),
        ("A/B/C", "GREEN/PINK"),
        ("/", "GREEN/PINK"),
        ("A2", "“2”"),
        (":kiwi", "1 to 3 letters"),
        ("A:ki:wi", "“:”"),
        ("A:" + "k" * 31, "30"),
        ("A " * 9, "the limit is 8"),
    ],
)
def test_bad_hands(compiled, hand, cause):
    with pytest.raises(InputError, match=cause):
        jackmot.place(compiled, "MA", hand)


@pytest.mark.parametrize(
    "hand", ["on : Pêche / ons:poire, ?", "ON:PECHE/ONS:Poire\t_/", ["ON:peche/ONS:poire", "."]]
)
def test_hands_as_people_type_them(compiled, hand):
    clean = jackmot.place(compiled, "MA IS", "ON:peche/ONS:poire .")
    assert jackmot.place(compiled, "MA IS", hand).as_json() == clean.as_json()


def test_three_letters_alone_are_a_pink_face(compiled):
    bare, slashed = (jackmot.place(compiled, "MA IS", hand) for hand in ("ONS:kiwi", "/ONS:kiwi"))
    assert bare.as_json() == slashed.as_json()
    assert bare.placements[0].face == "pink"


def test_a_marker_that_only_a_rare_word_wins_is_named(compiled):
    taken = "MA IS ON S\nblack: MAISONS"
    advice = jackmot.place(compiled, taken, "FU E")
    assert advice.missed() == [
        "Outside the vocabulary there is a takeover: "
        "FU before MAISONS, at 1,0, makes FUMAISONS (a rare word)."
    ]
    assert {p.outcome for p in advice.placements} == {"word"}
    assert not jackmot.place(compiled, taken, "FU E", vocabulary="all").outside_vocabulary
    [found] = jackmot.place(compiled, KIWIS, "FU:kiwi S:poire").as_json()["outside_vocabulary"]
    assert (found["outcome"], found["rows"][0]["word"]) == ("jackmot", "FUMAISON")
    assert not jackmot.place(compiled, KIWIS, "FU:kiwi S:kiwi").outside_vocabulary


def test_a_threat_weighs_as_much_as_a_card_is_likely_to_carry_it_out(compiled):
    """Any S lengthens MOTO, while few cards lengthen CHEZ or RIZ."""
    advice = jackmot.place(compiled, apart("M O", "F AU"), "TO X", vocabulary="known")
    words = [p.rows[0].word for p in advice.placements]
    assert words.index("FAUX") < words.index("MOTO")


def test_the_fruits_in_hand_count_toward_a_jackmot_next_turn(compiled):
    """With no suite marker left, MAISON is worth making only for the kiwi that follows."""
    table = apart("MA:kiwi IS:kiwi", marked(7, "black"))

    def best(hand):
        return jackmot.place(compiled, table, hand).placements[0].rows[0].word

    assert best("ON:kiwi S:kiwi NE") == "MAISON"
    assert best("ON:kiwi S:poire NE") != "MAISON"


@pytest.mark.parametrize("vocabulary", ["all", "sure"])
def test_no_slur_is_advised(compiled, vocabulary):
    for table, hand in (("YO UP", "IN .N"), ("YO UP IN\nblack: 1,1", "S"), ("Z", "OB")):
        advice = jackmot.place(compiled, table, hand, vocabulary=vocabulary)
        made = [row for p in (*advice.placements, *advice.outside_vocabulary) for row in p.rows]
        assert not any(compiled.check(row.word).offensive for row in made)
        assert vocabulary == "all" or {row.standing for row in made} <= {"sure"}
    assert "ZOB" not in [
        o.word for o in jackmot.opening(compiled, "Z", "OB", vocabulary=vocabulary)
    ]


def test_a_threat_by_a_slur_is_told_without_its_word(compiled):
    [threat] = jackmot.show(compiled, "Y OU PI NE\nwhite: YOUPINE").threats
    assert (threat.code, threat.word, threat.letters, threat.end) == (
        "open_suite",
        "",
        ".",
        "after",
    )
    assert "a word not named here" in threat.explain()
    assert jackmot.apply(compiled, "Y OU PI NE", "S", colour="black", at=(1, 5)).table.score.black


def test_family_words(compiled):
    def named(family):
        advice = jackmot.place(compiled, "PO RN", "O", family=family)
        threats = jackmot.show(compiled, "P OR NO", family=family).threats
        opening = jackmot.follow(compiled, first="POR", hand="NO", family=family).as_json()
        words = [p.rows[0].word for p in advice.placements] + [t.word for t in threats]
        return {*words, *(p["word"] for p in opening["placements"])}

    assert named(family=False) >= {"PORNO", "PORNOS"}
    assert not named(family=True) & {"PORNO", "PORNOS"}
