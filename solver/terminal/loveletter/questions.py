"""The commands that need no log: `loveletter odds` and `loveletter score`."""

import click

from solver.i18n import N_
from solver.loveletter import api
from solver.loveletter.notation.options import EDITION
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.loveletter.views import odds_lines, score_lines


@command(
    "odds",
    help=N_(
        "Give the odds for an opponent's card, and rate your plays.\n\n"
        "Name the cards in French, in English or by their values, with commas between them."
    ),
    example="lettrier loveletter odds --hand garde,baron --seen pretre,garde,prince\n"
    "lettrier loveletter odds --hand 5,8 --seen 0,1,1 --edition zman",
    options=[EDITION],
    lexicon=False,
    reads_files=False,
)
@click.option(
    "--hand",
    required=True,
    multiple=True,
    metavar="CARDS",
    help=N_("Your card, or your two cards."),
)
@click.option(
    "--seen", multiple=True, metavar="CARDS", help=N_("Every card that is face up on the table.")
)
def odds(call: Call, hand: tuple[str, ...], seen: tuple[str, ...]) -> int:
    found = api.odds(hand, seen, edition=call.asked["edition"] or "classic")
    show.warn(*found.warnings)
    if call.json:
        call.print_json(found.as_json())
    else:
        call.print(odds_lines(found))
    return 0


@command(
    "score",
    help=N_(
        "Score a round, and the game.\n\n"
        "Give every PLAYER, as NAME=CARD/DISCARDS or as NAME=out. The discards matter only for a "
        "tie in the classic edition, and for the Espionne."
    ),
    example=N_(
        "lettrier loveletter score Léa=prince/garde,baron Paul=prince/roi Zoé=out\n"
        "lettrier loveletter score Léa=roi Paul=garde/espionne -e zman --tokens Léa=5"
    ),
    options=[EDITION],
    lexicon=False,
    reads_files=False,
)
@click.argument("players", nargs=-1, required=True, metavar="PLAYER...")
@click.option(
    "--tokens", multiple=True, metavar="NAME=N,...", help=N_("The tokens held before this round.")
)
def score(call: Call, players: tuple[str, ...], tokens: tuple[str, ...]) -> int:
    found = api.score(players, tokens=" ".join(tokens), edition=call.asked["edition"] or "classic")
    if call.json:
        call.print_json(found.as_json())
    else:
        call.print(score_lines(found))
    return 0
