import base64
import json
import shlex
import sys
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.errors import LettrierError
from solver.kernels.engine import Engine, time_limit
from solver.web.asking import Question
from solver.web.routes import ROUTES, function_of
from tests.conftest import ROOT
from tests.web.conftest import serving

POSITION = {"board": "CARIES SORBETS", "reserve": "SN"}


@pytest.mark.parametrize(
    ("command", "route", "fields"),
    [
        ("check brossent", "check", {"word": "brossent"}),
        ("jarnac steal -r SN CARIES SORBETS", "jarnac/steal", POSITION),
        (
            "jarnac steal -r SN CARIES SORBETS --hint where",
            "jarnac/steal",
            {**POSITION, "hint": "where"},
        ),
        (
            "letterjam clue --players A,R,T --neutral ES --rank players",
            "letterjam/clue",
            {"players": "A,R,T", "neutral": "ES"},
        ),
        ("letterjam guess M?IS*N", "letterjam/guess", {"clues": "M?IS*N"}),
        ("letterjam word A I M E/O R", "letterjam/word", {"cards": "A I M E/O R"}),
        (
            "jackmot place --row 'MA IS' --hand ON",
            "jackmot/place",
            {"table": "MA IS", "hand": "ON"},
        ),
    ],
)
def test_routes_give_the_command_lines_json(server, lettrier, command, route, fields):
    assert (
        server.ask(route, **fields).body.decode()
        == lettrier(*shlex.split(command), "--json").out.strip()
    )


def test_errors_are_in_the_language_asked_for(server):
    reply = server.ask("check?lang=fr", word="b4d")
    assert (reply.status, "n’est pas une lettre" in reply.json["error"]) == (400, True)


def test_the_page_is_told_of_a_misspelt_command(server):
    record = server.ask("jarnac/follow", line="aceert").json["record"]
    record = server.ask("jarnac/follow", record=record, line="are").json["record"]
    reply = server.ask("jarnac/follow", record=record, line="anulle", page=True)
    assert reply.json["error"].endswith(". Did you mean “annule”?")


@pytest.mark.parametrize(
    ("body", "kind", "status"),
    [
        ("{", "application/json", 400),
        ("[" * 50_000, "application/json", 400),
        ('["word"]', "application/json", 400),
        ('{"word": 3}', "application/json", 400),
        ('{"word": "mot"}', "text/plain", 400),
        (json.dumps({"word": "a" * 130_000}), "application/json", 413),
    ],
    ids=["cut", "deep", "list", "number", "form", "large"],
)
def test_bad_requests(server, body, kind, status):
    reply = server.request("/api/check", body, Content_Type=kind)
    assert (reply.status, list(reply.json)) == (status, ["error"])


def test_no_request_names_a_file(server, tmp_path):
    (secret := tmp_path / "secret.txt").write_text("GLORB\n")
    assert not server.ask("check", word="glorb", lexicon=str(secret)).json["words"][0]["valid"]
    assert server.ask("letterjam/clue", players="A", deck=str(secret)).status == 400
    assert b"GLORB" not in server.ask("jackmot/show", table=str(secret)).body
    assert server.request("/../app.py").status == server.request("/%2e%2e/app.py").status == 404
    assert server.ask("dict/allow", words="glorb").status == 404


def test_host_is_checked(server):
    assert server.request("/", Host=f"localhost:{server.port}").status == 200
    for host in ("example.invalid", "127.0.0.1.example.invalid", "localhost:1@example.invalid", ""):
        assert server.request("/", Host=host).status == 403


def test_every_answer_has_the_policy(server):
    for reply in (server.request("/"), server.request("/gone"), server.ask("check", word="mot")):
        assert reply.headers["content-security-policy"].startswith(
            "default-src 'none'; script-src 'self';"
        )


def test_on_the_network_nothing_answers_without_the_key(command_line):
    options = "--lan", "--address", "127.0.0.1", "--engine", "interpreted"
    with serving(command_line, *options) as room:
        assert len(room.prefix) > 16
        assert room.request(room.prefix).status == room.ask("check", word="mot").status == 200
        for path in ("/", "/main.js", "/api/start", room.prefix[:-2] + "/", "/%C3%A9/"):
            assert room.request(path).status == 403
        assert room.request(room.prefix, Host="example.invalid").status == 403


def test_the_qr_code_holds_the_address():
    import segno

    from solver.terminal.serve import _qr_code

    url = "http://127.0.0.1:8765/key/"
    lines = _qr_code(url)
    dark = [[int(c in half) for c in line] for line in lines for half in ("▄ ", "▀ ")]
    expected = [list(row) for row in segno.make_qr(url, error="l").matrix_iter(border=2)]
    assert dark[: len(expected)] == expected


def test_bad_ways_to_start(server, lettrier):
    assert lettrier("serve", "--port", server.port).refuses("in use")
    assert lettrier("serve", "--address", "127.0.0.1").refuses("--lan")
    assert lettrier("serve", "--port", "0", "--lan", "--address", "kitchen").refuses("kitchen")


def test_work_has_a_time_limit(compiled):
    with time_limit(-1), pytest.raises(LettrierError, match="too long"):
        compiled.words("maison")


def test_waiting_for_a_twin_is_not_counted(monkeypatch):
    def kernel():
        return "answered"

    clock = iter([0, 1, 60, 61, 70])  # compiling takes a minute
    monkeypatch.setattr("solver.kernels.machine_code.can_compile", lambda: False)
    monkeypatch.setattr("solver.kernels.engine.time", SimpleNamespace(monotonic=clock.__next__))
    with time_limit(5):
        assert [Engine("compiled").pick(kernel)() for _call in range(2)] == ["answered"] * 2
        with pytest.raises(LettrierError, match="too long"):
            Engine("compiled").pick(kernel)


def test_a_record_saved_on_windows_is_resumed(server):
    record = server.ask("jarnac/table", first="Léa", line="aceert are").json["record"]
    file = base64.b64encode(record.replace("\n", "\r\n").encode("utf-16")).decode()
    assert server.ask("jarnac/table", file=file).json["record"] == record


def test_a_table_is_copied_card_by_card(server):
    def edit(text, column, face, colour="white"):
        return server.ask(
            "jackmot/edit", table=text, row=1, column=column, face=face, colour=colour
        ).json["text"]

    def rows(text):
        return [
            (r["letters"], r["owner"])
            for r in server.ask("jackmot/show", table=text).json["table"]["rows"]
        ]

    text = edit(edit(edit(edit("", 1, "IS"), 0, "MA"), 3, "ON"), 4, "S", "black")
    assert rows(text) == [("MAISONS", "black")]
    assert rows(edit(text, 1, "RA")) == [("RAISONS", "black")]
    assert rows(edit(text, 4, "")) == [("MAISON", None)]


TEXTS = (
    "word after board reserve thief_board hint record line first level players neutral bonus rank "
    "needs knows deck clues seen cards table hand face colour mode spelling file rules"
)
SAMPLES = [
    "",
    "A",
    "RAT",
    "A,R,T",
    "m?is*n",
    "MA IS\n- ON",
    "where",
    "expert",
    "black",
    "part",
    "aceert are",
    "\ud800",
    "\0",
    "-",
    "?",
    "é=1",
    "9" * 30,
]


@settings(max_examples=600)
@given(
    route=st.sampled_from(sorted(ROUTES)),
    texts=st.fixed_dictionaries(
        {}, optional=dict.fromkeys(TEXTS.split(), st.sampled_from(SAMPLES))
    ),
    numbers=st.dictionaries(
        st.sampled_from(["row", "column", "limit", "max_length", "free_lines", "seed"]),
        st.sampled_from([-1, 0, 1, 2, 10**30]),
    ),
    kept=st.randoms(use_true_random=False),
)
def test_any_fields_give_an_answer_or_a_refusal(compiled, route, texts, numbers, kept):
    usual = {
        "word": "mot",
        **POSITION,
        "players": "A",
        "clues": "?T",
        "cards": "R A T",
        "table": "MA IS",
        "hand": "ON",
        "face": "ON",
    }
    fields = usual | dict(kept.sample(sorted(texts.items()), min(2, len(texts)))) | numbers
    try:
        outcome = json.dumps(
            function_of(route)(Question(compiled, {}, {**fields, "explain": True}))
        )
    except LettrierError as error:
        outcome = str(error)
    assert outcome.isprintable()


def test_the_server_answers_while_it_compiles(compiled):
    never_warm = (
        f"import sys, threading; sys.path.insert(0, {str(ROOT)!r}); from solver.web import server;"
        "server.warm = lambda lexicon: threading.Event().wait();"
        "from solver.__main__ import main; main()"
    )
    with serving([sys.executable, "-c", never_warm]) as busy:
        assert b"BROSSENT" in busy.ask("jarnac/steal", board="sorbets", reserve="n").body
