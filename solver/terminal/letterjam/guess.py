"""`letterjam guess`."""

from dataclasses import replace

import click

from solver.i18n import N_, _, percent
from solver.letterjam import api
from solver.letterjam.notation import options
from solver.letterjam.search.guess import Candidate
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.letterjam.common import answer, with_deck

_WORDS_IN_A_ROW = 5
_SCREENFUL = 10


def _marked(candidate: Candidate, word: str) -> str:
    if word in candidate.names:
        return _("{word} (name)").format(word=word)
    return show.marked(word, *candidate.labels[word])


def _words_behind(candidate: Candidate, clues: tuple[str, ...], room: int | None) -> list[str]:
    """Up to `room` words for each clue, with a + between two clues."""
    pieces: list[str] = []
    for clue in clues:
        words = [reading.word for reading in candidate.readings if reading.clue == clue]
        shown = words[:room]
        if pieces:
            pieces.append("+")
        pieces += [_marked(candidate, word) for word in shown]
        if len(shown) < len(words):
            pieces.append("…")
    return pieces


@command(
    "guess",
    help=N_(
        "Work out your letter from the clues that used it.\n\n"
        "Write each CLUE as you see it, with ? or _ for your letter and * for the joker. Put it "
        "in quotes, or the shell may take it for a file's name."
    ),
    example='lettrier letterjam guess "M?IS*N" "T?BLE" --seen E,S,R',
    options=options.GUESS,
    limit=True,
)
@click.argument("clues", nargs=-1, metavar="CLUE...")
def guess(call: Call, clues: tuple[str, ...]) -> int:
    found = api.guess(call.lexicon, clues, **with_deck(call))
    letters = call.limited(found.letters, screenful=_SCREENFUL)
    style = "good" if found.safe else "warning"
    lines = show.wrapped(found.verdict(), style=style)
    room = None if call.limit == 0 else max(1, _WORDS_IN_A_ROW // len(found.clues))
    for candidate in letters:
        pieces = _words_behind(candidate, found.clues, room)
        lines += show.flowed(pieces, f"  {candidate.letter}  {percent(candidate.probability):>5}  ")
    if left_out := len(found.letters) - len(letters):
        lines.append(call.more(left_out))
    shown = replace(found, letters=tuple(letters))
    answer(call, shown, [*lines, *show.legend(lines)])
    return 0
