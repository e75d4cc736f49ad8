"""What a player types without having read the help. It works alike in every game."""

import re
import sys

import pytest

from solver import InputError
from solver.audience import audience
from solver.i18n import language
from solver.jackmot import Referee as JackMot
from solver.jarnac import Table
from solver.letterjam.referee import Referee as LetterJam
from solver.loveletter.referee import Referee as LoveLetter
from solver.session.questions import DECLINE, Choice, answered
from solver.session.slips import slip_in
from solver.terminal import show
from tests.jarnac.support import position

SIGHTS = [Choice("je vois Roi", "a"), Choice("je vois Prêtre", "b")]
ACCEPT, REFUSE = Choice("la table accepte ZUT", "a"), Choice("Le refuser", DECLINE)


@pytest.fixture
def at_prompt(lettrier, monkeypatch):
    def type_(command, lines):
        waiting = [*lines.split("|"), "/quit"]
        monkeypatch.setattr(show, "ask", lambda: waiting.pop(0))
        monkeypatch.setattr(sys.stdin, "isatty", lambda: True, raising=False)
        return lettrier(*command.split())

    return type_


@pytest.mark.parametrize(
    ("choices", "typed", "line"),
    [
        (SIGHTS, " 2 ", "b"),
        (SIGHTS, "Je vois roi", "a"),
        (SIGHTS, "pretre", "b"),
        (SIGHTS, "oui", "oui"),
        (SIGHTS, "3", "3"),
        ([ACCEPT], "Oui", "a"),
        ([ACCEPT], "no", DECLINE),
        ([ACCEPT], "zut", "zut"),
        ([ACCEPT], "", ""),
        ([ACCEPT, REFUSE], "yes", "a"),
        ([*SIGHTS, REFUSE], "non", DECLINE),
        ([*SIGHTS, REFUSE], "oui", None),
    ],
)
def test_a_question_is_answered_in_words(choices, typed, line):
    assert answered(choices, typed) == line


def test_yes_answers_a_forgotten_pass(at_prompt):
    left = at_prompt("jarnac follow", "aceert are s|bijoux|oui")
    assert "Has Player 1 passed?" in left.out
    assert "Player 2 draws B I J O U X" in left.out


@pytest.mark.parametrize(("typed", "laid"), [("oui", True), ("non", False)])
def test_yes_and_no_are_not_laid_as_cards(at_prompt, tmp_path, typed, laid):
    at_prompt(f"jackmot follow {tmp_path}/game --first ES", f"zkes|{typed}")
    record = (tmp_path / "game").read_text()
    assert ("ZKES" in record, typed.upper() in record) == (laid, False)


@pytest.mark.parametrize("game", ["jarnac", "letterjam", "jackmot", "loveletter"])
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("anulle", "annule"),
        ("quiter", "quitter"),
        ("historiqe 2", "historique 2"),
        ("aied", "aide"),
    ],
)
def test_a_misspelt_command_is_named(at_prompt, game, typed, meant):
    assert f"Did you mean “{meant}”?" in at_prompt(f"{game} follow", typed).out


@pytest.mark.parametrize(
    ("kind", "record", "typed", "meant"),
    [
        (Table, "", "je pase", "je passe"),
        (Table, "1 draw ACEERT", "Je pase.", "Je passe."),
        (Table, "1 draw ACEERT", "verifi zut", "vérifie zut"),
        (Table, "", "recopie table tapis 1 rat", "recopie-table tapis 1 rat"),
        (Table, "1 draw ACEERT", "passer", "passe"),
        (JackMot, "first MA\nhand IS S", "je pase 2", "je passe 2"),
        (JackMot, "first MA", "corige 1,1 poire", "corrige 1,1 poire"),
        (LetterJam, "players Léa, Paul, Zoé\nARTES", "sait Paul", "/sait Paul"),
        (LoveLetter, "", "jouers moi Léa Paul", "joueurs moi Léa Paul"),
    ],
)
def test_a_game_s_own_commands_are_suggested(compiled, kind, record, typed, meant):
    assert slip_in(kind(compiled, kind.notation.read(record)), typed).meant == meant


@pytest.mark.parametrize(
    ("kind", "record", "typed"),
    [
        (Table, "", ""),
        (Table, "", "refais"),
        (Table, "", "passes"),
        (Table, "1 draw ADEIRS", "aides"),
        (LetterJam, "", "Marin, Léa"),
        (LetterJam, "players Léa, Paul, Zoé\nARTES", "Paul T?BL*"),
        (LoveLetter, "players me Marin Paul\nhand baron", "Marin"),
        (LoveLetter, "players me Léa Paul", "prince"),
    ],
)
def test_words_and_names_are_not_taken_for_misspelt_commands(compiled, kind, record, typed):
    assert slip_in(kind(compiled, kind.notation.read(record)), typed) is None


@pytest.mark.parametrize(
    ("answer", "moves"),
    [
        ("oui", ["1 draw ACEERT"]),
        ("non", ["1 draw ACEERT", "1 pass", "2 draw ANULLE"]),
        ("bijoux", ["1 draw ACEERT", "1 pass", "2 draw BIJOUX"]),
    ],
)
def test_a_misspelt_command_is_not_drawn_unasked(at_prompt, tmp_path, answer, moves):
    at_prompt(f"jarnac follow {tmp_path}/game", f"aceert|.|anulle|{answer}")
    lines = (tmp_path / "game").read_text().splitlines()
    assert [line for line in lines if line[:1].isdigit()] == moves


def test_a_script_is_told_of_a_misspelt_command(lettrier):
    drawn = lettrier("jarnac", "follow", "--do", "anulle")
    assert "Did you mean “annule”?" in drawn.err
    assert "Player 1 draws" in drawn.out
    assert lettrier("jarnac", "follow", "--do", "quitterr").refuses("Did you mean “quitter”?")


@pytest.mark.parametrize("line", ["noms Léa; Paul", "joueurs Léa, Paul", "players Léa Paul"])
def test_jarnac_s_sides_are_named_as_in_the_other_games(compiled, line):
    assert Table(compiled, Table.notation.read("")).send(line).game.setup.players == ("Léa", "Paul")


def test_advice_is_asked_for_by_one_word(compiled):
    jackmot = JackMot(compiled, JackMot.notation.read("first MA\nhand IS S"))
    letter = LoveLetter(None, LoveLetter.notation.read("players me Léa Paul\nhand baron"))
    for game in (jackmot, letter):
        assert {game.send(line).request for line in ("conseil", "/advise")} == {"show"}
    assert jackmot.send("?").request == "show"


def test_show_is_offered_only_for_placements_that_are_not_listed(at_prompt):
    left = at_prompt("jackmot follow --first MA --hand IS,S,L,T --turn white", "voir")
    before, _all, after = left.out.partition("lists all")
    assert "A number lays that placement;" in before
    assert "A number lays that placement." in after


def test_je_passe_in_jackmot(compiled):
    game = JackMot(compiled, JackMot.notation.read("first MA\nhand IS S"))
    assert game.send("Je passe 2").record == game.send("/pass 2").record != game.record


@pytest.mark.parametrize("line", ["corrige Paul E", "fix paul=e"])
def test_corrige_in_letter_jam(compiled, line):
    game = LetterJam(compiled, LetterJam.notation.read("players Léa, Paul, Zoé\nARTES"))
    assert game.send(line).record == game.send("Paul=E").record != game.record


def test_love_letter_takes_just_what_it_asked_for(at_prompt, tmp_path):
    lines = "moi Léa Paul|baron|Léa servante|comtesse|garde|garde Paul|roi|oui"
    at_prompt(f"loveletter follow -i {tmp_path}/game --lang fr", lines)
    assert (tmp_path / "game").read_text().splitlines()[2:] == [
        "players me Léa Paul",
        "hand baron",
        "Léa servante",
        "Paul comtesse",
        "me draws garde",
        "me garde Paul roi, hit",
    ]


def test_love_letter_recalls_a_step_so_far_and_counts_the_unknown_deck(at_prompt):
    lines = "me Léa Paul|chancelier|me draws garde|chancelier|roi|baron|baron|garde"
    shown = at_prompt("loveletter follow -e zman", lines).out
    assert "I play Chancelier, draws Roi…\nWhich card do you draw?" in shown
    assert "The deck, from the top: 14 unknown cards, Baron, Garde\n" in shown


@pytest.mark.parametrize("cards", ["1 2 5", "garde, prêtre, prince"])
def test_love_letter_takes_the_cards_that_lie_face_up(cards):
    game = LoveLetter(None, LoveLetter.notation.read("players me Léa"))
    assert game.send(cards).record == f"{game.record}faceup garde pretre prince\n"


def test_love_letter_does_not_guess_whose_card_it_is():
    game = LoveLetter(None, LoveLetter.notation.read("players me Léa Paul\nhand baron"))
    asking = game.send("Léa servante").send("Paul baron")
    for unsure, cause in ((game, "a play is a player"), (asking, "name the loser")):
        with pytest.raises(InputError, match=cause):
            unsure.send("comtesse")


@pytest.mark.parametrize(
    ("kind", "record"),
    [(Table, ""), (JackMot, "first MA"), (LetterJam, "players 3"), (LetterJam, "")],
)
def test_a_word_is_looked_up_in_any_word_game(compiled, kind, record):
    game = kind(compiled, kind.notation.read(record))
    answer = game.send("vérifie maison, chevals")
    assert [said.partition(":")[0] for said in answer.messages] == [
        "MAISON is valid",
        "CHEVALS is refused",
    ]
    assert answer.record == game.record
    with pytest.raises(InputError, match="name the word"):
        game.send("/check")


def test_a_word_is_looked_up_under_the_games_rules(compiled):
    said = [
        JackMot(compiled, JackMot.notation.read(f"rules {rules}")).send("/check zut").messages[0]
        for rules in ("any", "jarnac")
    ]
    assert [sentence.partition(":")[0] for sentence in said] == ["ZUT is valid", "ZUT is refused"]
    with pytest.raises(InputError, match="no words"):
        LoveLetter(None, LoveLetter.notation.new()).send("check zut")


@pytest.mark.parametrize("line", ["je passe.", "Passe.", "I pass.", "pass."])
def test_a_full_stop_after_a_pass_is_not_a_second_one(compiled, line):
    game = Table(compiled, Table.notation.read("")).send("kwxaei")
    assert game.send(line).record == game.send(".").record


def test_love_letter_s_labels_start_with_a_capital(lettrier):
    steps = "players me Léa Paul; hand baron"
    answer = lettrier("loveletter", "follow", "--log", steps, "--json", "--lang", "fr").json
    assert "Je pioche Garde" in [action["label"] for action in answer["actions"]]


def test_a_review_counts_the_jarnac_just_taken_and_tells_no_more(compiled):
    game = Table(compiled, Table.notation.read(position("RAT MOT", "ES", turn="1 turn play")))
    assert not game.send(".").send("/review").review.turns
    review = game.send(". !rate").send("/review").review
    assert (review.summary(2)["jarnacs_taken"], review.summary(1)["conceded"]) == (1, 25)
    assert "MOT" not in str(review.as_json()["turns"]) + str(review.as_json()["moments"])


def test_training_is_resumed_by_its_bare_command(at_prompt, tmp_path):
    assert at_prompt("jarnac train", ".").err.endswith("To resume: lettrier jarnac train\n")
    assert "lea.txt" in at_prompt(f"jarnac train {tmp_path}/lea.txt", ".").err


@pytest.mark.parametrize("game", ["jarnac", "letterjam", "jackmot"])
def test_help_lists_each_command_once(at_prompt, game):
    assert at_prompt(f"{game} follow", "help").out.count("  set-table  ") == 1


@pytest.mark.parametrize("code", ["en", "fr"])
@pytest.mark.parametrize(
    ("kind", "record"), [(Table, ""), (JackMot, ""), (LetterJam, "players Léa, Paul")]
)
def test_the_example_of_set_table_can_be_typed(compiled, kind, record, code):
    game = kind(compiled, kind.notation.read(record))
    with language(code):
        example = re.search("[“«](.*)[”»]", game.send("set-table").messages[0])[1]
    assert len(game.send(example.strip()).replayed.moves) == 1


def test_love_letter_says_why_its_table_cannot_be_set():
    with pytest.raises(InputError, match="join at the next one"):
        LoveLetter(None, LoveLetter.notation.new()).send("recopie-table")


def test_a_tip_is_given_once_when_it_is_of_use(at_prompt):
    shown = at_prompt("jarnac follow", "aceert|.|?|??|???|???").out
    assert shown.index("already begun") < shown.index("draws") < shown.index("passes")
    assert shown.index("passes") < shown.index("tells whether") < shown.index("To steal it")
    assert [shown.count(tip) for tip in ("already begun", "tells whether", "To steal")] == [1, 1, 1]


def test_help_is_recalled_after_two_refusals_in_a_row(at_prompt):
    assert "If you are lost" not in at_prompt("jarnac follow", "ae|aceert|zzz").out
    assert at_prompt("jarnac follow", "ae|ae|ae").out.count("If you are lost") == 1


def test_the_end_of_a_game_says_how_to_leave(at_prompt):
    assert "“quit” to leave" not in at_prompt("jackmot follow --first MA", "show").out
    assert "“quit” to leave" in at_prompt("jackmot follow --first MA", "/end").out


def test_letter_jam_says_why_its_last_final_word_is_listed(at_prompt):
    lines = "artes|set-table card 5; 1=T; 2=A; 3=B; 4=L; clues 5 TABL?|end"
    shown = at_prompt("letterjam follow -p Léa,Paul,Zoé", lines).out
    assert "The last word leaves the joker" in shown


def test_jarnac_with_a_question_mark_asks_for_a_hint(compiled):
    assert Table(compiled, Table.notation.read("")).send("aceert .").send("Jarnac ?").jarnac == {
        "told": "whether",
        "jarnac": True,
    }


@pytest.mark.parametrize(("typed", "line"), [("Paul 3", "Paul=3"), ("zoé : table", "Zoé=TABLE")])
def test_a_final_word_needs_no_sign(compiled, typed, line):
    game = LetterJam(compiled, LetterJam.notation.read("players Léa, Paul, Zoé\nARTES\nend"))
    assert game.send(typed).record == game.send(line).record != game.record


@pytest.mark.parametrize(
    ("played", "typed", "refusal"),
    [
        ("", ".", "je dois d’abord piocher 6 lettres"),
        ("", "ae", "je pioche ici 6 lettres, et non 2"),
        ("aceert", "e", "je n’ai pas de lettre à piocher"),
        ("aceert .", ".", "L’adversaire doit d’abord piocher 6 lettres"),
    ],
)
def test_the_page_s_refusals_name_a_side_in_good_french(compiled, played, typed, refusal):
    game = Table(compiled, Table.notation.read("")).send(played)
    with language("fr"), audience(is_page=True), pytest.raises(InputError, match=refusal):
        game.send(f"/draw {typed}" if typed.isalpha() else typed)
