"""A real server and a real browser. Everything stays on loopback."""

import http.client
import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest

from tests.web.site.hosting import Host

PHONE = {"viewport": {"width": 320, "height": 568}, "is_mobile": True, "has_touch": True}


class Built(NamedTuple):
    folder: Path
    json: dict


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Server:
    def __init__(self, process, url):
        self.process, self.url = process, url
        self.port, self.prefix = urlsplit(url).port, urlsplit(url).path

    def request(self, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        reply = Reply(response.status, response.headers, response.read())
        connection.close()
        return reply

    def ask(self, route, **fields):
        path = f"{self.prefix}api/{route}"
        return self.request(path, json.dumps(fields), Content_Type="application/json")


@contextmanager
def serving(command_line, *options):
    command = [*command_line, "serve", "--port", "0", "--json", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield Server(process, json.loads(process.stdout.readline())["url"])
        finally:
            process.kill()


@pytest.fixture(scope="session")
def server(command_line):
    with serving(command_line) as running:
        yield running


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def installed(*names):
    return next(filter(None, map(shutil.which, names)), None) or lacking(names[0])


def launch_options():
    no_names = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    program = installed("chromium", "chromium-browser", "google-chrome")
    return {"executable_path": program, "args": [no_names]}


@pytest.fixture(scope="package")
def browser():
    options = launch_options()
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**options)


@pytest.fixture(scope="session")
def site(command_line, tmp_path_factory):
    """A folder that `lettrier site` has written, and what it printed."""
    installed("npm")
    folder = tmp_path_factory.mktemp("site")
    done = subprocess.run([*command_line, "site", folder, "--json"], capture_output=True, text=True)
    if done.stderr.startswith("Error: npm could not fetch"):
        lacking("Pyodide, which npm could not fetch,")
    assert (done.returncode, done.stderr) == (0, "")
    return Built(folder, json.loads(done.stdout))


@pytest.fixture(scope="session")
def url(request):
    """Where the page is: on the server, or with --site on a plain file server."""
    if request.config.getoption("--site"):
        with Host(request.getfixturevalue("site").folder) as host:
            yield host.url
    else:
        yield request.getfixturevalue("server").url


@pytest.fixture
def player(browser, url):
    """On a small phone. A script error, a breach of policy or a request to another host fails."""
    from tests.web.player import Player

    context = browser.new_context(locale="en-GB", **PHONE)
    context.set_default_timeout(60_000)
    faults = []
    context.on("weberror", lambda thrown: faults.append(thrown.error.stack))
    context.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    context.on("request", lambda asked: "://127.0.0.1:" in asked.url or faults.append(asked.url))
    yield Player(context.new_page(), url)
    context.close()
    assert faults == []
