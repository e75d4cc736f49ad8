"""Spreadsheets, personal dictionaries, feminine endings, and headings that we do not know."""

import gzip
import io
import zipfile

import openpyxl
import pytest

from solver import AmbiguousError, InputError, open_lexicon
from solver.audience import audience
from solver.lexicon.importer import archives, wordlist
from solver.lexicon.importer.report import DoubtError
from solver.lexicon.user.source import read_list

WORDS = ["cœur", "été", "glorb", "maison", "table"]
FOLDED = {"COEUR", "ETE", "GLORB", "MAISON", "TABLE"}
SCORED = [["Liste du club"], [], ["mot", "points"], *([word, 7.5] for word in WORDS)]


@pytest.fixture
def read(tmp_path):
    def reading(content, name="list.txt", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_list(tmp_path / name, **options)

    return reading


def workbook(hidden=(), **sheets):
    book = openpyxl.Workbook()  # its first sheet stays empty
    for name, rows in sheets.items():
        sheet = book.create_sheet(name.replace("_", " "))
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


def altered(content, change):
    """A workbook whose sheets' XML has been changed."""
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(made := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheets/" in name else old.read(name))
    return made.getvalue()


WORKBOOKS = {
    "one column": lambda: workbook(a=[[word] for word in WORDS]),
    "one column, further right": lambda: workbook(a=[[None, word] for word in ("mot", *WORDS)]),
    "one row": lambda: workbook(a=[WORDS]),
    "a title and scores": lambda: workbook(a=SCORED),
    "away from the corner": lambda: workbook(a=[[], *([None, None, *row] for row in SCORED)]),
    "cells of several lines": lambda: workbook(
        a=[[w, f'un "{w}",\nou\tautre chose'] for w in WORDS]
    ),
    "a hidden sheet": lambda: workbook(a=SCORED, b=[["chien"]], hidden=["b"]),
    "a wrong size": lambda: altered(workbook(a=SCORED), lambda x: x.replace(b"A1:B8", b"A1:A1")),
    "compressed again": lambda: gzip.compress(workbook(a=SCORED)),
}


@pytest.mark.parametrize("form", WORKBOOKS)
def test_every_workbook_gives_the_same_words(read, form):
    words, report = read(WORKBOOKS[form]())
    assert (words, report.encoding) == (FOLDED, "XLSX")


def test_vrai_and_faux_are_words_that_a_spreadsheet_has_changed(read):
    assert read(workbook(a=[["chat"], [True], [False], ["lune"]]))[0] == {
        "CHAT",
        "VRAI",
        "FAUX",
        "LUNE",
    }


def test_several_sheets_get_a_question_whose_answers_all_work(read):
    pairs = [["chats", "chat"], ["lunes", "lune"], ["roses", "rose"]]
    content = workbook(Nos_mots=SCORED, Pluriels=pairs)
    with pytest.raises(AmbiguousError, match=r"'Nos mots' .*--column Pluriels .*--column all"):
        read(content)
    assert read(content, column="nos mots")[0] == FOLDED
    with pytest.raises(AmbiguousError, match=r"'Pluriels!2' \(chat, lune, rose\)"):
        read(content, column="Pluriels")
    assert read(content, column="Pluriels!2")[0] == {"CHAT", "LUNE", "ROSE"}
    assert read(content, column="all!1")[0] == FOLDED | {"CHATS", "LUNES", "ROSES"}
    assert read(workbook(a=pairs), column="2")[0] == {"CHAT", "LUNE", "ROSE"}
    assert len(read(workbook(a=pairs), column="all")[0]) == 6


def test_a_workbook_keeps_within_the_limits_once_unpacked(read, monkeypatch):
    content = workbook(a=[["maison"]] * 2000)
    monkeypatch.setattr(wordlist, "MOST_ENTRIES", 1000)
    with pytest.raises(InputError, match="too many entries"):
        read(content)
    monkeypatch.setattr(archives, "MOST_BYTES", 2 * len(content))
    with pytest.raises(InputError, match="200 MB"):
        read(content)
    far_down = altered(workbook(a=[["maison"]]), lambda x: x.replace(b'r="1"', b'r="999999999"'))
    with pytest.raises(InputError, match="200 MB"):
        read(far_down)


def test_what_is_wrong_with_a_workbook_is_said(read):
    for content, cause in [
        (workbook(), "no word"),
        (workbook(a=SCORED)[:-200], "cut short"),
        (altered(workbook(a=SCORED), lambda xml: xml[:-30]), "damaged spreadsheet"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "save it as .xlsx"),
    ]:
        with pytest.raises(InputError, match=cause):
            read(content)


@pytest.mark.parametrize(
    "pattern",
    [
        "{}, {}",
        "{}, -{}",
        "{} -{}",
        "{}/{}",
        "{}·{}",
        "{};{}",
        "{}\t-{}",
        "{}, {} adj. Qui est ainsi.",
    ],
)
@pytest.mark.parametrize("case", [str, str.upper])
def test_a_feminine_ending_is_no_word(read, pattern, case):
    entries = ["bateau", ("lion", "ne"), ("sportif", "ive"), "fenêtre", ("curieux", "euse"), "vélo"]
    lines = (case(e) if isinstance(e, str) else pattern.format(*map(case, e)) for e in entries)
    assert read("\n".join(lines))[0] == {"BATEAU", "LION", "SPORTIF", "FENETRE", "CURIEUX", "VELO"}


def test_one_feminine_ending_in_a_long_list_is_accounted_for(read):
    words, report = read("\n".join([*WORDS, "acteur, trice"]))
    assert (words, report.left_out) == (FOLDED | {"ACTEUR"}, {"ending": ["acteur/trice"]})


@pytest.mark.parametrize("text", ["ma, mon, ne\nni, nos, nu", "mon, ne, ni, nu", "sel, le, ce, de"])
def test_small_words_in_a_list_are_no_endings(read, text):
    assert read(text)[0] == set(text.upper().replace(",", "").split())


@pytest.mark.parametrize(
    "text",
    [
        "OOoUserDict1\nlang: <none>\ntype: positive\n---\nbrux\nkale\nseum\n",
        "OOoUserDict1 \r\nlang: fr-FR\r\ntitle: Club\r\n--- \r\nbrux=\r\nka=le\r\nseum",
        "personal_ws-1.1 fr 3 utf-8\nbrux\nkale\nseum\n",
        "---\ntitle: Mots\ntags: jeu\n---\n- brux\n- kale\n- seum\n",
    ],
)
def test_the_settings_above_a_personal_dictionary_are_no_words(read, text):
    assert read(text, "standard.dic")[0] == {"BRUX", "KALE", "SEUM"}


def test_a_dictionary_of_exceptions_is_refused(read):
    with pytest.raises(InputError, match="spellings to avoid"):
        read("OOoUserDict1\nlang: <none>\ntype: negative\n---\nparmis==parmi\n")


@pytest.mark.parametrize(
    "text",
    [
        "item,flags\nà côté,\nà demi,\nalors,\nassez,\nau fond,\nbien,\nde suite,\nici,\n",
        "item,flags\nici,\nalors,\nbien,\nassez,\n",
        "Adverbes,\nitem,flags\nalors,\nassez,\nbien,\nici,\n",
        "vocable;usage\nalors;\nassez;\nbien;\nici;\n",
        "vocable;remarques\nici;\nalors;\nbien;\nassez;\n",
    ],
)
def test_a_heading_above_an_empty_column_shows_a_header(read, text):
    assert read(text, "list.csv")[0] == {"ALORS", "ASSEZ", "BIEN", "ICI"}


@pytest.mark.parametrize(
    "text", ["item\nalors\nassez\nbien\nici\n", "item,rare\nici,\nalors,\nbien,\n"]
)
def test_a_first_word_that_may_be_a_heading_is_kept_with_a_note(read, text):
    words, report = read(text, "list.csv")
    assert "ITEM" in words
    assert [note.partition(": ")[2] for note in report.notes] == ["ITEM"]


def test_the_page_is_asked_which_accents_are_right(read):
    with audience(is_page=True), pytest.raises(DoubtError) as raised:
        read("été\nforêt\nzèbre\n".encode("cp850"))
    assert "--" not in str(raised.value)
    assert raised.value.option == "encoding"
    assert dict(raised.value.ways)["cp850"] == ("été", "forêt", "zèbre")


def test_a_verdict_says_when_our_list_disagrees(tmp_path):
    (file := tmp_path / "club.txt").write_text("chat\nglorb\nparis\nmarseille\n")
    club = open_lexicon(file)
    words = ("chat", "glorb", "marseille", "chien", "qqqq")
    told = [word for word in words if "Lettrier’s own" in (club.check(word).authority() or "")]
    assert told == ["glorb", "marseille", "chien"]


@pytest.mark.parametrize("error", ["#N/A", "#DIV/0!", "#REF!", "#VALEUR!", "#NOM?"])
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("spoiled", [0, 2])
def test_a_row_that_starts_with_a_spreadsheet_error_is_no_comment(read, error, separator, spoiled):
    rows = [[error if at == spoiled else str(at + 1), word] for at, word in enumerate(WORDS)]
    text = "\n".join(separator.join(row) for row in [["rang", "mot"], *rows])
    words, report = read(text, "list.csv")
    assert (set(words), list(report.left_out)) == (FOLDED, ["header"])
