from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import InputError, jarnac, open_lexicon
from solver.jarnac.notation.record import NOTATION
from solver.jarnac.rules.bag import Bag

FORMAT_1 = """\
# lettrier jarnac 1
players Léa, Paul
rules competition
vocabulary known
jarnacs silent
lexicon fr
variants whole-exchange
# Noël, chez Léa

1 board CARIES SORBETS
1 reserve NS
2 reserve KWZ
1 turn play
1 pass

2 steal CASIERS from CARIES
# bien vu
2 exchange KWZ for TUZ
2 lay ZUT overruled
1 challenge good
2 draw EA
2 pass
"""


def test_format_1_opens_and_is_written_back_under_the_new_title():
    record = NOTATION.read(FORMAT_1)
    assert [side.score for side in record.state.sides] == [49, 58]
    assert record.text() == FORMAT_1.replace("jarnac 1", "jarnac 2")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_record_saved_on_windows_opens(lettrier, tmp_path, encoding):
    (tmp_path / "clean.txt").write_text(FORMAT_1, "utf-8")
    (tmp_path / "saved.txt").write_bytes(FORMAT_1.replace("\n", " \r\n").encode(encoding))
    clean, saved = (lettrier("jarnac", "review", tmp_path / f"{n}.txt") for n in ("clean", "saved"))
    assert saved == clean
    assert "Léa" in clean.out


def test_case_accents_and_spacing_are_free():
    typed = NOTATION.read("1\tDraw  a c é e r t\n 1 LAY écarté # joli")
    assert typed.state.mover.board == ("ECARTE",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# lettrier jarnac 3", "line 1: this is in format 3"),
        ("# lettrier settings 1", "not a Jarnac record"),
        ("\nrules chess", "line 2: rules"),
        ("players a, b, c", "2 sides"),
        ("seed " + "9" * 5000, "line 1"),
        ("1 draw ACEERT\n\n2 pass", "line 3: “2 pass” is not this side's"),
        ("1 draw ACEERT\n1 dance", "line 2: “1 dance” is not a move"),
        ("1 draw ACEERT\nlay ARE", "line 2: .* starts with its side"),
        ("1 draw ACEER7", "line 1: .* not a letter"),
        ("1 turn play\n" * 3001, "line 3001: a record holds at most"),
        ("#" * 200_001, "at most 200,000 characters"),
    ],
    ids=range(11),
)
def test_a_bad_record_is_refused_with_its_line(text, cause):
    with pytest.raises(InputError, match=cause):
        NOTATION.read(text)


PIECES = st.sampled_from([*FORMAT_1.split(), "\n", "\n1", "\n2", ",", "end", "²"]) | st.text(
    max_size=3
)


@given(st.integers(0, len(FORMAT_1)), st.lists(PIECES, max_size=8))
def test_a_damaged_record_is_refused_or_survives_a_rewrite(cut, pieces):
    record = None
    with suppress(InputError):
        record = NOTATION.read(FORMAT_1[:cut] + " ".join(pieces))
    assert record is None or NOTATION.read(record.text()) == record


def test_a_comment_that_looks_like_a_title_stays_a_comment():
    record = NOTATION.read("# lettrier jarnac 1\nrules jarnac # lettrier avec Léa\n")
    assert NOTATION.read(record.text()) == record


def test_a_long_lexicon_note_is_shortened_only_once():
    record = NOTATION.read(f"lexicon {'x' * 58}\x1b")
    assert NOTATION.read(record.text()) == record


def test_a_record_outlives_its_lexicon_and_names_no_file_to_open(tmp_path):
    (tmp_path / "words.txt").write_text("chat\nchien\n")
    text = FORMAT_1.replace("lexicon fr", f"lexicon {tmp_path / 'missing.txt'}")
    found = jarnac.review(open_lexicon(tmp_path / "words.txt"), text)
    assert [turn.outcome for turn in found.turns] == ["taken", "none"]


def test_a_seed_gives_the_same_bag_for_ever():
    assert Bag(7).tiles[:12] == "URAUMCHNUSTT"
