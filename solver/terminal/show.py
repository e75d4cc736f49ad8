"""Text for a terminal. Colour is only ever a second signal, and never reaches a pipe."""

import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TextIO

from solver.i18n import N_, _
from solver.terminal.streams import obeys_escapes

RARE_MARK, PROBABLE_MARK, OFFENSIVE_MARK = "†‡¤"
_LEGEND = {
    RARE_MARK: N_("{mark} a rare word: it may be challenged"),
    PROBABLE_MARK: N_("{mark} a probable word: your dictionary may not have it"),
    OFFENSIVE_MARK: N_("{mark} an offensive word"),
}
_STYLES = {
    "strong": "1",
    "dim": "2",
    "good": "1;32",
    "bad": "1;31",
    "warning": "33",
    "new": "1;4;33",  # what a play adds
    "qr": "97;40",
}
_BAR = 24


def has_colour(stream: TextIO) -> bool:
    return not os.environ.get("NO_COLOR") and stream.isatty() and obeys_escapes()


def paint(text: str, style: str, stream: TextIO | None = None) -> str:
    coloured = text and has_colour(stream or sys.stdout)
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if coloured else text


def visible_width(text: str) -> int:
    """The columns that painted text takes."""
    first, *painted = text.split("\x1b[")
    plain = first + "".join(piece.partition("m")[2] for piece in painted)
    if max(plain, default="") < "\u231a":
        return len(plain)
    from unicodedata import east_asian_width

    return len(plain) + sum(east_asian_width(character) in "WF" for character in plain)


def width() -> int:
    """The columns to fill: the terminal's, up to 100, and 80 in a pipe."""
    try:
        return min(os.get_terminal_size(sys.stdout.fileno()).columns or 80, 100)
    except (OSError, ValueError):
        return 80


def lines(texts: Iterable[str]) -> None:
    sys.stdout.writelines(f"{text}\n" for text in texts)


def note(message: str) -> None:
    """A line on standard error."""
    sys.stdout.flush()
    print(message, file=sys.stderr)


def warn(message: str) -> None:
    said = _("Warning: {message}").format(message=message)
    for line in wrapped(said, indent="  ") if sys.stderr.isatty() else [said]:
        note(paint(line, "warning", sys.stderr))


def error(message: str) -> None:
    print(paint(_("Error: {message}").format(message=message), "bad", sys.stderr), file=sys.stderr)


def marked(
    word: str, rarity: str | None, standing: str | None = None, offensive: bool = False
) -> str:
    """The word with its marks, as in `marked(word, *corpus.labels(word))`. Add the `legend`."""
    doubt = PROBABLE_MARK if standing == "probable" else RARE_MARK * (rarity == "rare")
    return word + doubt + OFFENSIVE_MARK * offensive


def legend(drawn: Iterable[str]) -> list[str]:
    """A line to explain each mark that these lines have."""
    text = "".join(drawn)
    return [paint(_(said).format(mark=m), "dim") for m, said in _LEGEND.items() if m in text]


def highlighted(word: str, added: str) -> str:
    """The word with the added letters painted, taking the last of each."""
    letters = list(word)
    for at in reversed(range(len(word))):
        if word[at] in added:
            added = added.replace(word[at], "", 1)
            letters[at] = paint(word[at], "new")
    return "".join(letters)


def table(rows: Sequence[Sequence[str]], align: str = "", indent: str = "  ") -> list[str]:
    """Rows in columns. `align` has > for each column that is set to the right, else <."""
    widths = [max(map(visible_width, column)) for column in zip(*rows, strict=True)]
    drawn = []
    for row in rows:
        cells = []
        for column, cell in enumerate(row):
            gap = " " * (widths[column] - visible_width(cell))
            cells.append(gap + cell if align[column : column + 1] == ">" else cell + gap)
        drawn.append((indent + "  ".join(cells)).rstrip())
    return drawn


def flowed(pieces: Iterable[str], first: str = "", indent: str | None = None) -> list[str]:
    """Words set one after another within the width, the first line starting with `first`."""
    most = width()
    indent = " " * visible_width(first) if indent is None else indent
    drawn, filled, empty = [first], visible_width(first), True
    for piece in pieces:
        size = visible_width(piece)
        if not empty and filled + 1 + size > most:
            drawn.append(indent)
            filled, empty = len(indent), True
        drawn[-1] += piece if empty else f" {piece}"
        filled += size + (not empty)
        empty = False
    return drawn


def wrapped(
    sentence: str, first: str = "", indent: str | None = None, *, style: str | None = None
) -> list[str]:
    """A sentence folded to a terminal's width. In a pipe it stays on one line, for grep."""
    folded = (
        flowed(sentence.split(" "), first, indent) if sys.stdout.isatty() else [first + sentence]
    )
    return [paint(line, style) for line in folded] if style else folded


def aside(sentence: str) -> list[str]:
    return wrapped(sentence, style="dim")


def ask() -> str:
    """A typed line, with editing and history where the system has them."""
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it changes `input`)
    sys.stdout.flush()
    return input("> ")


def progress_bar(label: str, done: float) -> None:
    filled = int(done * _BAR)
    bar = f"{label} [{'#' * filled}{'.' * (_BAR - filled)}]"
    sys.stderr.write(f"\r{bar}" if done < 1 else f"\r{' ' * len(bar)}\r")
    sys.stderr.flush()
