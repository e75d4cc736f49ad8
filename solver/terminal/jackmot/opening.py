"""`jackmot opening`."""

import click

from solver.i18n import N_, _
from solver.jackmot import openings
from solver.jackmot.openings import FIRST_CARD, Opening
from solver.options import rules, vocabulary
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.jackmot import options

_SCREENFUL = 5


def _row(found: Opening) -> list[str]:
    cards = (
        f"[{face.letters}]" if card == FIRST_CARD else face.letters for card, _, face in found.cards
    )
    return [
        show.paint(show.marked(found.word, found.rarity), "strong"),
        _("{count} letters").format(count=len(found.word)),
        " ".join(cards),
    ]


@command(
    "opening",
    help=N_(
        "Find the longest word of a hand with the first card.\n\nWhoever has the longest plays "
        "white, and starts."
    ),
    example='lettrier jackmot opening --first IS --hand "MA/TRE ON/S E/ENT R"',
    options=[rules("any"), vocabulary("all")],
    limit=True,
)
@click.option("--first", required=True, metavar="FACE", help=N_("The card that starts the table."))
@options.hand_option
@options.setting_option("mode", default="normal")
def opening(call: Call, first: str, hand: str, mode: str) -> int:
    found = openings.opening(
        call.lexicon,
        first,
        hand,
        mode=mode,
        rules=call.settings["rules"],
        vocabulary=call.settings["vocabulary"],
    )
    shown = call.limited(found, _SCREENFUL)
    if call.json:
        call.print_json({"total": len(found), "words": [word.as_json() for word in shown]})
    elif found:
        rows = show.table([_row(word) for word in shown], "<>", indent="")
        legend = show.rare_legend(word.rarity for word in shown)
        call.print([*rows, *legend], more=len(found) - len(shown))
    else:
        call.print([_("This hand makes no word with the first card.")])
    return 0 if found else 1
