"""The keys and types of every command's and route's JSON, and the fields that routes read."""

import io
import json
import re
import shlex
from pathlib import Path

import pytest

from tests.photo.support import photograph
from tests.released.pinning import PINS, hold, hold_types
from tests.released.scenarios import COMMANDS, FIELDS, FILES, GAMES, REQUESTS
from tests.test_docs import commands

KINDS = {type(None): "null", dict: "object"}
# Their keys are data: cards, players or tokens.
MAPS = re.compile(r"(^|\.)(cards|chances|views|tokens|tiles_left|unseen|opponent)$")
WITH_JSON = [
    path.removeprefix("lettrier ")
    for path, command in commands()
    if any("--json" in option.opts for option in command.params)
]


def flattened(value, path=""):
    if path:
        yield path, KINDS.get(type(value), type(value).__name__)
    if isinstance(value, list):
        for item in value:
            yield from flattened(item, f"{path}[]")
    elif isinstance(value, dict) and path != "said":  # whose shape is private
        for key, item in value.items():
            yield from flattened(item, f"{path}.{'*' if MAPS.search(path) else key}".lstrip("."))


def typed(source, answer):
    return {(f"{source}: {path}", kind) for path, kind in flattened(answer)}


def name_of(line):
    return next(name for name in WITH_JSON if f"{line} ".startswith(f"{name} "))


def test_every_command_has_a_scenario():
    # `serve` never returns: the server's fixture reads the `url` that it prints.
    # `site` needs npm: tests/web/site/test_build.py holds its pin.
    assert {"serve", "site", *map(name_of, COMMANDS)} == set(WITH_JSON)


def test_every_documented_route_and_field_has_a_scenario(documented_routes):
    assert {route for route, _, _ in FIELDS} == set(documented_routes)
    for route, text in documented_routes.items():
        named = set(re.findall(r"`(\w+)`", text.partition(". It returns")[0]))
        assert named <= {name for at, _, fields in FIELDS if at == route for name in fields}


def test_the_json_of_commands(lettrier, tmp_path, monkeypatch, server):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    Path("table.jpg").write_bytes(photograph())
    found, refused = typed("serve", {"url": server.url}), []
    for line in COMMANDS:
        outcome = lettrier(*shlex.split(line), "--json")
        if outcome.status > 1:
            refused.append(f"{line}: {outcome.err}")
        else:
            found |= typed(name_of(line), outcome.json)
    assert not refused, "".join(refused)
    habits = {"lang": "en", "lexicon": "fr", "engine": "auto", "rules": "any", "vocabulary": "all"}
    for key, value in habits.items():
        monkeypatch.setenv(f"LETTRIER_{key.upper()}", value)
    found |= typed("config", lettrier("config", "--json").json)
    hold_types(PINS / "command_json.txt", found)


@pytest.fixture(scope="module")
def trials(server):
    """For each field: its route, name and value, and the replies without and with it."""
    return [
        (route, name, value, before, server.ask(route, **{**request, name: value}))
        for route, request, fields in FIELDS
        for before in [server.ask(route, **request)]
        for name, value in fields.items()
    ]


def test_the_json_of_routes(server, trials):
    replies = [(route, reply) for route, _, _, *both in trials for reply in both]
    for route, request in REQUESTS:
        replies.append((route, reply := server.ask(route, **request)))
        assert reply.status == 200, (route, request, reply.json)
    for lines in GAMES:
        record = ""
        for line in lines:
            replies.append(
                ("jarnac/table", reply := server.ask("jarnac/table", record=record, line=line))
            )
            record = reply.json["record"]
    found = set()
    for route, reply in replies:
        if reply.status == 200:
            found |= typed(route, reply.json)
    for route in {route for route, _ in replies}:
        reply = server.request(f"{server.prefix}api/{route}", "[]", Content_Type="application/json")
        found |= typed(f"{route} {reply.status}", reply.json)
    hold_types(PINS / "route_json.txt", found)


def test_the_fields_of_routes(server, trials):
    heeded = {
        (route, name, type(value).__name__)
        for route, name, value, before, after in trials
        if after.status == 200 and after.json != before.json
    }
    assert {(route, name) for route, name, *_ in trials} - {fact[:2] for fact in heeded} == set()
    facts = {f"{route}: {name} {kind} changes the answer" for route, name, kind in heeded}
    for route, request, fields in FIELDS:
        for name, value in fields.items():
            reply = server.ask(route, **{**request, name: {"wrong": value}})
            if reply.status == 400 and name in reply.json["error"]:
                facts.add(f"{route}: {name} of the wrong kind is refused by name")
    hold(PINS / "route_fields.txt", facts)


def test_the_query_chooses_the_language(server):
    path, body = f"{server.prefix}api/check?lang=", json.dumps({"word": "zut", "explain": True})
    french, english = (
        server.request(path + code, body, Content_Type="application/json").json
        for code in ("fr", "en")
    )
    assert french.pop("said") != english.pop("said")
    assert french == english
