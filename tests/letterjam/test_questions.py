"""A question offers only answers that are accepted."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import InputError, letterjam


def test_a_clue_that_no_answer_saves_is_refused(jam):
    outcome = jam("follow -p Léa,Paul,Zoé --do iiixo --do", "me AMI")
    assert outcome.status == 2
    assert "the joker stands for one letter only" in outcome.err
    assert "Whose" not in outcome.out + outcome.err


def test_the_rest_of_the_line_counts(compiled):
    game = letterjam.follow(compiled, players="Léa,Paul,Zoé").send("aetes")
    assert [choice.label for choice in game.send("paul ?e; n").choices] == ["Neutral 2"]
    with pytest.raises(InputError, match="cards 1 to 5"):
        game.send("paul ?e; 9=A")


def test_a_command_that_would_be_refused_is_not_offered(compiled):
    asked = letterjam.follow(compiled, players=2).send("a").send("redo")
    assert [choice.line for choice in asked.choices] == ["R E D O"]


def test_a_line_full_of_doubts_is_refused_without_trying_them_all(compiled):
    game = letterjam.follow(compiled, players=6).send("abcde").send("/bonus " + "abcde" * 4)
    with pytest.raises(InputError, match="cards 1 to 5"):
        game.send("p2 bcdebcde; p3 acdeacde; p4 abdeabde; p5 abceabce; 9=A")


@given(
    st.text("AEI", min_size=5, max_size=5),
    st.sampled_from(["me", "p2"]),
    st.text("AEIM?", min_size=2, max_size=4),
    st.sampled_from(["", "; e", "; ea", "; p3 ?e", "; p2+"]),
)
@settings(max_examples=60)
def test_every_answer_leads_to_a_move(compiled, shown, giver, word, rest):
    game = letterjam.follow(compiled, players=3).send(shown)
    try:
        waiting = [game.send(f"{giver} {word}{rest}")]
    except InputError:
        return
    while waiting:
        answer = waiting.pop()
        assert answer.choices or len(answer.replayed.moves) == 2
        waiting += [answer.send(choice.line) for choice in answer.choices]


def test_a_record_that_leaves_a_doubt_names_its_line(compiled):
    with pytest.raises(InputError, match="line 3: Whose E"):
        letterjam.follow(compiled, "players 3\naetes\np2 ?e")
