"""A `#` starts a comment, on a typed line as in a record, unless it is within a quoted name."""

from solver.names import split_outside_names


def split_comment(line: str, *, has_quotes: bool = True) -> tuple[str, str]:
    """What comes before the comment, and the comment with its `#`; "" if there is none.

    Without `has_quotes`, as in the first version of the records, a quote protects nothing.
    """
    text = split_outside_names(line, "#")[0] if has_quotes else line.partition("#")[0]
    comment = "".join(sign if sign.isprintable() else " " for sign in line[len(text) :])
    return text, comment.rstrip()
