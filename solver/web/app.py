"""The routes, and the limits on what a request may send and cost."""

import json
import os
from collections.abc import Collection, Mapping
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from solver.i18n import LANGUAGES, _, current_language, language
from solver.kernels.engine import time_limit
from solver.lexicon.api import Lexicon
from solver.photo import LONGEST_SIDE
from solver.web.guard import Guard
from solver.web.routes import reply
from solver.web.start import start

MOST_BYTES = 128_000
MOST_BYTES_WITH_A_PICTURE = MOST_BYTES + LONGEST_SIDE**2 * 4 // 3  # its greys, in base 64
MOST_SECONDS = 5
MOST_AT_ONCE = 16
_PAGE = os.path.join(os.path.dirname(__file__), "page")


def _reply(content: Mapping[str, object], status: int = 200) -> Response:
    return Response(json.dumps(content), status, media_type="application/json")


def _refusal(message: str, status: int) -> Response:
    return _reply({"error": message}, status)


async def _body(request: Request) -> bytes | None:
    """The request's body; None if it is too long, whatever its headers claimed."""
    has_picture = request.path_params["route"] == "photo/read"
    most = MOST_BYTES_WITH_A_PICTURE if has_picture else MOST_BYTES
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            return None
    return body


class _Api:
    def __init__(self, lexicon: Lexicon, habits: Mapping[str, object]) -> None:
        self._lexicon = lexicon
        self._habits = habits
        self._language = current_language()
        self._running = 0

    def _language_of(self, request: Request) -> str:
        asked = request.query_params.get("lang")
        return asked if asked in LANGUAGES else self._language

    def _work(self, route: str, fields: dict[str, Any]) -> Response:
        with time_limit(MOST_SECONDS):
            return _reply(*reply(route, self._lexicon, self._habits, fields))

    async def answer(self, request: Request) -> Response:
        with language(self._language_of(request)):
            try:
                body = await _body(request)
                if body is None:
                    return _refusal(_("the request is too large"), 413)
                fields = json.loads(body)
            except (ValueError, RecursionError, ClientDisconnect):
                fields = None
            # Another site's page needs our permission to send this type, and never gets it.
            is_json = request.headers.get("content-type", "").startswith("application/json")
            if not is_json or not isinstance(fields, dict):
                return _refusal(_("a request is one JSON object, sent as application/json"), 400)
            if self._running >= MOST_AT_ONCE:
                return _refusal(_("the server is busy: try again in a moment"), 503)
            self._running += 1
            try:
                return await run_in_threadpool(self._work, request.path_params["route"], fields)
            finally:
                self._running -= 1

    async def start(self, request: Request) -> Response:
        with language(self._language_of(request)):
            return _reply(start(self._lexicon.name, self._habits))


def create_app(
    lexicon: Lexicon, habits: Mapping[str, object], hosts: Collection[str], key: str | None
) -> ASGIApp:
    api = _Api(lexicon, habits)
    routes = [
        Route("/api/start", api.start),
        Route("/api/{route:path}", api.answer, methods=["POST"]),
        Mount("/", StaticFiles(directory=_PAGE, html=True)),
    ]
    if key:
        routes = [Mount(f"/{key}", routes=routes)]
    return Guard(Starlette(routes=routes), hosts, key)
