"""`lettrier words`, `match` and `dict export`: lists of words."""

from itertools import groupby

import click

from solver.i18n import N_, _
from solver.letters import MOST_LETTERS
from solver.lexicon.api import corpus_of
from solver.lexicon.options import PLAYABLE, WORDS
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command

_SCREENFUL = 100


def _print_words(call: Call, found: list[str], by_length: bool) -> int:
    corpus = corpus_of(call.lexicon)
    shown = {word: corpus.labels(word) for word in call.limited(found, _SCREENFUL)}
    if call.json:
        listed = [{"word": word, **labels._asdict()} for word, labels in shown.items()]
        call.print_json({"total": len(found), "words": listed})
    elif found:
        lines = []
        for length, group in groupby(shown, key=len if by_length else bool):
            title = show.paint(f"{length:2}  ", "dim") if by_length else ""
            lines += show.flowed((show.marked(word, *shown[word]) for word in group), title)
        call.print([*lines, *show.legend(lines)], more=len(found) - len(shown))
    else:
        call.print([_("No word.")])
    return 0 if found else 1


@command(
    "words",
    help=N_("List the words that a rack can spell.\n\nIn RACK, ? or _ or . is any letter."),
    example="lettrier words CARIESSN\nlettrier words SN --plus CARIES",
    options=WORDS,
    limit=True,
)
@click.argument("rack", nargs=-1, required=True, metavar="RACK")
def words(call: Call, rack: tuple[str, ...]) -> int:
    if call.asked["max_length"] is None:
        call.asked["max_length"] = max(MOST_LETTERS, call.asked["min_length"])
    return _print_words(call, call.lexicon.words(" ".join(rack), **call.asked), by_length=True)


@command(
    "match",
    help=N_(
        "List the words that fit a pattern.\n\nIn PATTERN, ? or _ or . is any letter, and * or % "
        "is any run of letters, even none."
    ),
    example="lettrier match m_is_n\nlettrier match %ZZ%",
    options=PLAYABLE,
    limit=True,
)
@click.argument("pattern")
def match(call: Call, pattern: str) -> int:
    return _print_words(call, call.lexicon.match(pattern, **call.asked), by_length=False)


@command(
    "export",
    help=N_("Print the playable words, sorted, one a line."),
    example="lettrier dict export --rules competition > words.txt",
    options=PLAYABLE,
)
def export(call: Call) -> int:
    found = call.lexicon.export(**call.asked)
    if call.json:
        return _print_words(call, found, by_length=False)
    show.lines(call.limited(found, screenful=0))
    if unusual := call.unusual_settings():
        show.note(f"({unusual})")
    return 0 if found else 1
