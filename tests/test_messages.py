"""Every message has one French translation, with the same placeholders."""

import re
import string
from collections import defaultdict

from babel.messages import extract, pofile

from solver.locales.catalogue import sources
from tests.conftest import ROOT


def first(message):
    return message if isinstance(message, str) else message[0]


def in_the_code():
    found = (ROOT / "solver").rglob("*.js")
    scripts = "".join(script.read_text("utf-8") for script in found if script.name != "i18n.js")
    # Babel's reader of JavaScript loses its way after a regular expression.
    in_scripts = re.findall(r'(?<![\w.])_\(\s*"([^"]+)"', scripts)
    assert len(in_scripts) == len(re.findall(r"(?<![\w.])_\(", scripts))
    in_python = (first(found[2]) for found in extract.extract_from_dir(ROOT / "solver"))
    return {*in_python, *in_scripts}


def catalogues():
    for source in sources():
        with open(source, "rb") as file:
            yield from ((source, entry) for entry in pofile.read_po(file, locale="fr") if entry.id)


def placeholders(texts):
    texts = [texts] if isinstance(texts, str) else texts
    return {name for text in texts for _, name, _, _ in string.Formatter().parse(text) if name}


def test_every_message_is_translated():
    assert (
        in_the_code() - {first(entry.id) for _, entry in catalogues() if first(entry.string)}
        == set()
    )


def test_no_translation_is_left_over():
    ours = {first(entry.id) for source, entry in catalogues() if not source.endswith("click.po")}
    assert ours - in_the_code() == set()


def test_translations_keep_their_placeholders():
    ours = [entry for source, entry in catalogues() if not source.endswith("click.po")]
    changed = [e.id for e in ours if placeholders(e.id) != placeholders(e.string)]
    assert changed == []


def test_the_areas_agree_on_shared_messages():
    translations = defaultdict(set)
    for _, entry in catalogues():
        translations[entry.id].add(entry.string)
    assert {message: all_ for message, all_ in translations.items() if len(all_) > 1} == {}


def test_french_punctuation_is_never_folded_away_from_its_word():
    texts = [[e.string] if isinstance(e.string, str) else e.string for _, e in catalogues()]
    assert [text for forms in texts for text in forms if re.search(r"\S [:;?!»]|« ", text)] == []
