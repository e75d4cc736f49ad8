"""`jarnac advise`."""

from solver.i18n import N_, _
from solver.jarnac import api
from solver.jarnac.notation.options import ADVISE
from solver.jarnac.search.lawful import without_rare_words
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.jarnac.drawing import advice_lines


@command(
    "advise",
    help=N_(
        "Plan a turn that leaves no Jarnac.\n\n"
        "Each LINE is a word on your board, from top to bottom."
    ),
    example="lettrier jarnac advise --reserve ACEERT\n"
    "lettrier jarnac advise -r KWUV TRACE --their-board RAT,PLUME --before-draw",
    options=ADVISE,
)
def advise(call: Call) -> int:
    # A player is spared rare words unless he has chosen a vocabulary. A program has them all.
    is_spared = not call.json and "vocabulary" not in call.chosen
    words = call.asked["vocabulary"]
    asked = {**call.asked, "vocabulary": without_rare_words(words) if is_spared else words}
    advice = api.advise(call.lexicon, **asked)
    show.warn(*advice.warnings)
    if call.json:
        call.print_json(advice.as_json())
    else:
        note = _("The plan keeps to known words: “--vocabulary all” adds the rare ones.")
        call.print([*advice_lines(advice), *(show.aside(note) if is_spared else [])])
    return 0 if advice.plan or call.asked["before_draw"] else 1
