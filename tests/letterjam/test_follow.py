import re
from collections import Counter
from contextlib import suppress
from itertools import permutations
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import InputError, letterjam
from solver.audience import audience
from solver.i18n import language
from solver.letterjam.search import final_word, my_cards
from solver.letters import ALPHABET

FINISHED = "players Léa, Paul\nlength 2\nartes\npaul ?**; > p>i"


@pytest.fixture
def after(compiled):
    """The game after some lines. Paul shows A, Zoé R, and the neutral stands T, E and S."""

    def played(*lines, record="players Léa, Paul, Zoé\nartes"):
        game = letterjam.follow(compiled, record)
        for line in lines:
            game = game.send(line)
        return game

    return played


def odds(game, number):
    return {one["letter"]: one["probability"] for one in game.cards[number - 1]["odds"]}


@pytest.mark.parametrize(
    "line",
    ["Paul ?ere; n; Zoé>u", "p ?ère n z>u", "PAUL: _ERE., N, zoe > u", "p2 ?ere zoé n2 n2=n p3> u"],
)
def test_a_round_as_people_type_it(after, line):
    assert after(line).record.endswith("\nP2 ?ERE P1 N2 P3 N2; N2=N; P3>; P3=U\n")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["paul ?are"], "Paul gives the clue, so that card cannot be in it"),
        (["paul pere"], "no card shows P: write ?"),
        (["me ?are"], "Léa gives the clue"),
        (["me parle"], "no card shows L and P, and the joker stands for one letter only"),
        (["?are"], "say who gives the clue"),
        (["marc ?are"], "nobody is called “MARC”"),
        (["paul ?ere n1"], "the letter of Neutral 1 is not in this clue"),
        (["paul ?ere", "zoé ?as"], "first give the letters shown by Neutral 2"),
        (["paul ?ere", "ab"], "too many letters for Neutral 2"),
        (["paul>e"], "Paul can move on only once after each clue"),
        (["zoé ?a", "p>e", "p>i"], "Paul can move on only once"),
        (["zoé ?a", "p+"], "Paul has not finished"),
        (["zoé ?a"] * 5, "Zoé has no clue token to take"),
        (["6=E"], "cards 1 to 5; a card after those is a bonus guess"),
        (["paul=mirage"], "type “end” first"),
        (["end", "paul=chat"], "Paul has 5 cards"),
        (["end", "paul=6"], "Paul has 5 cards"),
        (["end", "zoé ?a"], "the clues have ended"),
        (["end", "taken **"], "no * is left"),
        (["? léa"], "is not another player"),
    ],
)
def test_a_slip_is_named(after, lines, cause):
    game = after(*lines[:-1])
    with pytest.raises(InputError) as refusal:
        game.send(lines[-1])
    assert cause in str(refusal.value)


def test_whose_letter_is_asked_only_if_a_pile_is_at_stake(after):
    assert not after("paul ?e", record="players Léa,Paul,Zoé,Max\naeets").question
    asked = after("paul ?ee; > z>i", record="players Léa,Paul,Zoé\naetes")
    assert [c.label for c in asked.choices] == ["Zoé", "Zoé and Neutral 2"]
    assert [asked.send(c.line).state.hidden for c in asked.choices] == [[], ["N2"]]


def test_letters_that_spell_a_command(after):
    asked = after("voir", record="players 2\na")
    assert asked.send(asked.choices[0].line).state.seen == "AIORV"
    assert asked.send(asked.choices[1].line).request == "show"


def test_advice_is_the_clue_commands_and_comes_only_when_asked(after, compiled):
    advised = after("?")
    best, expected = (
        advised.as_json()["advice"]["clues"][0],
        letterjam.clues(compiled, "AR", neutral="TES").clues[0],
    )
    assert (best["word"], best["announcement"]) == (expected.word, expected.announcement())
    assert set(best["chances"]) == {"P2", "P3"}
    given = advised.send(best["line"])
    assert given.as_json()["advice"] is advised.send("show").as_json()["advice"] is None
    assert given.as_json()["last_clue"]["tokens"] == best["tokens"]
    assert given.record == advised.send(f"moi {best['word']}").record


@pytest.mark.parametrize(("letters", "names_cards"), [("eetal", True), ("artes", False)])
def test_a_clue_for_one_player_is_noted_as_advised(lettrier, after, letters, names_cards):
    record = f"players Léa, Zoé, Paul\n{letters}"
    follow = ("letterjam", "follow", "-p", "Léa,Zoé,Paul", "--do", letters, "--do", "? Paul")
    [to_type] = re.findall("If you are chosen, type “(.+)”", lettrier(*follow).out)
    advised = after("? Paul", record=record).as_json()["advice"]["clues"][0]
    assert after(to_type, record=record).as_json()["last_clue"]["tokens"] == advised["tokens"]
    assert (to_type != f"me {advised['word']}") == names_cards


def test_what_the_table_has_shown_counts_as_seen(after):
    few, many = (after(f"paul ?ere {letter} zoé>{letter}") for letter in "UM")
    assert odds(many, 1)["M"] < odds(few, 1)["M"] / 2
    assert after("paul=m").state.seen == "EMRST"


def test_a_game_is_joined_under_way(after):
    game = after("/card 1 ma?son; 1=i", "/carte 3 fro?age ?ardi", "/bonus g; /vu k k")
    view = after(record=game.record).as_json()
    assert [card["clues"] for card in view["cards"][:3]] == [["MA?SON"], [], ["FRO?AGE", "?ARDI"]]
    assert (view["players"][0]["number"], view["bonus"], view["seen"]) == (3, ["G"], "AEGKKRST")
    for line in ("/card 2", "/card 7", "/card 3 maison", "/card", "/bonus", "/seen 4"):
        with pytest.raises(InputError):
            game.send(line)


def test_later_clues_sharpen_an_earlier_card(after):
    def clued(*words):
        record = "players 6\n" + " ".join(f"P{n}={c}" for n, c in enumerate("ABLEI", 2))
        return after(*words, record=f"length 3\n{record}")

    first = clued("p6 ?able; >")
    then = clued("p6 ?able; >", "p3 ?ile; >", "p2 ?i*")
    assert 0.1 < odds(first, 1)["S"] < odds(first, 1)["T"] < 0.9
    assert odds(then, 1)["S"] > odds(then, 1)["T"]
    assert odds(first.send("2=I 3=X"), 1)["S"] > 0.8  # SIX, and no word with a T
    with_a_and_c = odds(first.send("2=A 3=C"), 1)  # SAC or CAS, but also TAC and FAC
    assert [with_a_and_c[letter] for letter in "STF"] == pytest.approx([0.63, 0.32, 0.04], abs=0.01)


def test_a_letter_that_i_set_stays_however_unlikely(after):
    game = after("zoé ?a >W", "paul ?*", "end")
    assert (game.cards[0]["letter"], odds(game, 1)) == ("W", {"W": 1})
    assert game.send("1=K").cards[0]["letter"] == "K"
    assert "W" not in odds(game.send("1=?"), 1)


def test_an_unsure_card_keeps_its_odds_in_the_final_word(after):
    game = after("paul ?ere", "2=O 3=R 4=T 5=E", "end", "taken *")
    words = {word["word"]: word["chance"] for word in game.as_json()["final_words"]}
    assert words["PORTE"] == pytest.approx(odds(game, 1)["P"], abs=0.001)
    assert words["MORTE"] == pytest.approx(odds(game, 1)["M"], abs=0.001)
    assert 0.1 < words["PORTE"] < 0.9


def test_a_clue_that_we_lack_is_noted(after):
    game = after("paul ?rrrr")
    assert "No word that we know fits ?RRRR" in game.messages[-1]
    assert (game.cards[0]["clues"], game.cards[0]["safe"]) == (["?RRRR"], False)
    assert next(iter(odds(game.send("zoé ?ast*"), 1))) == "V"


def test_a_card_after_my_last_is_a_bonus_guess(after):
    game = after("paul ?*; > p>e", "paul ?**", record=FINISHED)
    assert [(card["number"], card["clues"]) for card in game.cards][2:] == [(None, ["?**"])]
    assert (game.send("+K").state.bonus, game.send("-K").state.bonus) == ("K", "")
    assert game.send("+K").cards[2]["clues"] == []
    with pytest.raises(InputError, match="Léa has finished"):
        game.send(">")


def test_the_others_words_take_the_shared_cards(after):
    game = after("paul ?*; > p>e", "paul ?**; +M; end", record=FINISHED)
    left = {word: game.send(f"paul={word}").state.free for word in ("ai", "ami", "air", "mari")}
    assert left == {"ai": "M*", "ami": "*", "air": "M", "mari": ""}


def test_a_final_word_that_we_lack_is_queried_at_once_and_once(after):
    game = after("end", "paul=chevals")
    assert "CHEVALS is not in the lexicon" in game.messages[-1]
    assert "CHEVALS" not in " ".join(game.send("zoé=3").send("me=matin").messages)


def test_after_the_clues_a_word_alone_is_mine_and_advice_is_my_words(after):
    game = after("1=M 2=A 3=T 4=I 5=N", "end")
    assert game.send("matin").record == game.send("me=matin").record
    assert game.send("?").wants_words
    with pytest.raises(InputError, match="cannot read"):
        game.send("anule")


def test_one_final_word_does_without_the_shared_cards(after):
    *sharing, alone = after("1=M 2=A 3=R 4=I 5=E", "end").final_words.by_average
    assert all(word.joker for word in sharing)
    assert sorted(alone.cards) == ["C1", "C2", "C3", "C4", "C5"]


def test_a_game_goes_on_when_the_final_words_are_past_the_budget(after, monkeypatch):
    monkeypatch.setattr(final_word, "BUDGET", 5)
    ended = after("end").as_json()
    assert ended["final_words"] is None
    assert "set one or two" in ended["prompt"]
    with audience(is_page=True):
        assert "set one or two" in after("end").as_json()["end_notes"][0]


def test_no_slur_is_shown_among_my_odds(after):
    game = after("p6 mer?e", record="players 6\nmerat")
    assert game.cards[0]["odds"][0] | {"probability": 0} == {
        "letter": "D",
        "probability": 0,
        "words": [],
        "names": [],
    }


def test_names_of_several_words_and_lengths_of_their_own(compiled):
    game = letterjam.follow(compiled).send("Léa/4, Jean-Paul, Anne Marie/6").send("artes")
    game = letterjam.follow(compiled, game.record, "anne marie ?a; jean-paul>e")
    assert [(p["length"], p["letter"]) for p in game.as_json()["players"]] == [
        (4, None),
        (5, "E"),
        (6, "R"),
    ]


@given(
    st.dictionaries(st.text("ABC", min_size=4, max_size=4), st.integers(1, 9), min_size=1),
    st.lists(st.tuples(*[st.integers(0, 5)] * 3), min_size=1, max_size=4),
)
@settings(max_examples=40)
def test_my_letters_make_a_word_as_by_brute_force(words, told):
    clued = [dict.fromkeys(ALPHABET, 0) | dict(zip("ABC", card, strict=True)) for card in told]
    expected = [Counter() for _card in range(4)]
    for word, weight in words.items():
        for order in permutations(word):
            share = weight / 24 / sum(words.values()) * prod(map(dict.get, clued, order))
            for card, letter in zip(expected, order, strict=True):
                card[letter] += share
    even = dict.fromkeys(ALPHABET, 1)
    sums = my_cards.as_a_word(words, clued, even, even)
    for place, card in enumerate(expected):
        found = sums[min(place, len(clued))]
        assert all(abs(found[c] - card[c]) <= 0.002 * card.total() + 1e-12 for c in "ABC")


WORDS = "paul zoé me p1 p9 n1 b1 z a ai ?a ?ere t*s rat 1 0 9 ٣ ² end taken word players length"
PIECES = [*WORDS.split(), *">=+-?*;,:.#/éß\0\n", *" " * 12]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=6).map("".join), max_size=4))
@settings(max_examples=60)
def test_any_line_is_played_and_replayed_or_refused(compiled, lines):
    for record in ("", FINISHED, f"{FINISHED}\n1=A 2=S end"):
        game = letterjam.follow(compiled, record)
        for line in lines:
            with suppress(InputError), language("fr"):
                game = game.send(line)
            with suppress(InputError):
                game.notation.read(f"{record}\n{line}")
            assert game.notation.read(game.record).states == game.replayed.states
        game.as_json()


def test_the_command_keeps_its_deck_and_its_family(jam, tmp_path):
    (deck := tmp_path / "box.txt").write_text("A9 E9 R9 S9 T9")
    file = str(tmp_path / "game.txt")
    assert jam(f"follow -p Léa,Paul --family --deck {deck} --do artes", file).status == 0
    deck.unlink()
    resumed = jam("follow --json --do show", file).json
    assert (resumed["deck"], resumed["family"], resumed["seen"]) == ("custom", True, "AERST")
    assert jam("follow --length 6 --do show", file).refuses("cannot change")
