"""Grammalecte's words, their conjugations, and the tags that it gives them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterator
from os.path import commonprefix

from solver.letters import fold
from solver.lexicon.index.lemma_lines import Entries
from solver.lexicon.verdicts.lessons import SLOTS

Tags = dict[str, list[set[str]]]

# Grammalecte puts every SI prefix on every unit. These are the multiples in real use,
# beyond those that Lexique has met.
USUAL_MULTIPLE = re.compile(
    r"(kilo|hecto|déca|déci|centi|milli|micro|nano)(mètre|gramme|litre)"
    r"|(giga|méga|kilo|milli|micro)(watt|wattheure|volt|ampère|hertz|joule|électronvolt)"
    r"|(milli|micro|nano|pico)seconde|hectopascal|kilocalorie|millisievert"
)
# First match wins. Tags are matched by prefix: "Cs" is a "C".
KIND_BY_TAG = (
    ("G", "grammatical"),
    ("N", "noun"),
    ("A", "adjective"),
    ("W", "adverb"),
    ("B", "numeral"),
    ("T", "noun"),
    ("J", "interjection"),
    ("ÉJ", "interjection"),
    ("É", "phrase"),
    ("X", "adverb"),
    ("R", "grammatical"),
    ("O", "grammatical"),
    ("D", "grammatical"),
    ("C", "grammatical"),
)
LONGEST_FRAGMENT = 3  # so short a word, if it is only in set phrases ("hoc"), is left out


def bare(spelling: str) -> str:
    """The spelling without accents or ligatures."""
    opened = spelling.replace("œ", "oe").replace("Œ", "Oe").replace("æ", "ae").replace("Æ", "Ae")
    decomposed = unicodedata.normalize("NFD", opened)
    return "".join(sign for sign in decomposed if not unicodedata.combining(sign))


def written_abbreviations(dic_lines: list[str]) -> set[str]:
    """Lemmas with no sense but a written abbreviation (janv, etc)."""
    marks: dict[str, set[bool]] = defaultdict(set)
    for line in dic_lines:
        head, *fields = line.split("\t")
        marks[head.partition("/")[0]].add("lx:abty" in fields)
    return {lemma for lemma, marked in marks.items() if marked == {True}}


def verb_kind(tags: set[str]) -> str | None:
    if tags & {"Q", "P"}:  # first, as "joué" also has a person tag
        return "participle"
    if "Y" in tags:
        return "infinitive"
    if tags & {"1ś", "1ŝ"}:  # exists only before "-je"
        return None
    third_person = bool(tags & {"3s", "3p", "3p!"})
    if tags & {"Ip", "Iq", "If", "Sp", "K", "E"} or ("Is" in tags and third_person):
        return "conjugated"
    return "literary"


def kind_by_tag(tags: set[str]) -> str | None:
    for prefix, kind in KIND_BY_TAG:
        if any(tag.startswith(prefix) for tag in tags):
            return kind
    return None


def kind_of(form: str, tags: set[str], abbreviation: bool) -> str | None:
    """What a row of French.lex is to a player, or None to drop the row."""
    plain = bare(form)
    if not re.fullmatch(r"[A-Za-z]+([-’'][A-Za-z]+)*", plain) or tags & {"F", "H", "Zs"}:
        return None
    if abbreviation or "Br" in tags or (len(plain) > 1 and plain.isupper()):
        return "abbreviation"
    if plain != plain.lower():
        is_name = tags & {"M1", "M2", "MP"} or (plain.istitle() and "T" not in tags)
        return "proper_noun" if is_name else "abbreviation"
    if tags & {"M1", "M2", "MP", "ÉM2"}:
        return "proper_noun"
    if "Zp" in tags:
        return "prefix"
    is_verb = any(tag.startswith("V") for tag in tags)
    kind = verb_kind(tags) if is_verb else kind_by_tag(tags)
    if kind and not plain.isalpha():
        return "compound"
    only_in_phrases = all(tag[0] == "É" or tag.islower() for tag in tags)
    return None if only_in_phrases and len(plain) <= LONGEST_FRAGMENT else kind


def _rows(lex: list[str]) -> Iterator[list[str]]:
    return (line.split("\t") for line in lex if line[0] != "#" and not line.endswith("/X"))


def _tags(marks: str) -> set[str]:
    return set(re.findall(r":([^:;#/]+)", marks))


def entries(lex: list[str], dic: list[str], in_use: Container[str]) -> Entries:
    """The forms that are kept, by lemma and kind."""
    abbreviations = written_abbreviations(dic)
    found: Entries = defaultdict(lambda: defaultdict(set))
    for form, lemma, marks in _rows(lex):
        is_unit, is_symbol = ";U" in marks, ";S" in marks
        if is_unit and not form.startswith(lemma):
            lemma = form[: form.index(lemma)] + lemma  # "kilomètre" is filed under "mètre"
            if lemma not in in_use and not USUAL_MULTIPLE.fullmatch(lemma):
                continue
        if kind := kind_of(form, _tags(marks), lemma in abbreviations or is_symbol):
            found[form if is_symbol else lemma][kind].add(form)
    for kinds in found.values():
        if "literary" in kinds:
            kinds["literary"] -= kinds.get("conjugated", set())
    return dict(found)


def tags_by_lemma(dic: list[str]) -> Tags:
    """The tags of each entry of a lemma, such as "po:nom", "lx:péj" and "se:sexe"."""
    found = defaultdict(list)
    for line in dic:
        head, *fields = line.split("\t")
        found[head.partition("/")[0]].append(set(fields))
    return found


def reformed_forms(lex: list[str]) -> dict[str, set[str]]:
    """For each lemma, the forms that only the spelling of 1990 has."""
    reformed = defaultdict(set)
    classic = set()
    for form, lemma, marks in _rows(lex):
        if marks.endswith("/R"):
            reformed[lemma].add(form)
        else:
            classic.add((form, lemma))
    return {
        lemma: {form for form in forms if (form, lemma) not in classic}
        for lemma, forms in reformed.items()
    }


def conjugations(lex: list[str]) -> Iterator[str]:
    """A line for each verb: its infinitive, folded and not, its stem's length, and its endings."""
    verbs: dict[str, dict[str, str]] = defaultdict(dict)
    for form, lemma, marks in _rows(lex):  # the commonest forms come first
        if marks.startswith(":V") and lemma.isalpha() and lemma.islower():
            tags = {tag.rstrip("!") for tag in _tags(marks)}
            if "i" in tags:  # invariable: both singular and plural
                tags |= {"s", "p"}
            if "e" in tags:  # epicene: it serves as the masculine
                tags.add("m")
            for slot in SLOTS:
                if tags.issuperset(slot.split(":")):
                    verbs[lemma].setdefault(slot, form)
    for lemma, forms in verbs.items():
        stem = commonprefix([lemma, *forms.values()])  # noqa: RUF071 (these are not paths)
        endings = (forms[slot][len(stem) :] if slot in forms else "-" for slot in SLOTS)
        yield f"{fold(lemma)}\t{lemma}\t{len(stem)}\t{' '.join(endings)}"
