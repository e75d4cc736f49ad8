"""A file is read rightly, or refused with the cause and the option that reads it."""

import sys

import pytest

import solver
from solver import InputError
from solver.decoding import choosing_encoding, decode
from solver.files import read_text, write_text
from solver.letters import fold

TEXT = "abricot\ncœur\nété\nforêt\ngarçon\nmaison\nnoël\ntable\nzèbre\n"
PLAIN = TEXT.replace("œ", "oe")
USUAL = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "utf-32-be", "cp1252", "latin9"]


@pytest.mark.parametrize("encoding", USUAL)
@pytest.mark.parametrize("text", [TEXT, TEXT.upper(), TEXT.title(), "joueurs Léa, Paul\n"])
def test_usual_encodings_need_no_option(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding), "list").text == text


@pytest.mark.parametrize(
    "text", ["l’été… « déjà » – “où”\n", TEXT + "Škoda\n", "Île\nÏambe\n" + TEXT, TEXT + "½ kg\n"]
)
def test_windows_punctuation_and_foreign_names_raise_no_doubt(text):
    assert decode(text.encode("cp1252"), "list") == (text, "Windows-1252")


def test_the_whole_file_is_looked_at():
    text = "chat\n" * 100_000 + "été\n"
    assert decode(text.encode("cp1252"), "list").text == text


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
@pytest.mark.parametrize("text", [PLAIN, PLAIN.upper(), PLAIN.title(), "Léa\n", "naïf\n"])
def test_an_old_encoding_is_refused_until_it_is_named(text, encoding):
    with pytest.raises(InputError, match=f"Mac Roman or CP850.*--encoding {encoding}"):
        decode(text.encode(encoding), "list")
    assert decode(text.encode(encoding), "list", encoding).text == text


@pytest.mark.parametrize(
    "text", ["sœur\nbœuf\n", "œuf\nlune\n", "SŒUR\n", "ŒIL\n", "FŒTUS\nŒDÈME\n", "SŒUR\nCHÈVRE\n"]
)
def test_what_a_mac_turns_into_other_letters_is_refused(text):
    with pytest.raises(InputError, match="Mac Roman"):
        decode(text.encode("mac-roman"), "list")


@pytest.mark.parametrize("mistaken_for", ["cp1252", "latin-1"])
@pytest.mark.parametrize("text", [TEXT, "cœur\n", "ÉTÉ\n", "voilà\n"])
def test_text_encoded_twice(text, mistaken_for):
    content = text.encode().decode(mistaken_for).encode()
    with pytest.raises(InputError, match=r"encoded twice.*--encoding utf-8-twice"):
        decode(content, "list")
    assert decode(content, "list", "utf-8-twice").text == text


@pytest.mark.parametrize("copies", [1, 50])
def test_two_encodings_in_one_file(copies):
    with pytest.raises(InputError, match=r"mixes two encodings.*line \d+"):
        decode(TEXT.encode() * copies + "é\n".encode("cp1252"), "list")


def test_text_padded_with_zeros_is_read():
    content = TEXT.replace("\n", "\0\n").encode()
    assert decode(content, "list").text == TEXT
    assert decode(content, "list", "UTF-8").text == TEXT


@pytest.mark.parametrize("name", ["klingon", "zip", "rot13", "", "a\0", "idna"])
def test_a_name_that_is_no_encoding(name):
    with pytest.raises(InputError, match="is not an encoding"):
        decode(b"chat", "list", name)


def test_a_named_encoding_that_is_wrong():
    with pytest.raises(InputError, match="not in UTF-8, at line 2"):
        decode(TEXT.encode("cp1252"), "list", "utf8")


def test_the_control_characters_for_the_ligature_are_folded():
    assert fold("c\x9cur \x8cUF") == "COEUR OEUF"


def test_what_lettrier_wrote_is_read_without_chardet(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    solver.allow_words(["glorb"])
    assert solver.house_words() == {"GLORB": True}
    write_text(tmp_path / "game", record := "# lettrier jarnac 1\n# Léa\n")
    with choosing_encoding("mac-roman"):
        assert read_text(tmp_path / "game") == record


@pytest.mark.parametrize(("encoding", "option"), [("cp1252", []), ("cp850", ["--encoding=cp850"])])
def test_a_record_that_was_saved_again_goes_on(lettrier, tmp_path, encoding, option):
    game = tmp_path / "game.txt"
    follow = ("loveletter", "follow", game, *option, "--do")
    assert lettrier(*follow, "players me Léa Paul").status == 0
    game.write_bytes(game.read_text("utf-8").encode(encoding))
    assert lettrier(*follow, "hand 1").status == 0
    assert lettrier(*follow, "me draws 5").status == 0
    assert "Léa" in game.read_text("utf-8")


def test_a_file_without_accents_is_said_to_be_in_utf_8():
    assert decode(b"chat\nlune\n", "list.txt") == ("chat\nlune\n", "UTF-8")
