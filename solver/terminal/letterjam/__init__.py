"""`lettrier letterjam`."""

from solver.i18n import N_
from solver.terminal.commands import Group

letterjam = Group(
    "letterjam",
    help=N_("Find a Letter Jam clue, your letter or your final word."),
    example="lettrier letterjam clue --players A,R,T --neutral E,S",
    modules={
        "follow": "letterjam.follow",
        "clue": "letterjam.clue",
        "guess": "letterjam.guess",
        "word": "letterjam.final_word",
        "score": "letterjam.final_word",
        "deal": "letterjam.deal",
    },
)
