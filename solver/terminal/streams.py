"""The standard streams as they really are: closed, in a narrow encoding, or a Windows console."""

import codecs
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

_OTHER_SCREEN, _USUAL_SCREEN = "\x1b[?1049h", "\x1b[?1049l"
# Erased where it stands first: on a usual screen, some terminals obey 2J by scrolling.
_WIPE = "\x1b[H\x1b[J\x1b[2J"
_BLANK_LINES = 100
_STANDARD_OUTPUT, _OBEY_ESCAPES = -11, 0x0001 | 0x0004  # in Windows's console API

_PLAIN = {
    **dict(zip("←↑↓−‐‑–—≈✓✗†‡¤•·×‘’“”«»", '<^v-----~+x*?!*.x\'\'""""', strict=True)),
    **dict(zip("▁▂▃▄▅▆▇█▀░▒▓─│", "_.:-=+*#-.:#-|", strict=True)),
    "→": "->",
    "≤": "<=",
    "≥": ">=",
    "±": "+/-",
    "œ": "oe",
    "Œ": "OE",
    "æ": "ae",
    "Æ": "AE",
}


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """An error handler: a sign that the encoding lacks becomes the nearest ASCII."""
    from unicodedata import normalize

    assert isinstance(error, UnicodeEncodeError)
    sign = error.object[error.start]
    plain = _PLAIN.get(sign) or normalize("NFKD", sign).encode("ascii", "ignore").decode()
    return plain or "?", error.start + 1


def prepare() -> None:
    """From now on, the three can be used whatever they are. One that is closed is left unread."""
    codecs.register_error("lettrier", _plainly)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):
                stream.reconfigure(errors="replace" if mode == "r" else "lettrier")


def can_show(text: str) -> bool:
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "ignore").decode(encoding) == text


@cache
def _console_obeys() -> bool:
    """Windows's console obeys escape codes, its other screen included, once it has agreed to."""
    import ctypes

    windows = getattr(ctypes, "windll").kernel32  # noqa: B009 (only Windows has it)
    windows.GetStdHandle.restype = ctypes.c_void_p
    console, mode = ctypes.c_void_p(windows.GetStdHandle(_STANDARD_OUTPUT)), ctypes.c_ulong()
    is_console = windows.GetConsoleMode(console, ctypes.byref(mode))
    return bool(is_console and windows.SetConsoleMode(console, mode.value | _OBEY_ESCAPES))


def obeys_escapes() -> bool:
    return os.environ.get("TERM") != "dumb" and (sys.platform != "win32" or _console_obeys())


def can_hide() -> bool:
    """Whether `private_screen` leaves nothing in the scrollback."""
    return obeys_escapes() or sys.platform == "win32"


@contextmanager
def private_screen() -> Iterator[None]:
    """What is written here leaves no trace, even after Ctrl-C: this screen has no scrollback."""
    obeys = obeys_escapes()  # NO_COLOR is no reason to leave a secret on the screen
    sys.stdout.write(_OTHER_SCREEN + _WIPE if obeys else "")
    try:
        yield
    finally:
        sys.stdout.write(_WIPE + _USUAL_SCREEN if obeys else "\n" * _BLANK_LINES)
        sys.stdout.flush()
        if not obeys and sys.platform == "win32":
            os.system("cls")  # the old console's whole buffer
