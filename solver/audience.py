"""Who reads the answer: a terminal or a program, or else the page.

The page draws cells, lines and buttons, so its sentences name no command, option or cell's number,
and its JSON has keys that nobody else gets. Like the language, this belongs to the context.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_is_page = ContextVar("is_page", default=False)


def for_page() -> bool:
    return _is_page.get()


@contextmanager
def audience(*, is_page: bool) -> Iterator[None]:
    token = _is_page.set(is_page)
    try:
        yield
    finally:
        _is_page.reset(token)
