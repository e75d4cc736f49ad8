"""What each card tells, the log as people write it, and the logs that are refused."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.errors import InputError
from solver.i18n import language
from solver.loveletter import follow
from solver.loveletter.referee import Referee
from solver.terminal import show
from solver.terminal.loveletter.views import situation_lines
from tests.loveletter.referee import simulated

THREE = "players me Léa Paul; hand baron; "
ZMAN = "edition zman; " + THREE
TWO = "players me Léa; faceup 1 1 1; "


def chances(log, name):
    return next(seat.chances for seat in follow(log).players if seat.name == name)


def possible(log, name):
    return {card for card, chance in chances(log, name).items() if chance}


def test_a_missed_guess_rules_the_card_out_until_the_target_draws():
    log = THREE + "Léa garde Paul roi, miss"
    assert chances(log, "Paul")["roi"] == 0
    assert 0 < chances(log + "; Paul servante", "Paul")["roi"] < 1 / 13


def test_a_card_that_i_saw_stays_unless_its_like_is_played():
    log = THREE + "me draws pretre; me pretre Léa, I see servante; "
    assert possible(log + "Léa comtesse", "Léa") == {"servante"}
    assert len(possible(log + "Léa servante", "Léa")) == 8


def test_a_baron_ranks_the_hands():
    assert possible(THREE + "Léa baron Paul, Paul out roi", "Léa") == {"comtesse", "princesse"}
    tied = THREE + "Léa baron Paul, tie"
    assert possible(tied, "Paul") == {"garde", "pretre", "servante", "prince"}
    assert chances(tied, "Paul") == chances(tied, "Léa")
    assert possible(THREE + "Léa baron me, me out, I see roi", "Léa") == {"roi"}


def test_a_roi_moves_what_is_known():
    assert possible(THREE + "Léa roi me, I get garde", "Léa") == {"baron"}
    log = THREE + "me draws pretre; me pretre Paul, I see prince; Léa roi Paul"
    assert possible(log, "Léa") == {"prince"}
    assert "comtesse" not in possible(log, "Paul")


def test_the_comtesse_rule_is_evidence():
    assert chances(THREE + "Léa prince Paul discards garde", "Léa")["comtesse"] == 0
    after = chances(THREE + "Léa comtesse", "Léa")
    assert after["roi"] == after["princesse"] == 2 * after["baron"]


def test_my_chancelier_puts_cards_out_of_reach():
    log = ZMAN + "me draws chancelier; me chancelier draws roi princesse, under roi baron"
    found = follow(log)
    assert found.hand == ("princesse",)
    assert found.deck == (None,) * 14 + ("roi", "baron")
    assert chances(log, "Léa")["roi"] == 0


def test_with_all_the_others_protected_a_card_has_no_target():
    log = TWO + "hand {}; Léa servante; me draws {}"
    garde, baron = follow(log.format("garde", "baron")).plays
    assert (garde.target, baron.target, baron.risk) == (None, None, 0)
    (forced,) = follow(log.format("princesse", "prince")).plays
    assert (forced.card, forced.target, forced.risk) == ("prince", "me", 1)
    assert follow(log.format("roi", "prince") + "; me prince, I draw 2").hand == ("pretre",)


def test_a_princesse_played_puts_its_player_out():
    found = follow(THREE + "Léa princesse, discards garde")
    assert (found.players[1].out, found.waiting_for) == (True, ("Paul",))


def test_rounds_add_up_to_a_game():
    round_ = "faceup 1 1 1; hand roi; me draws garde; me garde Léa baron, hit; "
    log = "players me Léa; tokens me 5 Léa 6; round 1; " + round_
    assert (follow(log).next, follow(log).tokens) == ("round", {"me": 6, "Léa": 6})
    found = follow(log + "new round; " + round_)
    assert (found.round, found.next, found.score.game_winners) == (2, None, ("me",))
    with pytest.raises(InputError, match="the game is over"):
        follow(log + "round; " + round_ + "round")


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ("Léa garde Paul roi miss", "1. LEA joue le Garde sur paul et annonce Roi : raté !"),
        ("Léa garde Paul roi miss", "- Le\u0301a: 1 -> Paul 7  # a guess"),
        ("Léa garde Paul roi hit", "Léa plays a Guard on Paul, names King, Paul is out."),
        ("Léa garde Paul roi hit", "Léa garde Paul roi, touché, Paul défausse roi"),
        ("Léa garde me baron hit", "Léa garde moi baron"),
        ("Léa baron Paul, Paul out 1", "Léa baron Paul, Léa wins, Paul discards guard"),
        ("Léa baron Paul, Paul out 1", "Léa baron Paul, Paul perd garde, Léa gagne"),
        ("Léa espionne", "Léa joue l’Espionne"),
        ("Léa prince me; me draws 1", "Léa prince moi, je défausse baron et je pioche un garde"),
        ("me draws 4; me servante", "je pioche la Serveuse et je joue la Servante"),
        (
            "me draws 6; me 6 draws 7 1 under 3 1",
            "pioche 6; moi chancelier pioche roi garde, je garde roi, sous la pioche baron garde",
        ),
    ],
)
def test_a_step_as_people_write_it(plain, typed):
    assert follow(ZMAN + typed) == follow(ZMAN + plain)


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        (THREE + "Léa baron Paul tie; Paul baron Léa tie", "step 4 (“Paul baron Léa tie”): one B"),
        (THREE + "Léa chancelier", "classic edition has no Chancelier"),
        (THREE + "Léa servante; Paul pretre Léa", "Léa is protected"),
        (THREE + "me draws 4; me 4; Léa pretre me", "you are protected"),
        (THREE + "Léa garde Paul roi hit; me draws 1; me garde Paul 2", "Paul is out"),
        (THREE + "Léa baron Paul, Paul out princesse", "no deal could produce this"),
        (THREE + "Léa prince Paul 1; Paul garde Léa comtesse hit", "cannot be Comtesse"),
        (THREE + "me draws 2; me 2 Léa sees comtesse; Léa roi Paul", "Léa cannot have played Roi"),
        (THREE + "Léa baron me tie", "cannot be equal"),
        (THREE + "Léa garde me baron miss", "that card is Baron"),
        (THREE + "Léa prince me discards roi", "that card is Baron, not Roi"),
        (THREE + "Léa servante; Léa comtesse", "Paul's turn"),
        (THREE + "Paul servante; Léa comtesse", "your turn"),
        (THREE + "me baron Léa tie", "card that you drew"),
        (THREE + "me draws 1; me draws 1", "drawn already"),
        (THREE + "me draws 1; me roi Léa", "you hold no Roi"),
        (THREE + "Léa garde Paul garde", "cannot name the Garde"),
        (THREE + "Léa garde Paul", "card that is named"),
        (THREE + "Léa garde Paul roi hit miss", "says more"),
        (THREE + "Léa pretre", "add the player"),
        (THREE + "Léa pretre Léa", "only a Prince"),
        (THREE + "Léa pretre Paul sees roi", "says more"),
        (THREE + "Léa baron Paul loses garde", "name the loser"),
        (THREE + "Léa baron Paul, Paul wins, Paul out 1", "name the loser"),
        (THREE + "Léa prince Paul", "card that Paul turns up"),
        (THREE + "Léa roi me", "card that you see"),
        (THREE + "me draws roi; me roi Léa, Léa gets garde", "says more"),
        (THREE + "Léa prince me; Paul servante", "card that you hold"),
        (THREE + "Léa shows roi", "only when the round is over"),
        (THREE + "Léa draws roi", "only your own"),
        (THREE + "Léo servante", "“Léo” is not"),
        (THREE + "Léa servante; round", "not over"),
        (THREE + "faceup 1 1 1", "only with two players"),
        (THREE + "tokens Léa 5", "from 0 to 4"),
        (THREE + "edition zman", "at the start"),
        (ZMAN + "me draws 6; me chancelier", "what you drew"),
        (ZMAN + "me draws 6; me chancelier draws 1 2 under 1 1", "lack a card: Garde"),
        (TWO + "hand comtesse; me draws roi; me roi Léa", "Comtesse must be played"),
        (TWO + "hand 2; Léa garde me 2; me draws 1", "round is over"),
        ("players me Léa; hand 1; Léa servante", "face up"),
        ("players me A B C D", "2 to 4 players, not 5"),
        ("players Léa Paul", "yourself"),
        ("players me Léa lea", "two players are called"),
        ("players me Prince", "another name"),
        ("# lettrier loveletter 3\nplayers me Léa", "format 3"),
        ("", "starts with the players"),
        pytest.param("#" * 100_001, "100,000", id="too long"),
    ],
)
def test_a_bad_log_gets_one_line_that_names_the_cause(lettrier, log, cause):
    outcome = lettrier("loveletter", "follow", "--log", log)
    assert outcome.refuses(cause), outcome


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it(lettrier, tmp_path, encoding):
    log = "# lettrier loveletter 1\r\njoueurs moi Léa Paul\r\n\r\nmain prêtre\r\nLéa servante\r\n"
    (file := tmp_path / "round.txt").write_bytes(log.encode(encoding))
    read = lettrier("loveletter", "follow", file, "--json").json
    assert read.items() >= follow(log).as_json().items()
    assert lettrier("loveletter", "follow", file, "--log", "Paul roi Léa").refuses("line 6")


def test_names_do_not_depend_on_how_accents_are_stored():
    assert follow(THREE.replace("é", "e\u0301")) == follow(THREE)


def test_a_log_on_standard_input(process):
    outcome = process("loveletter", "follow", "--json", "-e", "zman", stdin=THREE.encode())
    assert outcome.json.items() >= follow(ZMAN).as_json().items()


def test_typed_steps_are_saved_and_a_mistake_loses_nothing(process, tmp_path):
    file = tmp_path / "round.txt"
    typed = "undo\nplayers me Léa Paul\nhand 3\nLéa 4\nPaul 2 Léa\nPaul 8\nundo\nhelp\n"
    outcome = process("loveletter", "follow", "-i", file, "-e", "zman", stdin=typed.encode())
    assert (outcome.status, outcome.out.count("Refused")) == (0, 2)
    assert "Refused: Léa is protected" in outcome.out
    assert f"follow -i {file}" in outcome.err
    assert "Léa baron Paul, tie" in outcome.out
    process("loveletter", "follow", "-i", file, stdin=b"Paul 0\nquit\n")
    steps = "players me Léa Paul\nhand baron\nLéa servante\nPaul espionne\n"
    assert file.read_text("utf-8") == "# lettrier loveletter 2\nedition zman\n" + steps


@pytest.fixture
def at_prompt(lettrier, monkeypatch):
    """Types lines at the prompt, then Ctrl-C."""

    def type_(lines, *options):
        waiting = lines.split("|")

        def ask():
            if not waiting:
                raise KeyboardInterrupt
            return waiting.pop(0)

        monkeypatch.setattr(show, "ask", ask)
        return lettrier("loveletter", "follow", "-i", *options)

    return type_


@pytest.mark.parametrize(("ending", "status"), [("|quitter", 0), ("", 130)])
def test_a_game_without_a_file_is_saved_and_resumed(lettrier, at_prompt, home, ending, status):
    left = at_prompt("joueurs moi Léa Paul|main baron" + ending)
    assert (left.status, "lettrier loveletter follow --resume" in left.err) == (status, True)
    assert "resume" not in at_prompt("aide|quitter").err
    at_prompt("Léa servante|Paul comtesse|annule|Paul roi Léa", "--resume")
    resumed = lettrier("loveletter", "follow", "--resume", "--json").json
    assert resumed.items() >= follow(THREE + "Léa servante").as_json().items()
    assert len(list((home / "games").iterdir())) == 1


def test_the_prompt_takes_the_words_of_jarnac(at_prompt):
    assert "annule" in at_prompt("aide", "--lang", "fr").out
    typed = "joueurs moi Léa Paul|main 3|Léa 4|Paul comtesse|annule 2|annule x|historique|aide"
    shown = at_prompt(typed, "--lang", "fr").out
    assert "\nJoueurs\xa0: moi, Léa et Paul.\nJ’ai en main\xa0: Baron.\nTapez" in shown
    assert all(word in shown.partition("  édition zman")[2] for word in ("annule", "quitter"))
    assert "nombre de coups" in shown
    assert not re.search(r"classic\b", shown)


def test_undo_at_the_prompt_drops_a_question_first_and_spares_the_players(lettrier, at_prompt):
    shown = at_prompt("me Léa Paul|undo|baron|Léa garde|undo").out
    assert "nothing to undo" in shown
    assert "Question dropped" in shown
    assert lettrier("loveletter", "follow", "--resume", "--json").json["hand"] == ["baron"]
    at_prompt("undo 5", "--resume")
    left = lettrier("loveletter", "follow", "--resume", "--json").json
    assert (left["hand"], len(left["players"])) == ([], 3)


def test_the_prompt_numbers_cards_by_their_values_and_a_script_by_their_places(lettrier, at_prompt):
    shown = at_prompt("me Léa Paul|baron|Léa garde Paul|6|miss").out
    assert "  2  Prêtre\n  3  Baron\n" in shown
    at_keyboard = lettrier("loveletter", "follow", "--resume", "--json").json["record"]
    lines = ["me Léa Paul", "baron", "Léa garde Paul", "5", "miss"]
    scripted = lettrier("loveletter", "follow", "--json", *(f"--do={line}" for line in lines))
    assert "roi" in at_keyboard.lower()
    assert scripted.json["record"] == at_keyboard


def test_a_refused_answer_keeps_the_start_of_the_step(lettrier, at_prompt):
    shown = at_prompt("me Léa Paul|baron|Léa garde|Paul|1|roi|miss").out
    assert shown.count("Refused") == 1
    history = lettrier("loveletter", "follow", "--resume", "--json").json["history"]
    assert history[-1] == "Léa plays Garde, at Paul: Roi is a miss."


def test_a_card_that_is_asked_for_can_be_given_by_its_value(lettrier, at_prompt):
    at_prompt("me Léa Paul|3|Léa servante|7|5")
    left = lettrier("loveletter", "follow", "--resume", "--json").json
    assert left["hand"] == ["baron", "prince"]
    assert left["history"][-2] == "Paul plays Comtesse."


def test_the_result_is_printed_once(lettrier, at_prompt):
    log = TWO + "tokens me 6; hand roi; me draws garde"
    last = "me garde Léa baron, hit"
    for outcome in (
        at_prompt(f"{log}|{last}"),
        lettrier("loveletter", "follow", "--log", log, "--do", last),
        lettrier("loveletter", "follow", "--log", f"{log}; {last}"),
    ):
        assert outcome.out.count("Game won by me.") == outcome.out.count("Round won by me") == 1


def test_a_player_may_be_called_opponent(lettrier):
    log = "players me opponent Paul; hand 1; me draws 3"
    assert "→ opponent" in lettrier("loveletter", "follow", "--log", log).out


VOCABULARY = (
    "me Léa Paul 0 1 2 3 4 5 6 7 8 9 draws sees under keeps shows hand hit miss tie out wins "
    "round tokens players faceup edition ; # ² {x} \x1b \n"
)


@settings(max_examples=150)
@given(
    st.integers(2, 4),
    st.integers(0, 50),
    st.integers(0, 120),
    st.lists(st.sampled_from(VOCABULARY.split(" ")) | st.text(max_size=3), max_size=5),
    st.sampled_from(["fr", "en"]),
)
def test_a_damaged_log_is_followed_or_refused(players, seed, cut, added, code):
    words = re.split("(?<=[ \n])", "\n".join(list(simulated("zman", players, seed))[-1][2]))
    with language(code):
        try:
            found = follow(log := "".join(words[:cut]) + " ".join(added))
            lines = [*situation_lines(found), json.dumps(found.as_json())]
            lines += Referee(None, Referee.notation.read(log)).history
        except InputError as error:
            lines = [str(error)]
    assert all(line.replace("\xa0", " ").isprintable() for line in lines)
