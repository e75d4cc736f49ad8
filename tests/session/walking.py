"""What must hold of every game on the session, checked along a seeded walk through its actions."""

import gettext
import json
from contextlib import contextmanager, suppress
from random import Random
from string import ascii_uppercase
from unittest.mock import patch

import pytest

from solver import InputError, i18n
from solver.audience import audience
from solver.session.session import Session

NONSENSE = ("§", "undo x", "/nothing", "x" * 2000)


class _Untranslated(gettext.NullTranslations):
    """What the catalogue falls back on."""

    def gettext(self, message):
        assert not message, f"not in the French catalogue: {message!r}"
        return message

    def ngettext(self, singular, _plural, _count):
        return self.gettext(singular)


@contextmanager
def in_french(*, is_page):
    """Any message that the catalogue lacks fails the test."""
    fallback = patch.object(i18n._catalogue("fr"), "_fallback", _Untranslated())
    with fallback, i18n.language("fr"), audience(is_page=is_page):
        yield


def walk(game: Session, complete, seed, steps=60):
    """`complete(game, action, chance)` gives what must follow a line, or None to skip that action.

    The walk is in French, and with an odd seed it is worded for the page. A twin follows it in
    English. Returns the ids of the actions that were sent.
    """
    chance, sent = Random(seed), set()
    twin, lines = game, [""]
    for _step in range(steps):
        for line in lines:
            twin = twin.send(line)
            in_english = _lines(twin)
            with in_french(is_page=seed % 2 == 1):
                game = played_on(game.send(line))
                assert _lines(game) == in_english, "lines depend on the language"
        with in_french(is_page=seed % 2 == 1):
            onward = _ways_onward(game, complete, chance, sent)
        if not onward:
            break
        lines = chance.choice(onward)
    return sent


def played_on(game):
    """The page asks for the automatic moves one at a time."""
    while game.notation.is_automatic(game.state):
        game = game.send("")
    return game


def _lines(game):
    """All that a program sends back."""
    offered = [(action.id, action.line) for action in game.actions]
    return game.record, offered, [choice.line for choice in game.choices]


def _ways_onward(game, complete, chance, sent):
    """Tries every action. Returns the lines of those that add a move, with their answers."""
    before = json.dumps(game.as_json())
    onward = []
    for action in game.actions:
        assert action.about.kind, action
        rest = complete(game, action, chance) if action.needs else ""
        if rest is None:
            continue
        answer, lines = _settled(game, f"{action.line} {rest}".rstrip(), chance)
        sent.add(action.id)
        if len(answer.replayed.moves) > len(game.replayed.moves):
            onward.append(lines)
        if rest:
            _check_slip(game, f"{action.line} {_mistyped(rest, Random(rest))}")
    for line in NONSENSE:
        with pytest.raises(InputError):
            game.send(line)
    assert json.dumps(game.as_json()) == before
    reread = game.notation.resumed(game.notation.read(game.record), {})
    assert reread.states == game.replayed.states
    if "undo" in {action.id for action in game.actions}:
        _check_undo(game, chance.randint(1, 3))
    return onward


def _check_undo(game, times):
    undone = game.send(f"undo {times}")
    reopened = game.at(game.notation.read(undone.record), undone=undone.undone)
    back = min(times, len(game.replayed.decisions()))
    assert undone.record != game.record
    assert reopened.send(f"redo {back}").record == game.record


def _settled(game, line, chance):
    """The game after a line, and the lines that led there. Every choice is accepted, too."""
    game, lines = game.send(line), [line]
    while game.question:
        assert has_an_answer(game), ("no answer", game.record, lines)
        answers = [(game.send(choice.line), choice.line) for choice in game.choices]
        game, line = chance.choice(answers)
        lines.append(line)
    return game, lines


def _mistyped(text, chance):
    at = chance.randrange(len(text))
    return text[:at] + chance.choice(ascii_uppercase) + text[at + 1 :]


def _check_slip(game, line):
    """A slip may be refused, but not after a question."""
    with suppress(InputError):
        answer = game.send(line)
        assert not answer.question or has_an_answer(answer), ("no answer", game.record, line)


def has_an_answer(game):
    """Whether a choice that does not decline is accepted, with any question that follows it."""
    for choice in game.choices:
        with suppress(InputError):
            answer = None if choice.declines else game.send(choice.line)
            if answer and (not answer.question or has_an_answer(answer)):
                return True
    return False
