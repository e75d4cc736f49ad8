import re

import pytest

from tests.conftest import ROOT
from tests.web.conftest import browser, player, server, url  # noqa: F401


@pytest.fixture(scope="package")
def documented_routes():
    """Each route of docs/reference/routes.md, with the text that names its fields."""
    page = (ROOT / "docs" / "reference" / "routes.md").read_text("utf-8")
    table = page.partition("| Route | Fields |")[2]
    routes = dict(re.findall(r"^\| `(\S+)` \| (.*) \|$", table.partition("\n\n")[0], re.MULTILINE))
    assert routes
    return routes
