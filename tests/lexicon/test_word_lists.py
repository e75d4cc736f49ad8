"""Word lists as they really come."""

import bz2
import gzip
import io
import json
import lzma
import unicodedata
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from solver import AmbiguousError, InputError
from solver.letters import fold
from solver.lexicon.importer import archives, wordlist
from solver.lexicon.user.source import read_list
from tests.lexicon.list_generator import LAYOUTS, generated, vocabulary
from tests.lexicon.real_lists import REAL_LISTS

WORDS = ["abricot", "cœur", "été", "forêt", "garçon", "maison", "noël", "table", "zèbre"]
FOLDED = {"ABRICOT", "COEUR", "ETE", "FORET", "GARCON", "MAISON", "NOEL", "TABLE", "ZEBRE"}
TEXT = "\n".join(WORDS) + "\n"


def lines(pattern, top=""):
    rows = (pattern.format(w=w, W=w.upper(), n=n, half=w[:3]) for n, w in enumerate(WORDS, 1))
    return top + "\n".join(rows) + "\n"


def zipped(**members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name.replace("_", "."), content)
    return buffer.getvalue()


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")

    def reading(content, name="list.txt", **options):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_list(folder / name, **options)

    return reading


SAME = {
    "utf-8 with a mark": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16 without a mark": TEXT.encode("utf-16-be"),
    "windows-1252": TEXT.encode("cp1252"),
    "latin-1": TEXT.replace("œ", "oe").encode("latin-1"),
    "ended as by dos": TEXT.encode("cp1252") + b"\x1a",
    "bad conversion": TEXT.encode("cp1252").decode("latin-1"),
    "decomposed": unicodedata.normalize("NFD", TEXT),
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "capitals": TEXT.upper(),
    "capitalised": TEXT.title(),
    "proper nouns": TEXT + "Marseille\nSNCF\n",
    "title": "Les mots de la famille\n\n" + TEXT,
    "title over capitals": "Liste du club, 2024\n" + TEXT.upper(),
    "underlined title": "lexique\n=======\n" + TEXT,
    "heading": "mot\n" + TEXT,
    "comments": "# liste\n// autre\n" + lines("{w}  # note"),
    "blanks and repeats": lines("  {w}\t\n\n{w}"),
    "counts": lines("{w} {n}"),
    "counts first": lines("   {n} {w}"),
    "counts under a title": lines("{w} {n}", "fréquences du corpus\n"),
    "numbered": lines("{n}. {w}"),
    "bullets": lines("- {w}"),
    "definitions": lines("{W} n.m. Chose, objet; voir ailleurs."),
    "one-word definitions": lines("{W} chose"),
    "some definitions": TEXT.upper().replace("N\n", "N nom commun\n"),
    "lower-case definitions": lines("{w} : une chose, un objet"),
    "parts of speech": lines("{w} nom"),
    "csv": lines("{n},{w},nom", "id,mot,nature\n"),
    "csv under a title": lines("{n};{w};1,5", "Export du club;;\n;;\nRang;Graphie;Score\n"),
    "csv with other names": lines("{n},{w}", "numéro,libellé\n"),
    "csv with quotes": lines('"{w}","une chose,\nun ""objet"""', "word,definition\n"),
    "csv for excel": lines("{w};{n}", "sep=;\nmot;points\n"),
    "tsv with lemmas": lines("table\t{w}\t{n}", "lemme\t1_ortho\tfreq\n"),
    "tsv without header": lines("{n}\tNOM\t{w}"),
    "translations": lines("{w},{half}ish"),
    "json": json.dumps(WORDS),
    "json in an object": json.dumps({"version": 1, "mots": WORDS}, indent=1, ensure_ascii=False),
    "json objects": json.dumps([{"n": 1, "word": word} for word in WORDS]),
    "json counts": json.dumps(dict.fromkeys(WORDS, 1)),
    "json by hand": "// mots\n" + json.dumps(WORDS).replace("]", ",]"),
    "a count that went wrong": lines("{w}\t{n}").replace("1", "NaN"),
    "windows, in capitals": TEXT.upper().encode("cp1252"),
    "windows, capitalised": TEXT.title().encode("cp1252"),
    "dashes": "\n".join(" - ".join(WORDS[at::3]) for at in range(3)).upper(),
    "one line of dashes": " - ".join(WORDS),
    "one line, titled": "Liste du club\n\n" + " ".join(WORDS),
    "a sentence": ", ".join(WORDS) + ".",
    "sentences": "\n".join(", ".join(WORDS[at::3]) + "." for at in range(3)),
    "title in capitals": "MOTS DU CLUB\n"
    + "\n".join(" ".join(WORDS[at::3]) for at in range(3)).upper(),
    "title over definitions": lines("{W} une chose", "LISTE DU CLUB\n\n"),
    "title of one word": "Lexique\n\n" + TEXT.upper(),
    "title with a year": "ODS 2024\n" + TEXT.upper(),
    "a blank line after the first word": TEXT.replace("\n", "\n\n", 1),
    "definitions in capitals": lines("{W} UNE SORTE DE CHOSE"),
    "one note": TEXT.upper().replace("\n", " petit fruit\n", 1),
    "a few notes": TEXT.replace("t\n", "t (n.m.)\n"),
    "csv with spaces": lines("{W} ; nom", "MOT ; Nature\n"),
    "csv with unknown headings": lines("Q{n};{W}", "Tirage;Solution\n"),
    "json lines": lines('{{"mot": "{w}"}}'),
    "one line": " ".join(WORDS),
    "one line of commas": ", ".join(WORDS),
    "several a line": "\n".join(" ".join(WORDS[at : at + 4]) for at in (0, 4, 8)),
    "three a line, titled": "Mots du club\n" + "\n".join(" ".join(WORDS[at::3]) for at in range(3)),
    "gzip": gzip.compress(TEXT.encode("cp1252")),
    "xz": lzma.compress(TEXT.encode()),
    "bzip2": bz2.compress(TEXT.encode()),
    "zip": zipped(README_txt="Bonjour", mots_txt=TEXT),
}


@pytest.mark.parametrize("form", SAME)
def test_every_form_gives_the_same_words(read, form):
    assert read(SAME[form])[0] == FOLDED


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (TEXT.encode("mac_roman"), "mac-roman"),
        (gzip.compress(TEXT.upper().encode("mac_roman")), "mac-roman"),
        (TEXT.replace("œ", "oe").encode("cp850") + b"\x1a", "cp850"),
        (TEXT.encode().decode("cp1252").encode(), "utf-8-twice"),
    ],
    ids=["mac", "mac, in capitals", "dos", "encoded twice"],
)
def test_a_rare_encoding_must_be_named(lettrier, tmp_path, content, encoding):
    (file := tmp_path / "list").write_bytes(content)
    for command in (("dict", "add", "club", file), ("dict", "export", "--lexicon", file)):
        assert lettrier(*command, "--encoding", encoding).status == 0
        assert lettrier(*command).refuses(f"--encoding {encoding}")
    assert set(lettrier("dict", "export", "--lexicon", "club").out.split()) == FOLDED
    assert solver.add_lexicon("other", file, encoding=encoding, dry_run=True).words == len(FOLDED)


@pytest.mark.parametrize("name", REAL_LISTS)
def test_real_lists(read, name):
    content, expected = REAL_LISTS[name]
    if expected.isupper():
        assert read(content, name)[0] == set(expected.split())
    else:
        with pytest.raises(InputError, match=expected):
            read(content, name)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_generated_lists_give_their_words_and_no_others(read, layout):
    for seed in range(25):
        content, words = generated(layout, seed, vocabulary())
        assert read(content)[0] == set(map(fold, words)), seed


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ("3\nmaison/S.\ntable/S.\nmanger/a0\n", "fr.txt", "Hunspell"),
        ("2\nmaison\ntable\n", "fr.dic", "Hunspell"),
        (zipped(fr_dic="1\nmaison/S\n", fr_aff="SFX"), "fr.zip", "Hunspell"),
        (b"%PDF-1.7 maison", "list.txt", "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "list.txt", "an image"),
        (b"\x7fELF\0\0\0\1\2\3", "list.txt", "binary"),
        (zipped(mimetype="x", content_xml="x"), "list.ods", "office document"),
        (zipped(a_txt=TEXT, b_txt=TEXT), "two.zip", "several files"),
        (gzip.compress(TEXT.encode())[:-12], "cut.gz", "cut short"),
        ('["maison",\n"table"', "list.json", "line 2"),
        ("<!DOCTYPE html>\n<p>maison</p>", "list.txt", "web page"),
        ("id,mot,note\n", "header.csv", "no word"),
        ("mot\n", "lone-header.csv", "no word"),
        ("", "empty.txt", "no word"),
        ("12\n34\n", "numbers.txt", "no word"),
    ],
)
def test_refusals_name_the_cause(read, content, name, cause):
    with pytest.raises(InputError, match=cause):
        read(content, name)


def test_two_columns_of_words_need_an_option(read):
    table = "tables,table\nchats,chat\nmaisons,maison\n"
    with pytest.raises(AmbiguousError, match="--column"):
        read(table)
    assert read(table, column="2")[0] == {"TABLE", "CHAT", "MAISON"}
    assert len(read(table, column="all")[0]) == 6
    assert read("pluriel,singulier\n" + table, column="Pluriel")[0] == {
        "TABLES",
        "CHATS",
        "MAISONS",
    }
    with pytest.raises(InputError, match="no column"):
        read(table, column="3")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("- mot\n- chat\n- table\n", "MOT CHAT TABLE"),
        ("MOT\tune suite de lettres\nCHAT\tun petit félin\n", "MOT CHAT"),
        ("naïf\n".encode("latin-1"), "NAIF"),
        ("été : petit animal", "ETE"),
        ("chat, cœur.", "CHAT COEUR"),
        ("LISTE DU CLUB\n\nWOK\n", "WOK"),
        ("de du en et\nla le ou un\n", "DE DU EN ET LA LE OU UN"),
        ("liste\nmots\ntable\n", "LISTE MOTS TABLE"),
    ],
)
def test_tiny_lists(read, content, words):
    assert read(content)[0] == set(words.split())


def test_a_few_lines_that_could_be_definitions_need_an_option(read):
    text = "wok poêle de chine\nzen qui est calme\n"
    with pytest.raises(AmbiguousError, match="--column 1"):
        read(text)
    assert read(text, column="1")[0] == {"WOK", "ZEN"}


def test_each_answer_to_a_question_gives_what_it_showed(read):
    text = "carte postale\nchat\nfeu rouge\nlune\n"
    with pytest.raises(AmbiguousError, match=r"1 \(carte, chat.*line \(carte postale.*all \(carte"):
        read(text)
    assert read(text, column="1")[0] == {"CARTE", "CHAT", "FEU", "LUNE"}
    assert read(text, column="line")[0] == {"CHAT", "LUNE"}
    assert len(read(text, column="all")[0]) == 6
    days = "Lundi : chat, chien\nMardi : lune, rose\n"
    assert read(days, column="2")[0] == {"CHAT", "CHIEN", "LUNE", "ROSE"}
    lists = '{"v": 1, "oui": ["wok"], "non": ["lol"]}'
    with pytest.raises(AmbiguousError, match=r"--column oui .* --column non"):
        read(lists)
    assert read(lists, column="oui")[0] == {"WOK"}


def test_every_entry_is_kept_or_accounted_for(read):
    words, report = read("# v2\n1;lune;moon\n2;;dog\n3;rose;flower\n4;ad hoc;\n5;chien;hound\n")
    assert words == {"LUNE", "ROSE", "CHIEN"}
    assert report.left_out == {
        "comment": ["# v2"],
        "unread": ["moon", "2  dog", "flower", "hound"],
        "compound": ["ad hoc"],
    }


def test_letters_that_french_lacks_are_noted(read):
    assert read(TEXT)[1].notes == ()
    words, report = read("ano\naño\ngato\n")
    assert (words, report.notes[0][-1]) == ({"ANO", "GATO"}, "Ñ")


def test_a_dry_run_stores_nothing_and_lists_all_that_is_skipped(lettrier, tmp_path):
    (tmp_path / "list").write_text(TEXT + "".join(f"mot{n}\n" for n in range(5)), "utf-8")
    command = ("dict", "add", "club", tmp_path / "list", "--dry-run")
    brief = lettrier(*command).out
    assert "9 words (ABRICOT, COEUR, ETE, FORET, GARCON, …)" in brief
    assert "mot4" not in brief
    assert "    mot4\n" in lettrier(*command, "--skipped").out
    told = lettrier(*command, "--skipped", "--json").json
    assert (told["stored"], len(told["left_out"]["not_letters"])) == (False, 5)
    assert [lexicon.name for lexicon in solver.list_lexicons()] == ["fr"]


@pytest.mark.parametrize(("phrases", "is_warned_again"), [(1, False), (3, True)])
def test_a_list_file_that_is_much_skipped_is_warned_of_each_time(
    lettrier, tmp_path, phrases, is_warned_again
):
    (tmp_path / "list").write_text(TEXT + "abat-jour\n" * phrases, "utf-8")
    first, again = (lettrier("match", "t*", "--lexicon", tmp_path / "list") for _time in range(2))
    assert "abat-jour" in first.err
    assert ("25% of it is skipped" in again.err) == is_warned_again


def test_mot_on_top_of_an_unsorted_list_is_a_word(read):
    assert "MOT" in read("mot\ntable\nchat\nzèbre\narbre\n")[0]


@pytest.mark.parametrize(
    ("content", "doubtful"),
    [
        ("mot\ntable\nchat\nzèbre\n", ["MOT"]),
        ("Mot;Points\nWOK;21\nKA;11\nTOTAL;32\n", ["TOTAL"]),
        ("Chat, loup, lynx\nPomme, kiwi, poire\n", ["CHAT, POMME"]),
        ("mot\nnid\noie\npoire\n", []),
    ],
)
def test_a_word_that_may_be_a_title_is_noted(read, content, doubtful):
    assert [note.partition(": ")[2] for note in read(content)[1].notes] == doubtful


def test_the_json_has_every_field_but_the_full_account(read):
    report = read(TEXT)[1]
    assert {*report.as_json(), "left_out"} == set(vars(report))


def test_the_report(read):
    text = f"Ma liste\n{TEXT}Paris\nabat-jour\nr2d2\nà\n{'a' * 33}\nete\n"
    report = read(text.encode("cp1252"))[1]
    assert (report.encoding, report.words) == ("Windows-1252", 9)
    assert {skipped.reason: skipped.examples[0] for skipped in report.skipped} == {
        "header": "Ma liste",
        "proper_noun": "Paris",
        "compound": "abat-jour",
        "not_letters": "r2d2",
        "too_short": "à",
        "too_long": "a" * 33,
        "duplicate": "ete",
    }
    assert "PARIS" in read(text, keep_capitalised=True)[0]


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lzma.compress, lambda b: zipped(a_txt=b)])
def test_the_limit_on_size_holds_after_decompression(read, monkeypatch, pack):
    monkeypatch.setattr(archives, "MOST_BYTES", 10_000)
    with pytest.raises(InputError, match="200 MB"):
        read(pack(b"maison\n" * 2000))


@pytest.mark.parametrize("count", [101, 5000])
@pytest.mark.parametrize("between", ["\n", " "])
def test_the_limit_on_entries(read, monkeypatch, count, between):
    monkeypatch.setattr(wordlist, "MOST_ENTRIES", 100)
    assert read(between.join(["maison"] * 100))[0] == {"MAISON"}
    with pytest.raises(InputError, match="limit is 100"):
        read(between.join(["maison"] * count))


PIECES = [
    *WORDS[:3],
    *["mot", "word", "Le", "DE", "12", "1,5", "sep=", "null"],
    *'\n\n\n\t ,;|"[]{}:#/-\r\x0c\xa0',
]


@given(
    content=st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.binary(max_size=40),
    column=st.sampled_from([None, None, "1", "2", "mot", "all"]),
)
def test_any_file_gives_words_or_one_line(read, content, column):
    try:
        words, refusal = read(content, column=column)[0], ""
    except InputError as error:
        words, refusal = set(), str(error)
    assert words or (refusal and "\n" not in refusal)
    assert all(word.isascii() and word.isalpha() and word.isupper() for word in words)


@pytest.mark.parametrize(
    "wrapped",
    [
        "zèbre : un cheval rayé, qui court très vite dans la\nsavane",
        "zèbre : un cheval rayé, qui court dans une grande\n   savane",
        "ZÈBRE : un cheval rayé, qui court dans une grande\nsavane",
    ],
)
def test_the_end_of_a_wrapped_definition_is_no_entry(read, wrapped):
    head = "{W}" if wrapped.startswith("Z") else "{w}"
    words, report = read(lines(head + " : une chose, un objet") + wrapped)
    assert (set(words), report.left_out["comment"], report.notes) == (FOLDED, ["savane"], ())


def test_a_word_that_may_end_a_definition_is_kept_with_a_note(read):
    wrapped = "zèbre : un cheval rayé, qui court dans une grande\nsavane"
    words, report = read(lines("{w} : une chose, un objet") + wrapped)
    assert set(words) == FOLDED | {"SAVANE"}
    assert report.notes == ("kept, but perhaps a title, a name or the end of a definition: SAVANE",)
