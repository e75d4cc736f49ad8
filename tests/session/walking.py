"""What must hold of every game on the session, checked along a seeded walk through its actions."""

import json
from random import Random

import pytest

from solver import InputError
from solver.session.session import Session

NONSENSE = ("§", "undo x", "/nothing", "x" * 2000)


def walk(game: Session, complete, seed, steps=60):
    """`complete(game, action, chance)` gives what must follow a line, or None to skip that action.

    Returns the ids of the actions that were sent.
    """
    chance, sent = Random(seed), set()
    game = game.send()
    for _step in range(steps):
        before = json.dumps(game.as_json())
        answers = []
        for action in game.actions:
            rest = complete(game, action, chance) if action.needs else ""
            if rest is not None:
                answers.append(_settled(game.send(f"{action.line} {rest}".rstrip()), chance))
                sent.add(action.id)
        for line in NONSENSE:
            with pytest.raises(InputError):
                game.send(line)
        assert json.dumps(game.as_json()) == before
        reread = game.notation.resumed(game.notation.read(game.record), {})
        assert reread.states == game.replayed.states
        if "undo" in {action.id for action in game.actions}:
            times = chance.randint(1, 3)
            undone = game.send(f"undo {times}")
            reopened = game.at(game.notation.read(undone.record), undone=undone.undone)
            back = min(times, len(game.replayed.decisions()))
            assert undone.record != game.record
            assert reopened.send(f"redo {back}").record == game.record
        onward = [a for a in answers if len(a.replayed.moves) > len(game.replayed.moves)]
        if not onward:
            break
        game = chance.choice(onward)
    return sent


def _settled(game, chance):
    """Every choice of a question is accepted, too."""
    while game.question:
        game = chance.choice([game.send(choice.line) for choice in game.choices])
    return game
