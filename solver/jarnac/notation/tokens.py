"""A typed line, cut into tokens: words, signs, numbers and exchanges, all in capitals."""

import re

from solver.audience import for_page
from solver.errors import InputError, excerpt
from solver.i18n import _
from solver.letters import fold, read_word

_TOKEN = re.compile(
    r"""
    [A-Z]*=[A-Z]*           # an exchange
    | [/+]?[A-Z]+[0-9]?!?   # a command or a word, with its line, perhaps allowed by the table
    | \?{1,3}               # a hint
    | [0-9]+
    | [^\s,;]               # any other sign
    """,
    re.VERBOSE,
)
# What Lettrier prints around a coup's words: their points and marks, the total, the old line.
_AS_PRINTED = re.compile(r"\([0-9]+\)|[†‡¤]|=\s*[0-9]+\sPOINTS.*|\b[A-Z]{3,}\s?→|(?<=JARNAC)\s?:")
_FULL_STOP_AFTER_PASS = re.compile(r"(?<=\bPASS)\.|(?<=\bPASSE)\.")  # it is not a second pass
_I_PASS = re.compile(r"\b(JE\s+PASSE|I\s+PASS)\b(?![0-9])\s*!?")
_SPACED_EXCHANGE = re.compile(r"^(?:\s*[A-Z]\b)+\s*=(?:\s*[A-Z]\b)*")  # "a b c = d e f"


def _closed_up(found: re.Match[str]) -> str:
    return "".join(found[0].split())


def tokens_of(line: str) -> list[str]:
    text = _AS_PRINTED.sub(" ", fold(line)).replace(">", "=")
    text = re.sub(r"\+\s+", "+", text)
    text = _FULL_STOP_AFTER_PASS.sub(" ", text)
    text = _I_PASS.sub("/PASS ", text)
    text = re.sub(r"\bJARNAC\s*!", "JARNAC ", text)
    text = re.sub(r"\bJARNAC\s*(?=\?)", "", text)  # which asks for a hint
    text = _SPACED_EXCHANGE.sub(_closed_up, text)
    text = re.sub(r"\s*=\s*", "=", text)
    return _TOKEN.findall(text)


def first_word_and_rest(line: str) -> tuple[str, str]:
    """Both as they were typed. The line may not be blank."""
    first, *rest = line.split(maxsplit=1)
    return first, "".join(rest)


def key_and_value(line: str) -> tuple[str, str]:
    """Of a line in the head of a record."""
    key, value = first_word_and_rest(line)
    return key.lower().removesuffix(":"), value.strip()


def check_digits(line: str) -> None:
    """A digit ends a word to name its line. Within a word, it is a slip."""
    for word in re.findall(r"[^\W_]+", line):
        if re.search(r"\d\D", word):
            read_word(word)  # which refuses it, and names the digit


def unreadable_token(token: str) -> InputError:
    if for_page():
        template = _("“{text}” means nothing here")
    else:
        template = _("“{text}” means nothing here; “help” lists what can be typed")
    return InputError(template.format(text=excerpt(token)))
