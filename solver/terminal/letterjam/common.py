"""What the commands share: the deck, from a variable or a file, and how a result goes out."""

import os
from collections.abc import Iterable
from typing import Any

from solver.errors import InputError
from solver.files import naming, read_text, shown_path
from solver.i18n import _
from solver.letterjam.notation.cards import named_deck, read_deck
from solver.shapes import Result
from solver.terminal import show
from solver.terminal.call import Call


def _deck_text(typed: str) -> str:
    """What was typed; or, if that names a file, the file's text."""
    if named_deck(typed):
        return typed
    extension = os.path.splitext(typed)[1].removeprefix(".")
    like_a_path = "/" in typed or os.sep in typed or extension.isalpha()
    if not (typed == "-" or like_a_path or os.path.exists(typed)):
        return typed
    text = read_text(typed)
    if not text.strip():
        raise InputError(_("{file} lists no card").format(file=shown_path(typed)))
    with naming(typed):
        read_deck(text)
    return text


def with_deck(call: Call) -> dict[str, Any]:
    """What was asked, as the library takes it."""
    deck = call.typed.get("deck", os.environ.get("LETTRIER_DECK", ""))
    return {**call.asked, "deck": _deck_text(deck)}


def answer(call: Call, result: Result, lines: Iterable[str], more: int = 0) -> None:
    """Prints a result's warnings, then its JSON or its lines, which end with any unusual deck."""
    show.warn(*getattr(result, "warnings", ()))
    if call.json:
        call.print_json(result.as_json())
        return
    deck = getattr(result, "deck", "default")
    if deck != "default":
        remark = _("deck: the English edition's") if deck == "english" else _("deck: your own")
        lines = [*lines, show.paint(f"({remark})", "dim")]
    call.print(lines, more)
