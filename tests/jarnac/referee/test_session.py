import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import InputError
from solver.i18n import language
from solver.jarnac import Game, Setup, review, table
from solver.jarnac.notation.corrections import is_fix
from solver.jarnac.notation.tokens import tokens_of
from solver.jarnac.notation.typed import KEYWORDS, keyword
from solver.jarnac.report.guide import guide
from solver.session.commands import COMMON
from solver.session.table_parts import parts_in
from tests.jarnac.support import SEVEN, position

PASSED = position("CARIES SORBETS", "SN", "RAT", "EKW", "2 turn jarnac")
COUP = "2 steal CASIERS from CARIES, BROSSENT from SORBETS"


def last(state, count=1):
    return "; ".join([line for line in state.record.splitlines() if line][-count:])


@pytest.mark.parametrize(
    ("record", "line", "moves"),
    [
        ("", "a c é e r t", "1 draw ACEERT"),
        ("", "aceert are s race t .", "1 draw S; 1 lay RACE from ARE; 1 draw T; 1 pass"),
        (position("RAT", "E"), "p", "1 pass"),
        (position("RAT", "E"), "raté p", "1 lay RATE from RAT; 1 draw P"),
        (position("", "PASSE"), "Je passe !", "1 pass"),
        (position("", "PASSE"), "+passe", "1 lay PASSE"),
        (position("RAT ART", "E"), "rate2", "1 lay RATE from ART"),
        (position("RAT", "RATE"), "rate0", "1 lay RATE"),
        (position("", "ZUT"), "zut!", "1 lay ZUT overruled"),
        (position("", "RAT"), "rat!", "1 lay RAT"),
        (PASSED, "ekw=aio", "2 exchange EKW for AIO"),
        (PASSED, "e k w = a i o", "2 exchange EKW for AIO"),
        (PASSED, "échange ekw contre aio", "2 exchange EKW for AIO"),
        ("variants whole-exchange" + PASSED, "=aio", "2 exchange EKW for AIO"),
        ("variants whole-exchange" + PASSED, "exchange aio", "2 exchange EKW for AIO"),
        (PASSED, "casiers brossent", COUP),
        (PASSED, "Jarnac ! casiers, brossent a", COUP + "; 2 draw A"),
        (PASSED, "prends", COUP),
        (position(SEVEN + " RAT"), ". .", "1 pass; 2 end"),
        ("rules competition", "aceert rca *", "1 lay RCA; 2 challenge bad"),
        ("rules competition", "aceert rca conteste bon st", "2 challenge good; 1 draw ST"),
        ("players Léa, Jean Paul", "tapis jean paul rat, plume", "2 board RAT PLUME"),
        ("", "réserve 2 s n", "2 reserve SN"),
        ("", "tour 2 jeu", "2 turn play"),
        (PASSED + "2 draw A\n2 pass", "annule 2", "2 turn jarnac"),
    ],
)
def test_typed_lines(compiled, record, line, moves):
    assert last(table(compiled, record, line), moves.count(";") + 1) == moves


@pytest.mark.parametrize(
    ("record", "line", "outcomes"),
    [
        (position("RAT ART", "E"), "rate s", ["1 lay RATE from RAT", "1 lay RATE from ART"]),
        (position("", "PASSE"), "passe", ["1 pass", "1 lay PASSE"]),
        (position("", "ZUT"), "zut", ["1 lay ZUT overruled"]),
        (position("JOUE", "R", head="variants different-root"), "jouer", ["JOUE overruled"]),
        (position("RAT ART", "E", turn="2 turn jarnac"), "!rate", ["from RAT", "RATE from ART"]),
        (position("", "ZUT", turn="2 turn jarnac"), "!zut", ["2 steal ZUT overruled"]),
        (position("", "ECARTE", turn="2 turn jarnac"), "ecarte", ["2 draw ECARTE", "steal ECARTE"]),
    ],
)
def test_a_question_changes_nothing_and_each_choice_settles_it(compiled, record, line, outcomes):
    asked = table(compiled, record, line)
    assert asked.question
    assert asked.record == table(compiled, record).record
    for choice, outcome in zip(asked.choices, outcomes, strict=True):
        assert outcome in table(compiled, record, choice.line).record


@pytest.mark.parametrize(
    ("record", "line", "cause"),
    [
        (position("RAT", "E"), "rats", "lacks S"),
        (position("RAT", "E"), "rate7", "no line 7"),
        (position("RAT", "E"), "rate rater", "must first draw 1"),
        (position("RAT", "E"), "@", "means nothing here"),
        (PASSED, "!narcisse brossent", "cannot all be stolen"),
        (PASSED, "!", "name the words"),
        ("jarnacs silent" + PASSED, "?", "silence"),
        ("jarnacs silent" + PASSED, "take", "silence"),
        ("rules competition", "check zut", "only on a challenge"),
        ("", "undo", "nothing to undo"),
        ("", "board 3 rat", "which side"),
        ("", "board 1 kiwi kaki", "× K"),
        ("", "a" * 500, "at most 400"),
    ],
)
def test_refusals_name_their_cause(compiled, record, line, cause):
    with pytest.raises(InputError, match=cause):
        table(compiled, record, line)


@pytest.mark.parametrize(
    ("line", "choice", "move"), [("tour 2 jeu", 0, "2 turn play"), ("tour e", 1, "1 draw E")]
)
def test_a_choice_keeps_the_rest_of_the_line(compiled, line, choice, move):
    text = position("", "TOUR")
    assert last(table(compiled, text, table(compiled, text, line).choices[choice].line)) == move


def test_the_referee_tells_only_what_the_table_chose(lexicon):
    def shown(mode, line=""):
        return json.dumps(table(lexicon, f"jarnacs {mode}" + PASSED, line).as_json())

    assert "swing of 198" in shown("tell")
    assert "There is a Jarnac." in shown("hint", "?")
    assert "on lines 1 and 2" in shown("hint", "??")
    for quiet in (shown("silent"), shown("hint"), shown("hint", "??"), shown("hint", "review")):
        assert "BROSSENT" not in quiet
    assert last(table(lexicon, PASSED, table(lexicon, PASSED, "???").jarnac["take"])) == COUP


def test_a_steal_is_not_followed_by_an_unasked_no_jarnac(compiled):
    def said(line):
        return " ".join(table(compiled, "jarnacs tell" + PASSED, line).messages)

    assert "No Jarnac" not in said("take")
    assert "No Jarnac" in said("take ?")
    empty_handed = position("RAT", "", head="jarnacs tell")
    assert "No Jarnac" in " ".join(table(compiled, empty_handed, ".").messages)


def test_a_stolen_line_gives_no_room_for_a_new_word(compiled):
    text = position(SEVEN + " RAT", "SECE", turn="2 turn jarnac") + "2 steal RATE from RAT"
    coup = table(compiled, text, "???").jarnac.get("coup", {"plays": []})
    assert all(play["line"] for play in coup["plays"])


def test_a_huge_reserve_is_never_refused(compiled):
    text = position("RAT", "AEIOURSTNL" * 5, turn="2 turn jarnac", head="jarnacs tell")
    assert len(table(compiled, text, "take").game.mover.board) >= 3


def test_silence_ends_with_the_review(compiled):
    text = position(SEVEN + " RAT", "E", head="jarnacs silent")
    assert table(compiled, text, ". .").review.turns[0].outcome == "missed"


@pytest.mark.parametrize(
    ("moves", "outcome", "conceded", "missed"),
    [
        ("", "open", 0, 0),
        (COUP, "taken", 198, 0),
        ("2 steal CASIERS from CARIES\n2 steal BROSSENT from SORBETS", "taken", 198, 0),
        ("2 steal NARCISSE from CARIES\n2 draw A", "partly_taken", 100, 98),
        ("2 draw A", "missed", 0, 198),
    ],
)
def test_review(lexicon, moves, outcome, conceded, missed):
    found = review(lexicon, PASSED + moves)
    assert [(t.side, t.outcome, t.conceded, t.missed) for t in found.turns] == [
        (1, outcome, conceded, missed)
    ]
    assert (found.totals(1)["let_go"], found.totals(2)["let_go"]) == (conceded, missed)


def test_review_forgets_a_steal_that_was_taken_back(compiled):
    text = position("RAT", "ES", head="rules competition") + "1 pass\n2 steal RATS from RAT\n"
    turn = review(compiled, text + "1 challenge bad").turns[0]
    assert (turn.outcome, turn.taken) == ("missed", ())


def test_a_jarnac_not_needed_to_win_is_not_missed(compiled):
    text = position(SEVEN + " RAT", "E", "CERTAINES BROSSENT") + "1 pass\n2 end"
    assert review(compiled, text).turns[0].outcome == "declined"


@pytest.mark.parametrize("code", ["fr", "en"])
def test_the_commands_in_the_guide_are_understood(code):
    with language(code):
        examples = [typed for typed, _ in guide(Setup())]
    words = [tokens_of(typed)[0] for typed in examples[8:] if parts_in(typed) is None]
    assert all(keyword(Game(), word) or is_fix(Game(), word) for word in words)


def test_within_a_line_the_common_commands_are_keywords_apart_from_redo():
    for word in COMMON:
        meaning = COMMON.meaning(word)
        assert keyword(Game(), word) == (None if meaning == "redo" else meaning)


def test_a_comment_may_follow_a_move(compiled):
    game = table(compiled, "", "aceert # bravo")
    assert game.game.mover.reserve == "ACEERT"
    assert "# bravo" in game.record


WORDS = [
    *KEYWORDS,
    *COMMON,
    *[
        "casiers",
        "brossent",
        "rate",
        "rate1",
        "e",
        "s",
        "ekw=aio",
        "=",
        "1",
        "2",
        "0",
        "/",
        "+",
        "zut!",
    ],
]


@given(
    st.sampled_from(["", PASSED, "rules competition" + PASSED, "computer 1 strong" + PASSED]),
    st.lists(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=3), max_size=12),
)
def test_any_line_is_refused_or_leaves_a_record_that_replays(compiled, record, lines):
    for words in lines:
        state = None
        with suppress(InputError):
            state = table(compiled, record, " ".join(words))
        if state and not state.question:
            record = json.loads(json.dumps(state.as_json()))["record"]
            assert table(compiled, record).game == state.game


def test_a_review_of_many_long_reserves_is_cut_short_and_says_so(compiled):
    text = position("RAT", "AEIOURSTNL" * 3) + "1 pass\n2 draw AEIOUS\n"
    text += "2 pass\n1 exchange AEI for AEI\n1 pass\n2 exchange AEI for AEI\n" * 110
    coups = [turn.coup for turn in review(compiled, text).turns if turn.side == 1]
    assert len(coups) > 100
    assert not any(coup.exact for coup in coups)


@pytest.mark.parametrize(
    ("record", "line", "cause"),
    [
        (position("TRACE", "ES", turn="2 turn jarnac"), "!trace", "one letter must be added"),
        (position("TRACE", "ES"), "carte", "CARTE does not extend TRACE: at least one"),
        (position("MOU", "N"), "mon", "MON does not extend MOU: it drops U,"),
        (position("RAT PORTES", "A"), "porta", "PORTA does not extend PORTES: it drops E S,"),
        (position("MOU", "SL"), "sel", r"\(LS\) lacks E"),
        (position("MOU", "N"), "mon0", "lacks M O"),
        (position("", "CHAT"), "ch4t", "“ch4t” has “4”"),
        ("", "ace3rt", "has “3”"),
        (position("RAT", "ABES", turn="1 turn start"), "abs", "first draw 1 letter; .* “abs=…”"),
        ("", "conseil", "must first draw 6 letters"),
    ],
)
def test_a_refusal_names_what_the_player_meant(compiled, record, line, cause):
    with pytest.raises(InputError, match=cause):
        table(compiled, record, line)


def test_the_history_has_one_entry_a_turn(compiled):
    state = table(compiled, "rules competition", "aceert are * bon st race * bon nu .")
    state = table(compiled, state.record, "bouilk")
    state = table(compiled, state.record, "reserve 2 abes")
    assert [entry.split()[0] for entry in state.history] == ["1.", "2."]
    assert state.history[1].endswith("K. Correction for Player 2: the reserve is A B E S.")
