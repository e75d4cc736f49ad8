"""`jarnac advise`."""

from solver.i18n import N_
from solver.jarnac import api
from solver.jarnac.notation.options import ADVISE
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.jarnac.drawing import advice_lines


@command(
    "advise",
    help=N_("Plan a turn that leaves no Jarnac.\n\nLINE: your board, top to bottom."),
    example="lettrier jarnac advise --reserve ACEERT\n"
    "lettrier jarnac advise -r KWUV TRACE --their-board RAT,PLUME --before-draw",
    options=ADVISE,
)
def advise(call: Call) -> int:
    advice = api.advise(call.lexicon, **call.asked)
    for warning in advice.warnings:
        show.warn(warning)
    if call.json:
        call.print_json(advice.as_json())
    else:
        call.print(advice_lines(advice))
    return 0 if advice.plan or call.asked["before_draw"] else 1
