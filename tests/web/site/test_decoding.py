"""The site opens a file in any usual encoding, with a decoder that it loads only then."""

import json
from base64 import b64encode

import pytest

from solver.web.routes import reply
from tests.web.site.asking import timed


@pytest.mark.site
def test_it_opens_what_the_server_opens(player, compiled):
    record = "# lettrier loveletter 1\r\nplayers me Léa Chlœ\r\n"
    player.visit("settings")
    for encoding in ("cp1252", "latin9", "utf-16", "utf-32", "utf-8-sig", "mac-roman"):
        fields = {"file": b64encode(record.encode(encoding)).decode()}
        expected, status = reply("loveletter/follow", compiled, {}, fields)
        assert status == (400 if encoding == "mac-roman" else 200)
        assert json.loads(timed(player.page, "loveletter/follow", **fields)[0]) == expected
