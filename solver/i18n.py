"""Messages in English or French. The language belongs to the context: a call, or a request."""

import gettext
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

LANGUAGES = ("fr", "en")
DOMAIN = "lettrier"
LOCALES = os.path.join(os.path.dirname(__file__), "locales")

_language = ContextVar("language", default="en")


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    return gettext.translation(DOMAIN, LOCALES, [language], fallback=True)


def current_language() -> str:
    return _language.get()


@contextmanager
def language(code: str) -> Iterator[None]:
    """Within this block, messages and errors are in French ("fr") or English ("en")."""
    token = _language.set(code if code in LANGUAGES else "en")
    try:
        yield
    finally:
        _language.reset(token)


def locale_language() -> str:
    """French under a French locale, else English."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            break
    else:
        import locale  # Windows sets none of these variables

        name = locale.getlocale()[0] or ""
    return "fr" if name.lower().startswith("fr") else "en"


def _(message: str) -> str:
    return _catalogue(_language.get()).gettext(message)


def translations() -> dict[str, str]:
    """Every message that has no plural, in the current language: the page translates by itself."""
    entries = getattr(_catalogue(_language.get()), "_catalog", {})
    return {message: text for message, text in entries.items() if isinstance(message, str)}


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language.get()).ngettext(singular, plural, count)


def N_(message: str) -> str:  # noqa: N802 (gettext's own name)
    """Marks a message that is translated later, when it is shown."""
    return message


def number(value: int) -> str:
    """A whole number with its thousands set apart: 419,000, or 419 000 in French."""
    return f"{value:,}".replace(",", "\xa0" if _language.get() == "fr" else ",")


def decimal(value: float) -> str:
    """2.7, or 2,7 in French."""
    return f"{value:.1f}".replace(".", "," if _language.get() == "fr" else ".")


def percent(share: float) -> str:
    """0.273 as 27% or 27 %. Only what is sure, or impossible, shows as 100 or 0."""
    figure = str(round(share * 100))
    if figure == "100" and share < 1 - 1e-9:
        figure = ">99"
    elif figure == "0" and share > 1e-9:
        figure = "<1"
    return figure + ("\xa0%" if _language.get() == "fr" else "%")


def listed(items: Sequence[str]) -> str:
    """The items as a sentence lists them: "A, B and C"."""
    if len(items) < 2:
        return "".join(items)
    return _("{first} and {last}").format(first=", ".join(items[:-1]), last=items[-1])
