"""`serve --lan`: which address it names, and the key that it keeps."""

import shutil
import sys
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr
import pytest

from solver.web import room
from tests.web.conftest import serving

LAN = "--lan", "--address", "127.0.0.1", "--engine", "interpreted"
GATEWAY = int.from_bytes(IPv4Address("10.0.0.1").packed, sys.byteorder)
LINUX = f"Iface Destination Gateway\nwlan0\t00000000\t{GATEWAY:08X}\t0003\t0\t0\t600\t00000000\t0"
MACOS = "Destination Gateway Flags\ndefault 10.0.0.1 UGScg en0\ndefault link#22 UCSIg bridge100 !"
WINDOWS = """Destination réseau    Masque réseau  Adr. passerelle   Adr. interface Métrique
          0.0.0.0          0.0.0.0     192.168.56.9     192.168.56.1    281
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     35
          0.0.0.0          0.0.0.0         10.0.0.1  Par défaut"""


@pytest.mark.parametrize(
    ("table", "other"),
    [
        (LINUX, "eth1"),
        (MACOS, "en5"),
        (WINDOWS, "Intel(R) Ethernet"),
        ("default 192.168.56.9 UGScg utun3\n" + MACOS, "utun3"),
        ("", "bridge100"),
        ("", "Hyper-V Virtual Ethernet Adapter"),
        ("", "VirtualBox Host-Only Ethernet Adapter"),
    ],
)
def test_the_address_is_that_of_the_default_route(monkeypatch, table, other):
    named = {"lo": "127.0.0.1", other: "192.168.56.1", "Wi-Fi": "10.0.0.7"}
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in named.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(room, "_routing_table", lambda: table)
    assert room.room_address() == "10.0.0.7"


def test_the_key_outlives_a_restart_until_it_is_renewed(command_line, home):
    with serving(command_line, *LAN) as first:
        assert sys.platform == "win32" or (home / "lan-key.txt").stat().st_mode & 0o777 == 0o600
    with serving(command_line, *LAN) as second:
        assert (second.prefix, second.request(first.prefix).status) == (first.prefix, 200)
    with serving(command_line, *LAN, "--new-key") as third:
        assert [third.request(s.prefix).status for s in (first, third)] == [403, 200]
    assert f"/{room.room_key(renew=False)}/" == third.prefix


def test_the_stored_key_of_format_1(home):
    shutil.copy(Path(__file__).parents[1] / "released" / "stored" / "lan-key.txt", home)
    assert room.room_key(renew=False) == "sample-key_000001"


def test_a_bad_key_is_refused_and_kept(home, lettrier):
    for text, cause in (("abc\n", "--new-key"), ("# lettrier lan key 2\n", "newer")):
        (home / "lan-key.txt").write_text(text)
        assert lettrier("serve", "--port", "0", *LAN).refuses("lan-key.txt", cause)
        assert (home / "lan-key.txt").read_text() == text
    assert lettrier("serve", "--new-key").refuses("--lan")
