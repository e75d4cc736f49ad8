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
_USUAL_WIDTH = 80
_GREATEST_WIDTH = 100
_FIRST_EMOJI = "\u231a"  # text that is all below this is taken to be one column a character


def has_colour(stream: TextIO) -> bool:
    return not os.environ.get("NO_COLOR") and stream.isatty() and obeys_escapes()


def paint(text: str, style: str, stream: TextIO | None = None) -> str:
    coloured = text and has_colour(stream or sys.stdout)
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if coloured else text


def visible_width(text: str) -> int:
    """The columns that painted text takes."""
    first, *painted = text.split("\x1b[")
    plain = first + "".join(piece.partition("m")[2] for piece in painted)
    if max(plain, default="") < _FIRST_EMOJI:
        return len(plain)
    from unicodedata import east_asian_width

    return sum(2 if east_asian_width(character) in ("W", "F") else 1 for character in plain)


def width() -> int:
    """The columns to fill: the terminal's, up to 100, and 80 in a pipe."""
    try:
        columns = os.get_terminal_size(sys.stdout.fileno()).columns
    except (OSError, ValueError):
        return _USUAL_WIDTH
    return min(columns or _USUAL_WIDTH, _GREATEST_WIDTH)


def lines(texts: Iterable[str]) -> None:
    sys.stdout.writelines(f"{text}\n" for text in texts)


def note(message: str) -> None:
    """A line on standard error."""
    sys.stdout.flush()
    print(message, file=sys.stderr)


def _complaint(sentence: str, style: str) -> str:
    """For standard error: folded on a screen, and else on one line."""
    folded = wrapped(sentence, indent="  ") if sys.stderr.isatty() else [sentence]
    return "\n".join(paint(line, style, sys.stderr) for line in folded)


def warn(*messages: str) -> None:
    for message in messages:
        note(_complaint(_("Warning: {message}").format(message=message), "warning"))


def error(message: str) -> None:
    print(_complaint(_("Error: {message}").format(message=message), "bad"), file=sys.stderr)


def marked(
    word: str, rarity: str | None, standing: str | None = None, offensive: bool = False
) -> str:
    """The word with its marks, as in `marked(word, *corpus.labels(word))`. Add the `legend`."""
    if standing == "probable":
        word += PROBABLE_MARK
    elif rarity == "rare":
        word += RARE_MARK
    return word + OFFENSIVE_MARK if offensive else word


def legend(drawn: Iterable[str]) -> list[str]:
    """A line to explain each mark that these lines have."""
    text = "".join(drawn)
    return [
        paint(_(template).format(mark=mark), "dim")
        for mark, template in _LEGEND.items()
        if mark in text
    ]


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
    drawn = [first]
    filled = visible_width(first)
    gap = ""  # before the next piece: none at the start of a line
    for piece in pieces:
        size = visible_width(piece)
        if gap and filled + len(gap) + size > most:
            drawn.append(indent)
            filled = len(indent)
            gap = ""
        drawn[-1] += gap + piece
        filled += len(gap) + size
        gap = " "
    return [line.rstrip(" ") for line in drawn]


def wrapped(
    sentence: str, first: str = "", indent: str | None = None, *, style: str | None = None
) -> list[str]:
    """A sentence folded to a terminal's width. In a pipe it stays on one line, for grep."""
    folded = (
        flowed(sentence.split(" "), first, indent) if sys.stdout.isatty() else [first + sentence]
    )
    return [paint(line, style) for line in folded] if style else folded


def paragraphs(sentences: Iterable[str], style: str | None = None) -> list[str]:
    """Each sentence on a line of its own, and folded."""
    return [line for sentence in sentences for line in wrapped(sentence, style=style)]


def aside(sentence: str) -> list[str]:
    return wrapped(sentence, style="dim")


def with_command(template: str, command: str, indent: str = "") -> list[str]:
    """A sentence that ends in a `{command}` to copy, which is never folded.

    If the two are too wide for the screen, the command has a line to itself.
    """
    whole = indent + template.format(command=command)
    if len(whole) <= width() or not sys.stdout.isatty():
        return [whole]
    return [indent + template.format(command="").rstrip(), indent + command]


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
