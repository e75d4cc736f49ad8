"""What can go wrong, and how users' text is quoted when it does."""


class LettrierError(Exception):
    """Anything that Lettrier cannot do. Its message is one line, in the current language."""


class InputError(LettrierError, ValueError):
    """Input that cannot be read, or that is past a limit."""


class IllegalMoveError(InputError):
    """A move that is well written, but that the rules refuse."""


class AmbiguousError(InputError):
    """Input that could mean two things. The message says how to settle it."""


def printable(text: str) -> str:
    """The text on one line, with nothing that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\xa0\u202f" else ascii(c)[1:-1] for c in text)


def excerpt(text: str, most: int = 40) -> str:
    """As much of a user's text as a one-line message can show."""
    return printable(text if len(text) <= most else text[: most - 1] + "…")
