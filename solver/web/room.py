"""What phones in the room need to reach the page: this computer's address, and the key."""

import os
import re
import secrets
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Interface

import ifaddr

from solver import progress
from solver.errors import InputError, LettrierError
from solver.files import shown_path, write_atomically
from solver.folders import data_folder
from solver.i18n import _
from solver.stored import StoredFormat

_KEY_FORMAT = StoredFormat("lan key", 1)
_TUNNEL = re.compile(r"^(u?tun|tap|wg|ppp|ipsec)|vpn|wireguard|wintun|tailscale")
_VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|vmnet|vbox)|virtual")


def _routing_table() -> str:
    """The routing table as Linux keeps it, or as `netstat` prints it on macOS and Windows."""
    with suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "linux":
            with open("/proc/net/route", encoding="latin-1") as table:
                return table.read()
        done = subprocess.run(["netstat", "-rn"], capture_output=True, timeout=5)
        return done.stdout.decode("latin-1")
    return ""


def _gateways(table: str) -> list[IPv4Address]:
    """The gateways of the default routes, the preferred one first."""
    found = []
    for line in table.splitlines():
        with suppress(ValueError):
            match line.split():
                case [_name, "00000000", gateway, _flags, _users, _uses, metric, *_rest]:
                    packed = int(gateway, 16).to_bytes(4, sys.byteorder)
                    found.append((int(metric), IPv4Address(packed)))
                case ["0.0.0.0", "0.0.0.0", gateway, _interface, metric]:
                    found.append((int(metric), IPv4Address(gateway)))
                case ["default", gateway, *_rest]:
                    found.append((len(found), IPv4Address(gateway)))
    return [gateway for _metric, gateway in sorted(found)]


def _route_rank(own: IPv4Interface, gateways: list[IPv4Address]) -> int:
    """The rank of the first gateway on this network. With none, it comes after them all."""
    ranks = (rank for rank, gateway in enumerate(gateways) if gateway in own.network)
    return next(ranks, len(gateways))


def _private_interfaces() -> Iterator[tuple[str, IPv4Interface]]:
    """Each address that this computer has on a local network, after the name of its adapter."""
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str):  # ifaddr gives an IPv6 address as a tuple
                own = IPv4Interface(f"{ip.ip}/{ip.network_prefix}")
                if own.ip.is_private and not own.ip.is_loopback and not own.ip.is_link_local:
                    yield adapter.nice_name.lower(), own


def room_address() -> str:
    """This computer's address on the local network. Nothing is sent to find it.

    It is that of the default route, unless a VPN has taken it: phones are not in the tunnel.
    """
    gateways = _gateways(_routing_table())
    ranked = []
    for name, own in _private_interfaces():
        route = _route_rank(own, gateways)
        is_tunnel = bool(_TUNNEL.search(name))
        is_virtual = bool(_VIRTUAL.search(name))
        is_unusual = not str(own.ip).startswith("192.168.")
        ranked.append((is_tunnel, route, is_virtual, is_unusual, str(own.ip)))
    if not ranked:
        raise LettrierError(_("this computer is on no local network: name one with --address"))
    return min(ranked)[-1]


def room_key(*, renew: bool) -> str:
    """The key, which is kept so that phones keep their link. Only its owner can read its file."""
    path = os.path.join(data_folder(), "lan-key.txt")
    kept = "" if renew else "\n".join(_KEY_FORMAT.read(path)).strip()
    if kept:
        if not re.fullmatch(r"[A-Za-z0-9_-]{16,64}", kept):
            template = _("{file} holds no key: make one with --new-key")
            raise InputError(template.format(file=shown_path(path)))
        return kept
    key = secrets.token_urlsafe(12)
    try:
        write_atomically(path, [f"{_KEY_FORMAT.title}\n{key}\n".encode()], private=True)
    except LettrierError as error:
        if renew:  # the old key would be back at the next start
            raise
        progress.warn(_("{why}; the key will change at the next start").format(why=error))
    return key
