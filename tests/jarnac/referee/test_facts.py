"""What the page is told as values, and what undo takes back at a prompt."""

import re

import pytest

from solver import InputError
from solver.audience import audience
from solver.i18n import language
from solver.jarnac import Setup, follow, play, train
from solver.jarnac.notation.record import NOTATION
from solver.jarnac.report.events import events_of
from solver.session.trail import Trail
from tests.jarnac.support import VARIANTS, named, position, random_game

PASSED = position("CARIES SORBETS", "SN", "RAT", "EKW", "2 turn jarnac")
QUESTIONS = [
    (position("RAT ART", "E"), "rate"),
    (position("", "ZUTK"), "kzut"),
    (position("", "PASSE"), "passe"),
    (position("RAT ART", "E", turn="2 turn jarnac"), "!rate"),
    (position("RAT", "E"), "?"),
    (position("RAT", "E", head="computer 2 1\ngentle yes"), "."),
    ("1 draw ACEERT\n1 lay ARE\n1 draw T", "fix t s"),
]


def on_page(lexicon, record, line=""):
    with audience(is_page=True):
        return follow(lexicon, record, line).as_json()


def laid_on(boards, about):
    """What a page would do with one event."""
    board = boards[about["player"]]
    if about["kind"] == "lose":
        assert board.pop(about["line"] - 1) == about["word"]
    elif about["kind"] in ("lay", "steal"):
        assert about["line"] <= len(board) + 1
        board[about["line"] - 1 : about["line"]] = [about["word"]]


@pytest.mark.parametrize("variant", VARIANTS[:8:3], ids=named)
def test_the_events_of_a_game_lay_its_boards(corpus, variant):
    record, _bags = random_game(corpus, 3, variant)
    boards = {1: [], 2: []}
    for event in events_of(record, 0):
        laid_on(boards, event.about._asdict())
    assert [tuple(board) for board in boards.values()] == [s.board for s in record.state.sides]


def test_the_computers_moves_come_up_one_by_one(compiled):
    start = position("CARIES SORBETS", "SN", "RAT", "AEILO", head="computer 2 10\nseed 7")
    view = on_page(compiled, start, "/pass")
    happened = [event["about"] for event in view["happened"]]
    while view["goes_on"]:
        view = on_page(compiled, view["record"])
        happened += [event["about"] for event in view["happened"]]
    assert [(about["kind"], about["player"], about["line"]) for about in happened[:2]] == [
        ("pass", 1, None),
        ("lose", 1, 1),
    ]
    assert {"steal", "draw", "lay"} <= {one["kind"] for one in happened if one["player"] == 2}
    boards = {1: ["CARIES", "SORBETS"], 2: ["RAT"]}
    for about in happened:
        laid_on(boards, about)
    assert list(boards.values()) == [side["board"] for side in view["sides"]]


def test_an_exchange_and_a_challenge_are_events():
    head = "rules competition"
    moves = "1 exchange KWZ for AIE\n1 lay AIE\n2 challenge bad"
    record = NOTATION.read(position("RAT", "KWZ", turn="1 turn start", head=head) + moves)
    assert [event.about[:4] + event.about[6:] for event in events_of(record, 5)] == [
        ("give_back", 1, None, None, "KWZ"),
        ("draw", 1, None, None, "AIE"),
        ("lay", 1, None, 2, "AIE"),
        ("overturn", 2, 1, 2, "AIE"),
    ]


@pytest.mark.parametrize(("record", "line"), QUESTIONS, ids=[line for _record, line in QUESTIONS])
def test_a_question_has_its_facts_and_the_same_lines_in_french(compiled, record, line):
    english = on_page(compiled, record, line)
    with language("fr"):
        french = on_page(compiled, record, line)
    assert english["question_about"]["kind"]
    assert french["question"] != english["question"]
    assert french["record"] == english["record"]
    for key in ("choices", "actions"):
        assert all(one["about"]["kind"] for one in english[key])
        assert [one["line"] for one in french[key]] == [one["line"] for one in english[key]]
    for choice in english["choices"]:
        assert "/" not in choice["label"]
        assert follow(compiled, record, choice["line"]).question is None


def test_a_game_and_a_training_are_recorded_alike_in_french(compiled):
    def records():
        game = play(compiled, Setup(level="3", seed=7), "/pass")
        training = train(compiled, train(compiled, seed=7).record, "/reveal")
        return [(one.record, [action.line for action in one.actions]) for one in (game, training)]

    english = records()
    with language("fr"):
        assert records() == english


def test_a_word_that_can_be_challenged_is_not_offered(compiled):
    record = position("RAT", "ZUT", head="rules competition")
    assert on_page(compiled, record, "zut")["words"] == ["RAT"]
    assert on_page(compiled, record, "zut e")["words"] == ["RAT", "ZUT"]


@pytest.mark.parametrize("reserve", ["ACEERT", "AEILNRS", "EIMOPRT", "ADEGNOU"])
def test_every_word_of_the_advice_is_offered(compiled, reserve):
    view = on_page(compiled, position("RAT", reserve), "/advise")
    named = re.findall("[A-Z]{3,}", " ".join(view["advice"]["reasons"]))
    assert named
    assert set(named) <= set(view["words"])


def test_a_jarnacs_words_are_offered_only_once_told(compiled):
    assert "CASIERS" not in on_page(compiled, PASSED, "??")["words"]
    assert "CASIERS" in on_page(compiled, PASSED, "???")["words"]


@pytest.mark.parametrize(
    ("record", "line"),
    [
        (PASSED, "/advise"),
        ("jarnacs silent" + PASSED, "?"),
        (PASSED, "ekw"),
        (PASSED, "!"),
        ("", "?"),
    ],
    ids=range(5),
)
def test_the_page_is_told_of_no_command(compiled, record, line):
    def said():
        try:
            return " ".join(follow(compiled, record, line).messages)
        except InputError as error:
            return str(error)

    assert "“" in said()
    with audience(is_page=True):
        assert "“" not in said()
        assert not re.search("[(=]", follow(compiled, record).prompt)


@pytest.mark.parametrize(
    ("board", "reserve", "head", "reason"),
    [("", "BOZ", "", "injurieux"), ("PORNO", "S", "family yes", "en famille")],
)
def test_a_withheld_word_gives_its_reason_in_french(compiled, board, reserve, head, reason):
    record = position(board, reserve, turn="2 turn jarnac", head=head)
    with language("fr"):
        message = on_page(compiled, record, "???")["answer"]["sentence"]
        with pytest.raises(InputError, match="trop cru pour être montré"):
            follow(compiled, record, "/take")
    assert "Son mot n’est pas montré" in message
    assert reason in message


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("fix s n", "Correction undone. Corrected: turn 1, Léa draws N."),
        ("board 2 plume", "Correction undone: Correction for Paul: the board is PLUME."),
        ("names Zoé, Luc", "Correction undone. The sides are Zoé and Luc."),
        ("tse", "Question dropped: no move was undone."),
        (".", "1 move undone: Léa passes."),
    ],
)
def test_undo_takes_back_the_last_thing_done(compiled, line, said):
    before = follow(compiled, Setup(("Léa", "Paul")), "aceert are s race u")
    trail = Trail()
    undone = trail.send(trail.send(before, line), "undo")
    assert (undone.record, undone.messages[0]) == (before.record, said)


def test_undo_never_erases_the_players(compiled):
    game = follow(compiled, Setup(("Léa", "Paul")), "aceert are")
    assert Trail().send(game, "undo 9").game.setup.players == ("Léa", "Paul")
