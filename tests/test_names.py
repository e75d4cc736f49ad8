"""A name is any text, and in quotes it is one name on any line."""

import json
from random import Random

import pytest

from solver import InputError
from solver.names import is_quoted, quoted, read_name, split_outside_names, unquoted
from solver.session.comments import split_comment

AWKWARD = ["Anne (maman)", "J.P.", "L'ours", "Petit Prince", "2", "me", "a#b;c,d=e", '"x"', "\\"]


def some_names(seed):
    chance = Random(seed)
    texts = ("".join(chance.choices('aé2 "\\#,;=(🙂', k=chance.randint(1, 20))) for _ in range(4))
    return [read_name(text) for text in texts if text.strip()]


@pytest.mark.parametrize("name", AWKWARD)
def test_any_text_is_a_name(name):
    assert read_name(name) == name


def test_spaces_and_accents_are_made_regular():
    assert read_name("  Le\u0301a \t B ") == "Léa B"
    assert read_name("e\u0301" * 20) == "é" * 20


@pytest.mark.parametrize("text", ["", "  ", "x" * 21, "a\x1b[31m", "a\u202eb", "\0"])
def test_what_cannot_be_shown_is_refused(text):
    with pytest.raises(InputError, match="cannot be a name"):
        read_name(text)


def test_quoted_names_come_back_whole_from_a_line():
    for names in (AWKWARD, *map(some_names, range(300))):
        text, comment = split_comment(", ".join(map(quoted, names)) + ' # a "note"')
        tokens = split_outside_names(text, ",")
        assert all(map(is_quoted, tokens))
        assert ([unquoted(token) for token in tokens], comment) == (names, '# a "note"')


def test_the_page_quotes_as_the_engine_does():
    """It uses JSON's quotes."""
    for name in (name for seed in range(100) for name in some_names(seed)):
        assert quoted(name) == json.dumps(name, ensure_ascii=False)


@pytest.mark.parametrize("token", ["Léa", '"Léa', 'Léa"', '"a" "b"', 'a"b"'])
def test_a_token_that_is_not_in_quotes_stays_as_it_is(token):
    assert (is_quoted(token), unquoted(token)) == (False, token)


def test_a_quote_protects_nothing_in_a_first_version():
    assert split_comment('"a#b"', has_quotes=False) == ('"a', '#b"')
