"""A phone that has opened the link once, and then has no network."""

import io
import json
import shlex
import threading

import pytest

from solver.web.routes import ROUTES, reply
from tests.released.scenarios import FIELDS, REQUESTS
from tests.web.player import Player, expect
from tests.web.site.asking import READY, USUAL, timed
from tests.web.test_other_browsers import GAME, firefox, webkit

GAMES = [
    ("jarnac train --seed 7", {"seed": 7}),  # first, or it would train on the games below
    ("jarnac follow --do 'aceert are s . ???'", {"line": "aceert are s . ???"}),
    ("jarnac play --level 5 --seed 7 --second", {"level": "5", "seed": 7, "second": True}),
    ("letterjam follow -p Léa,Paul --do artes", {"players": "Léa,Paul", "line": "artes"}),
    ("jackmot follow --first MA --hand 'IS ON'", {"first": "MA", "hand": "IS ON"}),
    (
        "loveletter follow --do 'players me Léa Paul; hand 1; me draws 5'",
        {"line": "players me Léa Paul; hand 1; me draws 5"},
    ),
]


def answer(player, route, **fields):
    return json.loads(timed(player.page, route, **fields)[0])


def installed(player, address=""):
    player.visit(address)
    player.page.wait_for_selector(READY, timeout=120_000)


def reopened(player):
    """As when the app is closed, and opened from its icon."""
    other = Player(player.page.context.new_page(), player.url)
    player.page.close()
    other.page.goto(other.url)
    other.wait()
    return other


def command_for(route, fields, folder):
    if route == "check":
        return ["check", fields["word"]]
    if route == "jarnac/steal":
        return ["jarnac", "steal", "--reserve", fields["reserve"], *fields["board"].split()]
    if route == "letterjam/clue":
        fields = {"rank": "players"} | fields  # the route's default, and not the command's
    if route == "jackmot/place":
        (table := folder / "table.txt").write_text(fields["table"], "utf-8")
        fields = fields | {"table": table}
    return [*route.split("/"), *(f"--{name}={value}" for name, value in fields.items())]


@pytest.mark.site
def test_offline_it_answers_as_the_command_line(
    player, host, compiled, lettrier, tmp_path, monkeypatch
):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    installed(player, "settings")
    assert not [path for path, _size in host.sent if path.startswith("definitions/")]
    player.switch("Keep all definitions")
    player.sees("They are all on this phone")
    player.start("jarnac")
    player.spell("CARIES")
    host.stop()

    player = reopened(player)
    expect(player.word("ACEIRS").or_(player.word("CARIES"))).to_be_visible()
    player.page.wait_for_selector(READY)
    for route, questions in USUAL.items():
        for fields in questions(compiled, 4):
            expected = lettrier(*command_for(route, fields, tmp_path), "--json").json
            assert answer(player, route, **fields) == expected
    for command, fields in GAMES:
        expected = lettrier(*shlex.split(command), "--json").json
        found = answer(player, "/".join(command.split()[:2]), **fields)
        assert found == expected, command


@pytest.mark.site
def test_every_route_answers_as_the_server(player, compiled):
    """This also shows that no module which a game imports was left out."""
    private = ("saved/route", {"record": "# lettrier jarnac 1"})
    asked = [*REQUESTS, private, *((route, base | more) for route, base, more in FIELDS)]
    asked = [(route, fields) for route, fields in asked if fields.get("spelling") != "part"]
    # A phone reads a picture by itself, and not from that route's fields: see test_camera.py.
    assert {route for route, _fields in asked} == set(ROUTES) - {"photo/read"}
    player.visit("jackmot/new")
    player.lacks("Part of a word")
    for route, fields in asked:
        fields = fields | {"explain": True}
        expected = json.loads(json.dumps(reply(route, compiled, {}, fields)[0]))
        assert answer(player, route, **fields) == expected, (route, fields)


@pytest.mark.site
def test_becoming_ready_replaces_no_switch(player):
    player.page.add_init_script(
        """new MutationObserver(() => {
            window.first ??= document.querySelector('[name="Keep all definitions"]');
        }).observe(document, {childList: true, subtree: true})"""
    )
    player.visit("settings")
    player.page.wait_for_selector(READY, timeout=120_000)
    player.sees("works offline")
    assert player.page.evaluate("first.isConnected")


@pytest.mark.site
def test_definitions_are_deleted_only_when_confirmed_and_licences_stay(player, host):
    installed(player, "settings")
    player.switch("Keep all definitions")
    player.sees("They are all on this phone")
    host.stop()
    player.switch("Keep all definitions")
    player.tap("Keep them")
    expect(player.page.get_by_role("checkbox", name="Keep all definitions")).to_be_checked()
    player.sees("They are all on this phone")
    player.switch("Keep all definitions")
    player.tap("Delete")
    player.sees("each needs the network")
    with player.page.expect_popup() as opened:
        player.tap("Sources and licences")
    expect(opened.value.locator("body")).to_contain_text("For Zstandard software")


@pytest.mark.site
def test_the_screen_does_not_wait_for_python(player):
    player.start("jarnac")
    player.type("caries caries s")
    player.page.context.add_init_script("Worker.prototype.postMessage = () => {}")
    expect(reopened(player).word("CARIES")).to_be_visible()


@pytest.mark.site
def test_a_definition_comes_on_demand_and_a_verdict_needs_none(player, host):
    installed(player, "check=brossent")
    player.sees("avec une brosse")
    assert 0 < sum(size for path, size in host.sent if path.startswith("definitions/")) < 300_000
    host.stop()
    player.reload()
    player.sees("avec une brosse")
    player.visit("check=maison")
    player.sees("Valid", ".verdict")
    player.sees("This definition needs the network")
    assert not player.can("Read it on the Wiktionnaire")
    host.start()
    player.sees("Bâtiment servant de logis")
    player.lacks("needs the network")


@pytest.mark.site
def test_a_definition_that_comes_late_is_shown(player, host):
    installed(player, "dictionary")
    may_come = threading.Event()

    def held_back(path, content):
        if path.startswith("definitions/"):
            may_come.wait()
        return content

    host.alter = held_back
    try:
        player.visit("check=brossent")
        player.sees("Valid", ".verdict")
    finally:
        may_come.set()
    player.sees("avec une brosse")


@pytest.mark.site
def test_a_heavy_search_says_that_it_was_cut_short_and_the_screen_lives(player):
    player.visit()
    board, reserve = "DORS FAN DUE MIRA TORD LIS DAIM", "QAOSDNIBMUJYGFEXLTCR"
    answer(player, "jarnac/steal", board=board, reserve="S")
    player.page.evaluate("window.beats = 0; setInterval(() => beats++, 50)")
    # In known words it is one search. Among all words it is three, near a phone's time limit.
    fields = {"board": board, "reserve": reserve, "vocabulary": "known", "explain": True}
    text, taken = timed(player.page, "jarnac/steal", **fields)
    assert json.loads(text)["coup"]["exact"] is False
    assert "a better one may exist" in text
    assert player.page.evaluate("beats") > taken / 500
    cards = {"cards": "? ? ? ? ? ? ?", "bonus": "ESTRAN", "joker": True}
    assert "error" in answer(player, "letterjam/word", **cards)
    assert answer(player, "check", word="mot")["words"][0]["valid"]


@pytest.mark.site
@pytest.mark.parametrize("launch", [webkit, firefox])
def test_other_browsers_play_offline(launch, host, tmp_path):
    wait = f"setInterval(() => document.querySelector('{READY}') && arguments[0](1), 100)"
    with launch(tmp_path) as (visit, run):
        visit(host.url)
        run(wait)
        host.stop()
        visit(f"{host.url}?again")
        assert run(GAME)[1:] == [True, "✓ Valid"]
