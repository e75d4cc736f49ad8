"""A real server and a real browser. Everything stays on loopback."""

import http.client
import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest

PHONE = {"viewport": {"width": 375, "height": 720}, "is_mobile": True, "has_touch": True}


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


@pytest.fixture(scope="package")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        no_names = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=program, args=[no_names])


@pytest.fixture
def page(browser, server):
    """The page on a phone. A script error, a breach of policy or a sideways scroll fails."""
    context = browser.new_context(locale="en-GB", **PHONE)
    page = context.new_page()
    page.set_default_timeout(20_000)
    faults = []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    page.on("request", lambda asked: "://127.0.0.1:" in asked.url or faults.append(asked.url))
    page.goto(server.url)
    yield page
    width = page.evaluate("document.documentElement.scrollWidth")
    context.close()
    assert (faults, width) == ([], PHONE["viewport"]["width"])
