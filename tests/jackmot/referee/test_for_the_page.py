"""What the page is told of a followed game: cells as values, and sentences that name none."""

import random
import re

import pytest

from solver import InputError, jackmot
from solver.audience import audience
from solver.i18n import language

KIWIS = "MA:kiwi IS:kiwi ON:kiwi"
TERMINAL_TALK = re.compile(r"\d,-?\d|\S:\w|--\w|“(fix|hand|pass|turn|continue|help)”|« \w+ »")


@pytest.fixture(autouse=True)
def page():
    with audience(is_page=True):
        yield


def sentences(answer):
    yield from (answer["prompt"], answer["question"] or "", answer["retraced"] or "")
    yield from (*answer["messages"], *answer["history"], *answer["notes"])
    yield from (offer["label"] for offer in (*answer["actions"], *answer["choices"]))
    yield from (threat["text"] for threat in answer["threats"])
    for placement in answer["placements"]:
        yield from (*placement["remarks"], *placement["cautions"])


LINES = [
    *("/lay S:kiwi 1,4", "/lay S 1,4", "/lay E:poire 1,4", "/lay S 1,1", "/lay S 9,9", "/lay ."),
    *("/fix Z:kiwi 1,2", "/fix R 0,1", "/remove 1,3", "/remove 7,7", "/first A", "/draw A B C D"),
    *("/pass", "/pass 1", "/end", "/hand WW:kiwi/WWW:kiwi", "black pass", "end now", "/undo"),
]


@pytest.mark.parametrize("tongue", ["en", "fr"])
@pytest.mark.parametrize("line", LINES)
def test_no_sentence_names_a_cell_or_a_command(compiled, tongue, line):
    with language(tongue):
        game = jackmot.follow(compiled, table=KIWIS, hand="S:kiwi E:poire").send("/draw W")
        try:
            said = list(sentences(game.send(line).as_json()))
        except InputError as refusal:
            said = [str(refusal)]
    assert [sentence for sentence in said if TERMINAL_TALK.search(sentence)] == []


@pytest.mark.parametrize(
    ("line", "cell"), [("/lay S 1,2", (1, 2)), ("/lay S 5,5", (5, 5)), ("/remove 2,2", (2, 2))]
)
def test_a_refusal_has_its_cell(compiled, line, cell):
    with pytest.raises(InputError, match="that cell") as refused:
        jackmot.follow(compiled, table=KIWIS).send(line)
    assert refused.value.about.cell == cell


def test_a_question_and_its_choices_have_their_cells(compiled):
    game = jackmot.follow(compiled, table=KIWIS, hand="E:poire")
    asked = game.send("/lay E:poire 1,4 + T")
    assert (asked.question_about.kind, asked.question_about.cell) == ("overrule", (1, 4))
    assert [choice.about.cell for choice in asked.choices] == [(1, 4), None]


def test_any_number_of_cells_is_a_question_whose_choices_lay_the_card_there(compiled):
    game = jackmot.follow(compiled, table="A N A N A S E S")
    with audience(is_page=False), pytest.raises(InputError, match="several cells"):
        game.send("/lay ..")
    choices = game.send("/lay ..").choices
    assert len(choices) > 12
    for choice in choices[:3]:
        assert game.send(choice.line).replayed.moves[-1].cell == choice.about.cell


def test_an_event_has_its_cell_as_the_table_now_stands(compiled):
    answer = jackmot.follow(compiled, first="IS").send("/lay MA 1,0").as_json()
    [event] = answer["happened"]
    assert (event["about"]["cell"], event["about"]["word"]) == ([1, 1], "MAIS")
    assert answer["origin"] == {"row": 1, "column": 2}
    assert "MAIS" in answer["words"]


def test_undo_says_whether_it_was_a_correction(compiled):
    game = jackmot.follow(compiled, first="MA").send("/lay IS 1,2").send("/fix 1,2 IN")
    game = game.send("/undo")
    assert game.retraced == "Correction undone: IS becomes IN."
    assert game.send("/undo").retraced == "1 move undone: White makes MAIS."


def lines_of_a_game(lexicon, seed):
    chance = random.Random(seed)
    game = jackmot.follow(lexicon, table=KIWIS, hand="S:kiwi E:poire W")
    for line in chance.choices(LINES, k=8):
        try:
            game = game.send(line)
        except InputError:
            continue
        offers = (*game.actions, *game.choices)
        assert all(offer.about.kind for offer in offers)
        yield game.record, [offer.line for offer in offers]


@pytest.mark.parametrize("seed", range(4))
def test_lines_and_records_are_the_same_in_both_languages(compiled, seed):
    english = list(lines_of_a_game(compiled, seed))
    with language("fr"):
        assert list(lines_of_a_game(compiled, seed)) == english != []
