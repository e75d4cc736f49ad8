"""`loveletter odds` and `loveletter score`."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.errors import InputError
from solver.loveletter import odds, score


def test_odds_as_json(lettrier):
    arguments = ("--hand", "garde,baron", "--seen", "pretre,garde,prince", "--json")
    found = lettrier("loveletter", "odds", *arguments).json
    assert (found["opponent"]["garde"], found["opponent"]["pretre"]) == (0.272727, 0.090909)
    garde, baron = found["plays"]
    assert (garde["card"], garde["guess"], garde["chance"]) == ("garde", "servante", 0.181818)
    assert (baron["win"], baron["tie"], baron["loss"]) == (0, 0.272727, 0.727273)


def test_cards_are_read_by_name_or_by_their_value_in_the_edition():
    assert odds("Prêtre, KING", "serveuse 1") == odds(["2", "6"], ["handmaid", "Guard"])
    assert odds("6 0", edition="Z-Man").hand == ("chancelier", "espionne")


@pytest.mark.parametrize(
    ("hand", "cards"),
    [
        ("comtesse roi", ["comtesse"]),
        ("prince comtesse", ["comtesse"]),
        ("comtesse princesse", ["comtesse"]),
        ("princesse roi", ["roi"]),
        ("baron comtesse", ["baron", "comtesse"]),
        ("baron pretre", ["pretre", "baron"]),
        ("garde garde", ["garde"]),
        ("garde", []),
    ],
)
def test_only_lawful_plays_are_listed_best_first(hand, cards):
    assert [play.card for play in odds(hand).plays] == cards


def test_a_prince_is_not_aimed_at_my_own_princesse():
    assert odds("prince princesse").plays[0].other_targets == ()
    assert [play.target for play in odds("prince pretre").plays[0].other_targets] == ["me"]


@pytest.mark.parametrize(
    ("players", "edition", "winners", "reason", "espionne"),
    [
        ("A=roi B=prince/7,1", "classic", ("A",), "highest_card", None),
        ("A=garde B=out C=éliminé/8", "classic", ("A",), "last_player", None),
        ("A=prince/1,2 B=prince/4 C=1/7", "classic", ("B",), "discards", None),
        ("A=prince/1,3 B=prince/4", "classic", ("A", "B"), "tie", None),
        ("A=prince/1,2 B=prince/4", "zman", ("A", "B"), "tie", None),
        ("A=roi B=1/0,0", "zman", ("A",), "highest_card", "B"),
        ("A=roi/0 B=1/0", "zman", ("A",), "highest_card", None),
        ("A=roi/0 B=1 C=out/0", "zman", ("A",), "highest_card", "A"),
        ("A=roi B=0", "zman", ("A",), "highest_card", None),
    ],
)
def test_who_wins_a_round(players, edition, winners, reason, espionne):
    found = score(players, edition=edition)
    assert (found.winners, found.reason, found.espionne) == (winners, reason, espionne)
    assert found.tokens == {name: (name in winners) + (name == espionne) for name in found.tokens}


@pytest.mark.parametrize(
    ("edition", "goals"), [("classic", (7, 5, 4)), ("zman", (6, 5, 4, 3, 3))], ids=str
)
def test_tokens_to_win(edition, goals):
    for count, goal in enumerate(goals, 2):
        players = ["A=roi", *(f"P{seat}=out" for seat in range(1, count))]
        assert score(players, tokens={"A": goal - 2}, edition=edition).game_winners == ()
        assert score(players, tokens=f"a={goal - 1}", edition=edition).game_winners == ("A",)


def test_the_espionne_can_share_the_game(lettrier):
    arguments = ("A=roi", "B=1/0", "--tokens", "A=5,B=5", "-e", "zman")
    assert "Game won by A and B." in lettrier("loveletter", "score", *arguments).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("odds --hand baron,baron --seen baron", "one Baron too many"),
        ("odds --hand garde,chancelier", "no Chancelier"),
        ("odds --hand garde,9", "from 1 to 8"),
        ("odds --hand garde,dragon", "dragon"),
        ("odds --hand 1,1,1", "not 3"),
        ("odds --hand ,", "not 0"),
        ("odds --hand 1 --edition deluxe", "deluxe"),
        ("odds --hand 1,1 --seen 1,1,1,2,2,3,3,4,4,5,5,6,7,8", "none is left"),
        ("score A=roi", "not 1"),
        ("score roi baron", "NAME=CARD"),
        ("score A=roi B=roi", "one Roi (King) too many"),
        ("score A=prince B=prince/1", "discards decide"),
        ("score A=roi,garde B=1", "give A one card"),
        ("score A=roi/8 B=1", "A discarded the Princesse"),
        ("score A=out B=out", "every player is out"),
        ("score A=roi B=1 --tokens C=1", "“C” is not one"),
        ("score A=roi B=1 --tokens A=7", "from 0 to 6"),
        ("score A=roi B=1 --tokens A", "from 0 to 6"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(lettrier, arguments, cause):
    outcome = lettrier("loveletter", *arguments.split())
    assert outcome.refuses(cause), outcome


PIECES = st.sampled_from(["A=", " B=", " C=", "roi", "1", "8", "/", ",", " ", "out", "="])
TEXTS = st.lists(PIECES | st.text(max_size=2), max_size=9).map("".join)


@given(TEXTS, TEXTS)
def test_any_text_is_answered_or_refused(one, other):
    for ask in (lambda: odds(one, other).hand, lambda: score(one, tokens=other).announcements()):
        try:
            lines = ask()
        except InputError as error:
            lines = [str(error)]
        assert all(line.replace("\xa0", " ").isprintable() for line in lines)
