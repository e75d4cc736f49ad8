"""`lettrier words` and `lettrier match`."""

from itertools import groupby

import click

from solver.i18n import N_, _
from solver.letters import MOST_LETTERS, SHORTEST_WORD
from solver.options import rules, vocabulary
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command

_SCREENFUL = 100


def _print_words(call: Call, found: list[str], by_length: bool) -> int:
    shown = {word: call.lexicon.rarity(word) for word in call.limited(found, _SCREENFUL)}
    if call.json:
        listed = [{"word": word, "rarity": rarity} for word, rarity in shown.items()]
        call.print_json({"total": len(found), "words": listed})
    elif found:
        lines = []
        for length, group in groupby(shown, key=len if by_length else bool):
            title = show.paint(f"{length:2}  ", "dim") if by_length else ""
            lines += show.flowed((show.marked(word, shown[word]) for word in group), title)
        call.print([*lines, *show.rare_legend(shown.values())], more=len(found) - len(shown))
    else:
        call.print([_("No word.")])
    return 0 if found else 1


@command(
    "words",
    help=N_("List the words that a rack can spell.\n\nIn RACK, ? or _ or . is any letter."),
    example="lettrier words CARIESSN\nlettrier words SN --plus CARIES",
    options=[rules("any"), vocabulary("all")],
    limit=True,
)
@click.argument("rack", nargs=-1, required=True, metavar="RACK")
@click.option("--plus", default="", metavar="LETTERS", help=N_("More letters, all to be used."))
@click.option("--exact", is_flag=True, help=N_("Use the whole rack."))
@click.option("--min", "shortest", type=click.IntRange(0), metavar="N", help=N_("Least length."))
@click.option("--max", "longest", type=click.IntRange(0), metavar="N", help=N_("Greatest length."))
def words(
    call: Call,
    rack: tuple[str, ...],
    plus: str,
    exact: bool,
    shortest: int | None,
    longest: int | None,
) -> int:
    found = call.lexicon.words(
        " ".join(rack),
        plus=plus,
        exact=exact,
        min_length=SHORTEST_WORD if shortest is None else shortest,
        max_length=max(MOST_LETTERS, shortest or 0) if longest is None else longest,
        rules=call.settings["rules"],
        vocabulary=call.settings["vocabulary"],
    )
    return _print_words(call, found, by_length=True)


@command(
    "match",
    help=N_(
        "List the words that fit a pattern.\n\nIn PATTERN, ? or _ or . is any letter, and * or % "
        "is any run of letters, even none."
    ),
    example="lettrier match m_is_n\nlettrier match %ZZ%",
    options=[rules("any"), vocabulary("all")],
    limit=True,
)
@click.argument("pattern")
def match(call: Call, pattern: str) -> int:
    found = call.lexicon.match(
        pattern, rules=call.settings["rules"], vocabulary=call.settings["vocabulary"]
    )
    return _print_words(call, found, by_length=False)
