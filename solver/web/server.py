"""Opens the ports, and serves until Ctrl-C, while the kernels are compiled on the side."""

import errno
import gc
import ipaddress
import mimetypes
import socket
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from typing import Any

import uvicorn

from solver import progress
from solver.errors import InputError, LettrierError, excerpt
from solver.i18n import _
from solver.lexicon.api import Lexicon, corpus_of, with_engine
from solver.web.app import create_app
from solver.web.asking import Question
from solver.web.room import room_key
from solver.web.routes import function_of

LOOPBACK = "127.0.0.1"

# Between them, these reach every kernel.
_WARM_UP: list[tuple[str, dict[str, Any]]] = [
    ("check", {"word": "maisom"}),
    ("check", {"word": "maison"}),
    ("jarnac/steal", {"board": "caries sorbets", "reserve": "sn"}),
    ("jarnac/table", {"level": "expert", "line": "/pass"}),
    ("letterjam/clue", {"players": "A,R,T", "neutral": "ES"}),
    ("letterjam/guess", {"clues": "m?is*n"}),
    ("letterjam/word", {"cards": "A I M E R"}),
    ("jackmot/place", {"table": "MA IS", "hand": "ON"}),
    ("jackmot/place", {"table": "MA IS", "hand": "ON", "spelling": "part"}),
    ("jackmot/place", {"table": "MA IS", "hand": "WW"}),
]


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
            template = _("port {port} is in use: choose another with --port")
        else:
            template = _("this computer cannot listen at {address}, port {port}")
        raise InputError(template.format(address=address, port=port)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer waits 40 ms
    return listener


def warm(lexicon: Lexicon) -> None:
    """Loads the compiled kernels, which every engine of this process then uses."""
    eager = with_engine(lexicon, "compiled")
    for route, fields in _WARM_UP:
        with suppress(LettrierError):  # a small lexicon may lack these words
            function_of(route)(Question(eager, {}, fields))
    gc.freeze()  # or a collection, now and then, would walk all of numba


def serve(
    lexicon: Lexicon,
    habits: Mapping[str, object],
    port: int,
    room: str | None,
    new_key: bool,
    ready: Callable[[str], None],
) -> None:
    """Listens on loopback, and with the key at the `room` address too. `ready` gets the URL."""
    with ExitStack() as stack:
        listeners = [stack.enter_context(_listen(LOOPBACK, port))]
        port = listeners[0].getsockname()[1]
        if room and room != LOOPBACK:
            listeners.append(stack.enter_context(_listen(room, port)))
        key = room_key(renew=new_key) if room else None
        mimetypes.add_type("text/javascript", ".js")  # Windows's registry may say otherwise
        app = create_app(lexicon, habits, {"localhost", LOOPBACK, room or LOOPBACK}, key)
        if corpus_of(lexicon).engine.mode != "interpreted":
            progress.listener = None  # nobody is waiting
            threading.Thread(target=warm, args=[lexicon], daemon=True).start()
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
