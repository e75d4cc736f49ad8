"""The players' final results as they are typed: `Léa=MIRAGE`, `MIRAGE/6` or `3`."""

from solver.errors import InputError, excerpt
from solver.i18n import _
from solver.letterjam.notation.cards import MOST_DIGITS, Entries, check_names, entries, named
from solver.letterjam.rules import box
from solver.letterjam.rules.box import FinalResult
from solver.letters import read_word


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= MOST_DIGITS


def _read_result(entry: str, usual_length: int) -> FinalResult:
    name, rest = named(entry)
    result, slash, typed_length = (piece.strip() for piece in rest.replace(":", "/").partition("/"))
    if not result or (slash and not _is_number(typed_length)):
        template = _(
            "cannot read “{text}”: write a word, or the letters found, as in MIRAGE or 3/5"
        )
        raise InputError(template.format(text=excerpt(entry)))
    length = int(typed_length) if slash else usual_length
    box.check_length(length)
    if _is_number(result):
        if int(result) > length:
            template = _("“{text}”: more letters found than the {length} that were dealt")
            raise InputError(template.format(text=excerpt(entry), length=length))
        return FinalResult(name, int(result), length)
    word = read_word(result, most=length + box.MOST_BONUS + len(box.JOKER))
    if len(word) < length:
        template = _(
            "{word} is shorter than the {length} cards dealt; if they were {own}, write "
            "{word}/{own}"
        )
        raise InputError(template.format(word=word, length=length, own=len(word)))
    return FinalResult(name, word, length)


def read_results(typed: Entries, usual_length: int) -> list[FinalResult]:
    """Spaces set results apart too, unless there is a name, which may have spaces of its own."""
    pieces: list[str] = []
    for entry in entries(typed):
        pieces += [entry] if "=" in entry else entry.split()
    box.check_players(len(pieces), fewest=1)
    results = [_read_result(piece, usual_length) for piece in pieces]
    check_names([result.name for result in results])
    return results
