"""`lettrier serve`."""

import sys
from typing import NamedTuple

import click

from solver.errors import InputError, LettrierError
from solver.i18n import N_, _
from solver.options import FAMILY, rules, vocabulary
from solver.shapes import json_of
from solver.terminal import show, streams
from solver.terminal.call import Call
from solver.terminal.commands import command

_QUIET_ZONE = 2
_MODULES = "█▀▄ "  # by 2 * top + bottom, where a dark module is 1


class Served(NamedTuple):
    url: str


def _qr_code(url: str) -> list[str]:
    """Two rows of modules to a line. In colour it is black on white, whatever the theme."""
    import segno

    rows = [list(row) for row in segno.make_qr(url, error="l").matrix_iter(border=_QUIET_ZONE)]
    if len(rows) % 2 == 1:
        rows.append([0] * len(rows[0]))
    lines = (
        "".join(_MODULES[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )
    return [show.paint(line, "qr") for line in lines]


@command(
    "serve",
    help=N_("Serve Lettrier's page to a browser, or to nearby phones."),
    example="lettrier serve\nlettrier serve --lan",
    options=[rules("any"), vocabulary("all"), FAMILY],
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8765,
    metavar="N",
    help=N_("The port; 8765 by default, and 0 for any free one."),
)
@click.option(
    "--lan",
    is_flag=True,
    help=N_("Let phones on the same network in. They scan a QR code, which holds a secret key."),
)
@click.option(
    "--address", metavar="IP", help=N_("With --lan, this computer's address on that network.")
)
@click.option(
    "--new-key",
    is_flag=True,
    help=N_("With --lan, replace the key, so that the old links stop working."),
)
def serve(call: Call, port: int, lan: bool, address: str | None, new_key: bool) -> int:
    if address and not lan:
        raise InputError(_("--address goes with --lan"))
    if new_key and not lan:
        raise InputError(_("--new-key goes with --lan"))
    try:
        from solver.web import server
        from solver.web.room import room_address
    except ModuleNotFoundError as missing:
        raise LettrierError(
            _("the page needs {module}: install Lettrier with its extra, “.[web]”").format(
                module=missing.name
            )
        ) from None

    def announce(url: str) -> None:
        if call.json:
            call.print_json(json_of(Served(url)))
        else:
            scan = []
            if lan and streams.can_show(_MODULES):
                scan = [*_qr_code(url), _("Scan it from a phone on the same network.")]
            call.print([*scan, _("The page is at {url}").format(url=url), _("Ctrl-C stops it.")])
        sys.stdout.flush()

    room = (address or room_address()) if lan else None
    server.serve(call.lexicon, call.chosen_habits, port, room, new_key, announce)
    return 0
