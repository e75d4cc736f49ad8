"""What every request must pass, and the headers that every answer carries."""

import secrets
from collections.abc import Collection

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),  # the address holds the key
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cache-control", b"no-cache"),
]
# Whoever is refused has not said which language he reads.
_REFUSAL = (
    "Ouvrez l’adresse affichée par « lettrier serve ».\n"
    "Open the address that “lettrier serve” shows.\n"
)


class Guard:
    """Lets through what is addressed to one of `hosts` and, if there is a key, lies under /KEY/.

    Checking Host stops a web site from reaching the server by pointing its own name at it.
    """

    def __init__(self, app: ASGIApp, hosts: Collection[str], key: str | None) -> None:
        self._app = app
        self._hosts = hosts
        self._key = key

    def _admits(self, scope: Scope) -> bool:
        name, _colon, port = Headers(scope=scope).get("host", "").lower().partition(":")
        if name not in self._hosts or not (port or "0").isdecimal():
            return False
        first = (scope["path"] + "/").split("/")[1].encode(errors="replace")
        return self._key is None or secrets.compare_digest(first, self._key.encode())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        if scope["type"] == "http":
            app = self._app if self._admits(scope) else PlainTextResponse(_REFUSAL, 403)
            await app(scope, receive, send_with_headers)
