"""`jarnac advise`."""

import click

from solver.i18n import N_
from solver.jarnac.advice import advise as plan_turn
from solver.options import rules, vocabulary
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.jarnac.drawing import advice_lines
from solver.terminal.jarnac.position import board_argument, different_root_option

whole_exchange_option = click.option(
    "--whole-exchange",
    is_flag=True,
    help=N_("An exchange gives back the whole reserve for 3 letters."),
)
own_letters_option = click.option(
    "--own-letters", is_flag=True, help=N_("A Jarnac is made with the thief's own reserve.")
)


@command(
    "advise",
    help=N_("Plan a turn that leaves no Jarnac.\n\nLINE: your board, top to bottom."),
    example="lettrier jarnac advise --reserve ACEERT\n"
    "lettrier jarnac advise -r KWUV TRACE --their-board RAT,PLUME --before-draw",
    options=[rules("jarnac"), vocabulary("all")],
)
@board_argument
@click.option("--reserve", "-r", required=True, metavar="LETTERS", help=N_("The board's reserve."))
@click.option("--their-board", metavar="LINE,LINE", help=N_("The other side's words."))
@click.option(
    "--their-reserve", default="", metavar="LETTERS", help=N_("The other side's reserve.")
)
@click.option(
    "--before-draw", is_flag=True, help=N_("The turn has not started: draw, or exchange?")
)
@different_root_option
@whole_exchange_option
@own_letters_option
def advise(
    call: Call,
    lines: tuple[str, ...],
    reserve: str,
    their_board: str | None,
    their_reserve: str,
    **switches: bool,
) -> int:
    advice = plan_turn(
        call.lexicon,
        " ".join(lines),
        reserve,
        their_board=their_board,
        their_reserve=their_reserve,
        rules=call.settings["rules"],
        vocabulary=call.settings["vocabulary"],
        **switches,
    )
    for warning in advice.warnings:
        show.warn(warning)
    if call.json:
        call.print_json(advice.as_json())
    else:
        call.print(advice_lines(advice))
    return 0 if advice.plan or switches["before_draw"] else 1
