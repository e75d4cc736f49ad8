"""Sites under one origin: each has its own storage, and starts from what they once shared."""

import json
from urllib.parse import urljoin

import pytest

from tests.released.test_stored import opened_with, sample
from tests.web.player import Player
from tests.web.site.hosting import OTHER_PATH
from tests.web.test_page_keeping import games_of

pytestmark = pytest.mark.site

JARNAC = "lettrier.2.game.1798190663431-6zjs"


def test_two_sites_each_inherit_the_shared_storage_and_then_part(player):
    opened_with(player, "browser-2.json")
    player.visit("jarnac")
    player.tap("Redo")
    player.sees("Paul draws", "#dock")
    player.visit("check=glorb")
    player.tap("Forget our house rule")
    player.visit("settings")
    player.tap("Light")

    other = Player(player.page, urljoin(player.url, OTHER_PATH))
    other.visit("settings")
    stored = [other.stored(name) for name in ("theme", "family", "house")]
    assert stored == ["dark", False, {"GLORB": True}]
    shared = json.loads(sample("browser-2.json"))
    assert games_of(other) == [json.loads(shared[key]) for key in shared if ".game." in key][::-1]
    player.visit("settings")
    assert (player.stored("theme"), player.stored("house")) == ("light", {})


def test_a_move_made_in_an_older_tab_is_merged_once(player):
    opened_with(player, "browser-2.json")
    game = json.loads(json.loads(sample("browser-2.json"))[JARNAC])
    game |= {"record": game["record"] + "1 pass\n", "undone": [], "at": game["at"] + 1}
    player.page.evaluate("([key, text]) => localStorage[key] = text", [JARNAC, json.dumps(game)])
    player.reload()
    player.visit("jarnac")
    player.sees("Paul draws", "#dock")
    player.tap("Undo")
    player.reload()
    assert "pass" not in games_of(player)[0]["record"]
    assert len(games_of(player)) == 2
