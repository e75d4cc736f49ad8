"""Every message has one French translation, with the same placeholders."""

import ast
import re
import string
from collections import defaultdict
from functools import cache

from babel.messages import pofile

from solver.locales.catalogue import sources
from tests.conftest import ROOT

TRANSLATORS = ("_", "N_", "ngettext")


def first(message):
    return message if isinstance(message, str) else message[0]


@cache
def given_to_translate():
    """From the syntax tree, since Babel does not look inside an f-string."""
    trees = (ast.parse(source.read_text("utf-8")) for source in (ROOT / "solver").rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    firsts = (call.args[0] for call in calls if getattr(call.func, "id", "") in TRANSLATORS)
    return [message for node in firsts for message in alternatives(node)]


def alternatives(node):
    if isinstance(node, ast.IfExp):
        return [*alternatives(node.body), *alternatives(node.orelse)]
    return [node]


@cache
def in_the_code():
    found = (ROOT / "solver").rglob("*.js")
    scripts = "".join(script.read_text("utf-8") for script in found if script.name != "i18n.js")
    # Babel's reader of JavaScript loses its way after a regular expression.
    in_scripts = re.findall(r'(?<![\w.])_\(\s*"([^"]+)"', scripts)
    assert len(in_scripts) == len(re.findall(r"(?<![\w.])_\(", scripts))
    in_python = (node.value for node in given_to_translate() if isinstance(node, ast.Constant))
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


def test_no_message_is_put_together_before_it_is_translated():
    """One that comes from a variable is checked by the walk over each game, in French."""
    built = [node for node in given_to_translate() if isinstance(node, ast.JoinedStr | ast.BinOp)]
    assert [ast.unparse(node) for node in built] == []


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
