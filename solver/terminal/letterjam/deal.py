"""`letterjam deal`."""

import sys
from collections.abc import Callable
from functools import partial

import click

from solver.errors import InputError
from solver.i18n import N_, _
from solver.letterjam import api
from solver.letterjam.notation import options
from solver.letterjam.report.deal import Deal, Secret
from solver.names import called
from solver.terminal import show, streams
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.letterjam.common import answer, with_deck


def _ask(sentence: str) -> str:
    sys.stdout.write("\n".join(show.wrapped(sentence)) + " ")
    sys.stdout.flush()
    line = sys.stdin.readline()
    if not line:
        raise click.Abort
    return line.strip()


def _names(dealt: Deal, secret: Secret) -> dict[str, str]:
    neighbour = dealt.words[secret.prepared_by - 1]
    return {
        "player": called(secret.name, secret.player),
        "neighbour": called(neighbour.name, neighbour.player),
    }


def _is_accepted(word: str, names: dict[str, str], remark: str) -> bool:
    with streams.private_screen():
        show.lines([_("The word for {player}:").format_map(names), ""])
        show.lines(["    " + show.paint(" ".join(word), "strong"), ""])
        task = _("Take these cards, shuffle them, and hand them face down to {player}.")
        show.lines(show.wrapped(task.format_map(names)))
        if remark:
            show.lines([remark])
        return not _ask(_("Enter hides the word; any letter then Enter draws another."))


def _one_at_a_time(dealt: Deal, deal_again: Callable[..., Deal]) -> None:
    if not streams.can_hide():
        show.warn(_("this terminal cannot erase: whoever scrolls back will see the words"))
    avoided: list[str] = []
    for place in range(len(dealt.words)):
        names = _names(dealt, dealt.words[place])
        remark = ""
        _ask(_("{neighbour}: press Enter when nobody else can see the screen.").format_map(names))
        while not _is_accepted(dealt.words[place].word, names, remark):
            avoided.append(dealt.words[place].word)
            try:
                dealt = deal_again(keep=[kept.word for kept in dealt.words[:place]], avoid=avoided)
            except InputError:
                remark = _("No other word suits the cards that are left.")


def _all_at_once(dealt: Deal) -> list[str]:
    rows = []
    for secret in dealt.words:
        names = _names(dealt, secret)
        rows.append([names["player"], secret.word, _("prepared by {neighbour}").format_map(names)])
    return show.table(rows)


@command(
    "deal",
    help=N_(
        "Deal the secret words, and say how to set up the table.\n\n"
        "Each word is shown only to the neighbour who prepares it. If the output goes to a pipe "
        "or a file, all the words are printed."
    ),
    example="lettrier letterjam deal --players 4\n"
    "lettrier letterjam deal --players Léa,Paul,Zoé --length 6",
    options=options.DEAL,
)
def deal(call: Call) -> int:
    dealer = partial(api.deal, call.lexicon, **with_deck(call))
    dealt = dealer()
    if not call.json:
        show.lines(show.paragraphs(dealt.notes()))
        if sys.stdin.isatty() and sys.stdout.isatty():
            _one_at_a_time(dealt, dealer)
        else:
            show.lines(_all_at_once(dealt))
    answer(call, dealt, show.paragraphs(dealt.setup.instructions()))
    return 0
