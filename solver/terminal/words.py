"""`lettrier words`, `match` and `dict export`: lists of words."""

from itertools import groupby

import click

from solver.i18n import N_, _
from solver.lexicon.lists import ListedWord, extended_rack, word_list
from solver.lexicon.options import MATCH, PLAYABLE, WORDS
from solver.shapes import json_of
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command

_SCREENFUL = 100
_STUDY_LIST = 500  # a letter's group is of no use with words left out


def _print_words(
    call: Call, found: list[str], by_length: bool = False, base: str | None = None
) -> int:
    """With a `base`, the words are grouped by the letters added to it."""

    def title(word: ListedWord) -> str:
        if word.added is not None:
            return f"+{word.added}"
        return f"{len(word.word):2}" if by_length else ""

    most = call.most(_SCREENFUL if base is None else _STUDY_LIST)
    listed = word_list(call.lexicon, found, most, base)
    if call.json:
        call.print_json(json_of(listed))
    elif found:
        words = listed.words if base is None else sorted(listed.words, key=title)
        lines = []
        for name, group in groupby(words, key=title):
            marked = (
                show.marked(one.word, one.rarity, one.standing, one.offensive) for one in group
            )
            lines += show.flowed(marked, show.paint(f"{name}  ", "dim") if name else "")
        call.print([*lines, *show.legend(lines)], more=len(found) - len(words))
    else:
        call.print([_("No word.")])
    return 0 if found else 1


@command(
    "words",
    help=N_(
        "List the words that some letters can spell.\n\n"
        "RACK is those letters. A ?, a _ or a full stop in it stands for any letter."
    ),
    example="lettrier words CARIESSN\nlettrier words SN --plus CARIES\n"
    "lettrier words CARIES --exact --plus _",
    options=WORDS,
    limit=True,
)
@click.argument("rack", nargs=-1, required=True, metavar="RACK")
def words(call: Call, rack: tuple[str, ...]) -> int:
    letters = " ".join(rack)
    found = call.lexicon.words(letters, **call.asked)
    return _print_words(call, found, by_length=True, base=extended_rack(letters, call.asked))


@command(
    "match",
    help=N_(
        "List the words that fit a pattern.\n\n"
        "In PATTERN, a ?, a _ or a full stop is any letter. A * or a % is any run of letters, "
        "even none. [KWZ] is one of those letters, and [^KWZ] is any other."
    ),
    example="lettrier match m_is_n\nlettrier match %ZZ%\nlettrier match '%[KW]%' --min 3 --max 3",
    options=MATCH,
    limit=True,
)
@click.argument("pattern")
def match(call: Call, pattern: str) -> int:
    return _print_words(call, call.lexicon.match(pattern, **call.asked))


@command(
    "export",
    help=N_("Print all the playable words, in alphabetical order."),
    example="lettrier dict export --rules competition > words.txt",
    options=PLAYABLE,
)
def export(call: Call) -> int:
    found = call.lexicon.export(**call.asked)
    if call.json:
        return _print_words(call, found)
    show.lines(call.limited(found, screenful=0))
    if unusual := call.unusual_settings():
        show.note(f"({unusual})")
    return 0 if found else 1
