"""Each step is told back as a sentence, so that a misread one shows."""

import pytest

from solver import InputError
from solver.i18n import language
from solver.loveletter.referee import Referee
from tests.loveletter.referee import simulated

START = "edition zman; players me Léa Paul; hand baron"


def followed(log):
    return Referee(None, Referee.notation.read(log))


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("léa garde paul roi", "Léa plays Garde, at Paul: Roi is a miss."),
        ("Léa 1 me 3", "Léa plays Garde, at me: a hit. I discard Baron. I am out."),
        ("Léa baron Paul, tie", "Léa plays Baron, at Paul: a tie."),
        (
            "Léa baron Paul, Paul out pretre",
            "Léa plays Baron, at Paul. Paul discards Prêtre. Paul is out.",
        ),
        ("Léa prince me, I draw roi", "Léa plays Prince, at me. I discard Baron. I hold Roi."),
        ("Léa roi me, I get garde", "Léa plays Roi, at me. I hold Garde."),
        (
            "draw 2 pretre Paul, I see 9",
            "I draw Prêtre. I play Prêtre, at Paul. Paul shows Princesse.",
        ),
        ("Léa servante; Paul chancelier", "Léa plays Servante. Paul plays Chancelier."),
        ("tokens Léa 2", "Tokens (5 to win): me 0, Léa 2, Paul 0."),
    ],
)
def test_a_step(line, told):
    assert followed(START).send(line).messages == (told,)


def test_the_start_of_a_game():
    assert followed("players Léa me\nnew round\nfaceup 1 2 5\nhand 8").history == [
        "Players: Léa and me.",
        "Round 1.",
        "Face up: Garde, Prêtre and Prince.",
        "I hold Princesse.",
    ]


def test_a_lost_baron_is_asked_in_two_steps():
    asking = followed(START).send("Léa baron me")
    assert [choice.label for choice in asking.choices] == ["Léa out", "I lose"]
    seeing = asking.send(asking.choices[-1].line)
    assert seeing.question == "Which card do you see?"
    assert seeing.send(seeing.choices[-1].line).situation.players[1].chances["princesse"] == 1
    assert "I lose" not in [c.label for c in followed(START).send("Léa baron Paul").choices]


@pytest.mark.parametrize("players", range(2, 7))
def test_whole_rounds_tell_who_is_out(players):
    for seed in range(10):
        game = followed("\n".join(list(simulated("zman", players, seed))[-1][2]))
        story = " ".join(game.history)
        for seat in game.situation.players:
            assert (
                story.count("I am out" if seat.name == "me" else f"{seat.name} is out") == seat.out
            )
        with language("fr"):
            assert len(game.history) == len(game.replayed.moves)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["Léa gard"], "did you mean Garde"),
        (["Léa garde Pual"], "did you mean Paul"),
        (["Léa servante", "Paul prince", "léa"], "Léa is protected"),
        (["Léa garde Paul", "garde"], "cannot name the Garde"),
    ],
)
def test_a_slip_gets_its_own_reason(lines, cause):
    game = followed(START)
    for line in lines[:-1]:
        game = game.send(line)
    with pytest.raises(InputError, match=cause):
        game.send(lines[-1])
