"""What each command assumes when it is given no option, as its JSON reports it."""

import io
import shlex

from tests.released.pinning import PINS, hold
from tests.released.test_json import name_of

SETTINGS = """lexicon rules vocabulary family variants jarnacs deck rank colour mode crossing
    spelling edition"""
COMMANDS = [
    "check maison",
    "words chien",
    "match m_is_n",
    "jarnac moves -r S RAT",
    "jarnac steal -r S RAT",
    "jarnac advise -r S RAT",
    "jarnac follow --do show",
    "jarnac play --do show",
    "jarnac train --do show",
    "letterjam follow -p 2 --do show",
    "letterjam clue -p A,M",
    "letterjam guess ?ABLE",
    "letterjam word A I M E R",
    "letterjam deal --players 2 --seed 1",
    "jackmot follow --do show",
    "jackmot place --hand S --row 'MA IS ON'",
    "loveletter odds --hand garde,baron",
    "loveletter follow --log 'players me Léa Paul'",
]


def test_commands_keep_their_defaults(lettrier, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    facts = []
    for line in COMMANDS:
        answer = lettrier(*shlex.split(line), "--json").json
        reported = answer.keys() & set(SETTINGS.split())
        facts += [f"{name_of(line)}: {key} {answer[key]!r}" for key in reported]
    hold(PINS / "defaults.txt", facts)
