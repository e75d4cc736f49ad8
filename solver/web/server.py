"""Opens the ports, warms the kernels, and serves until Ctrl-C."""

import errno
import gc
import ipaddress
import mimetypes
import secrets
import socket
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from typing import Any

import ifaddr
import uvicorn

from solver.errors import InputError, LettrierError, excerpt
from solver.i18n import _
from solver.lexicon.api import Lexicon, corpus_of
from solver.web.app import create_app
from solver.web.asking import Question
from solver.web.routes import ANSWERS

LOOPBACK = "127.0.0.1"
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg")

# Between them, these reach every kernel.
_WARM_UP: list[tuple[str, dict[str, Any]]] = [
    ("check", {"word": "maisom"}),
    ("check", {"word": "maison"}),
    ("jarnac/steal", {"board": "caries sorbets", "reserve": "sn"}),
    ("jarnac/table", {"level": "expert", "line": "/advise"}),
    ("letterjam/clue", {"players": "A,R,T", "neutral": "ES"}),
    ("letterjam/guess", {"clues": "m?is*n"}),
    ("letterjam/word", {"cards": "A I M E R"}),
    ("jackmot/place", {"table": "MA IS", "hand": "ON"}),
    ("jackmot/place", {"table": "MA IS", "hand": "ON", "spelling": "part"}),
    ("jackmot/place", {"table": "MA IS", "hand": "WW"}),
]


def room_address() -> str:
    """This computer's address on the local network. Nothing is sent to find it."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_in_a_room(ipaddress.IPv4Address(ip.ip))
    ]
    if not found:
        raise LettrierError(_("this computer is on no local network: name one with --address"))
    return min(found, key=lambda pair: (pair[0], not pair[1].startswith("192.168.")))[1]


def _is_in_a_room(address: ipaddress.IPv4Address) -> bool:
    return address.is_private and not address.is_loopback and not address.is_link_local


def _listen(address: str, port: int) -> socket.socket:
    try:
        if ipaddress.IPv4Address(address).is_unspecified:
            raise ValueError(address)
        listener = socket.create_server((address, port))
    except ValueError:
        raise InputError(
            _("“{text}” is not an address such as 192.168.1.20").format(text=excerpt(address))
        ) from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            said = _("port {port} is in use: choose another with --port")
        else:
            said = _("this computer cannot listen at {address}, port {port}")
        raise InputError(said.format(address=address, port=port)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer waits 40 ms
    return listener


def warm(lexicon: Lexicon) -> None:
    if corpus_of(lexicon).engine.mode == "interpreted":
        return
    for route, fields in _WARM_UP:
        with suppress(InputError):  # a small lexicon may lack these words
            ANSWERS[route](Question(lexicon, {}, fields))


def serve(
    lexicon: Lexicon,
    habits: Mapping[str, object],
    port: int,
    room: str | None,
    ready: Callable[[str], None],
) -> None:
    """Listens on loopback, and with a key at the `room` address too. `ready` gets the URL."""
    with ExitStack() as stack:
        listeners = [stack.enter_context(_listen(LOOPBACK, port))]
        port = listeners[0].getsockname()[1]
        if room not in (None, LOOPBACK):
            listeners.append(stack.enter_context(_listen(str(room), port)))
        key = secrets.token_urlsafe(12) if room else None
        mimetypes.add_type("text/javascript", ".js")  # Windows's registry may say otherwise
        app = create_app(lexicon, habits, {"localhost", LOOPBACK, room or LOOPBACK}, key)
        warm(lexicon)
        gc.freeze()  # or a collection, now and then, would walk all of numba
        sys.setswitchinterval(0.0005)  # a quick request soon gets the GIL from a slow one
        config = uvicorn.Config(
            app,
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            limit_concurrency=200,
            timeout_graceful_shutdown=1,
        )
        ready(f"http://{room or LOOPBACK}:{port}/" + (f"{key}/" if key else ""))
        uvicorn.Server(config).run(listeners)
