"""In French, the help and the notes on settings leave no English but the commands and options."""

import re

import click
import pytest

from solver.i18n import language
from solver.settings import choice_name, choice_named
from solver.terminal.placeholders import PLACEHOLDERS, translated_parameter
from solver.terminal.root import root

SAME_IN_FRENCH = {"N", "FACE", "FACES", "IP", "PHOTO"}


def commands(group=root):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        yield command
        if isinstance(command, click.Group):
            yield from commands(command)


def parameters():
    for command in commands():
        for parameter in command.params:
            if not getattr(parameter, "is_flag", False):
                yield parameter, click.Context(command)


def test_every_placeholder_is_translated():
    shown = " ".join(parameter.make_metavar(context) for parameter, context in parameters())
    assert set(re.findall("[A-Z]+", shown)) - SAME_IN_FRENCH == {*PLACEHOLDERS} - {
        "ARGS",
        "COMMAND",
    }


def test_no_help_names_a_placeholder_in_english():
    with language("fr"):
        helps = [command.get_help(click.Context(command)) for command in (root, *commands())]
    assert set(re.findall(r"\b[A-Z]+\b", " ".join(helps))) & set(PLACEHOLDERS) == set()


def test_a_choice_can_be_typed_as_it_is_shown():
    with language("fr"):
        for parameter, context in parameters():
            if parameter.make_metavar(context).islower():
                choices = re.findall(r"\w+", parameter.make_metavar(context))
                shown = re.findall(r"\w+", translated_parameter(parameter, context).metavar)
                assert [choice_named(name, choices) for name in shown] == choices
    assert choice_name("known") == "known"


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("words chat --vocabulary known", "(vocabulaire\xa0: connu)"),
        ("jackmot place --hand S --row MA --crossing une", "(croisement\xa0: une)"),
        ("config rules competition", "règles  compétition"),
        ("config famille non", "famille  non"),
        ("words chat --vocabulary rare", "«\xa0courant\xa0», «\xa0connu\xa0», «\xa0sûr\xa0»"),
        ("letterjam clue -p A R T", "Voyez «\xa0lettrier letterjam clue --help\xa0»."),
        ("words", "il manque «\xa0TIRAGE\xa0». Voyez «\xa0lettrier words --help\xa0»."),
        ("jarnac stel", "«\xa0stel\xa0» n’existe pas. Vouliez-vous dire «\xa0steal\xa0»"),
        ("words chat --vocabulary l'un", '"l\'un" ne convient pas\xa0; au choix\xa0: «\xa0courant'),
        ("jarnac review --help", "lettrier jarnac review partie.txt"),
        ("letterjam clue", "«\xa0--players A,M,O\xa0»"),
    ],
)
def test_values_are_shown_in_french(lettrier, line, shown):
    left = lettrier(*line.split(), "--lang", "fr")
    assert shown in left.out + left.err
