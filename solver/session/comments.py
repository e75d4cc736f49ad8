"""A `#` starts a comment, on a typed line as in a record."""


def split_comment(line: str) -> tuple[str, str]:
    """What comes before the comment, and the comment with its `#`; "" if there is none."""
    text, mark, comment = line.partition("#")
    printable = "".join(sign if sign.isprintable() else " " for sign in comment)
    return text, mark + printable.rstrip()
