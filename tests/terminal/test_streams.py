"""Standard streams that are closed, narrow, or a Windows console."""

import ctypes
import os
import sys
from unittest.mock import Mock

import pytest

from solver.terminal import streams


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX descriptors")
@pytest.mark.parametrize("closed", [0, 1, 2])
def test_a_closed_stream_changes_no_status(process, closed):
    done = process("check", "zut", "xyzw", "--no-definitions", preexec_fn=lambda: os.close(closed))
    assert (done.status, done.err, "ZUT" in done.out) == (1, "", closed != 1)


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [
        ("cp1252", "é -> + x † œ… ?"),
        ("cp850", "é -> + x * oe... ?"),
        ("ascii", "e -> + x * oe... ?"),
    ],
)
def test_signs_that_an_encoding_lacks(encoding, shown):
    streams.prepare()
    assert "é → ✓ ✗ † œ… 語".encode(encoding, "lettrier").decode(encoding) == shown


@pytest.mark.parametrize("agrees", [True, False])
def test_on_windows_the_console_is_asked_and_secrets_are_wiped(monkeypatch, capsys, agrees):
    windows, system = Mock(), Mock()
    windows.kernel32.GetStdHandle.return_value = 7
    windows.kernel32.SetConsoleMode.return_value = agrees
    with monkeypatch.context() as patch:
        patch.setattr(ctypes, "windll", windows, raising=False)
        patch.setattr(streams, "_console_obeys", streams._console_obeys.__wrapped__)
        patch.setattr(os, "system", system)
        patch.setenv("TERM", "")
        patch.setenv("WT_SESSION", "" if agrees else "inherited")
        patch.setattr(sys, "platform", "win32")
        with streams.private_screen():
            pass
    assert windows.kernel32.SetConsoleMode.call_args.args[1] & 4
    assert ("\x1b[?1049h" in capsys.readouterr().out, system.called) == (agrees, not agrees)
