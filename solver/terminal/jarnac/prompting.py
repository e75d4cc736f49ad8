"""A game at the keyboard: each typed line goes to the referee, and the record is saved."""

from collections.abc import Iterable, Iterator

from solver.errors import AmbiguousError, InputError, LettrierError, excerpt, printable
from solver.files import shown_path
from solver.i18n import _
from solver.jarnac.guide import guide
from solver.jarnac.record import Record
from solver.jarnac.referee import follow
from solver.jarnac.sentences import terms
from solver.jarnac.state import Table
from solver.lexicon.api import corpus_of
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.jarnac import drawing
from solver.terminal.jarnac.saving import GameFile


class Seat:
    def __init__(self, call: Call, file: GameFile, record: Record) -> None:
        self.call = call
        self.file = file
        self.table = Table(record)

    def send(self, line: str) -> Table:
        """Plays a line. The caller saves."""
        self.table = follow(corpus_of(self.call.lexicon), self.table.replayed, line)
        return self.table

    def meant(self, typed: str) -> str:
        """A number answers the last question; against the computer, Enter draws."""
        answer, choices, game = typed.strip(), self.table.choices, self.table.game
        for number, choice in enumerate(choices, 1):
            if answer == str(number):
                return choice.line
        draws = not answer and not choices and game.setup.level and game.expects == "start"
        return "/draw" if draws else typed


def _said(table: Table) -> Iterator[str]:
    """All but the boards."""
    for message in table.messages:
        yield from show.wrapped(message, indent="  ")
    if table.question:
        yield from show.wrapped(table.question, style="warning")
        yield from (f"  {n}  {choice.label}" for n, choice in enumerate(table.choices, 1))
    if table.advice:
        yield from drawing.advice_lines(table.advice)
    if table.review:
        yield from drawing.review_lines(table.review, every_turn=False)
    if table.request == "history":
        for sentence in table.history or [_("Nothing has happened yet.")]:
            yield from show.wrapped(sentence, indent="    ")
    if table.request == "help":
        entries = guide(table.game.setup)
        keys = max(len(typed) for typed, _meaning in entries)
        for typed, meaning in entries:
            yield from show.wrapped(meaning, f"  {typed:<{keys}}  ")


def _prompt(table: Table) -> list[str]:
    said = _("Type a number, or go on with something else.") if table.choices else table.prompt
    return show.wrapped(said, indent="  ", style="strong")


def run_script(seat: Seat, lines: Iterable[str]) -> None:
    """Lines from a pipe or --do. The first that is refused stops it: the rest would be misread."""
    said = list(_said(seat.table))
    messages = list(seat.table.messages)
    for number, line in enumerate(lines, 1):
        asked = seat.table
        try:
            if asked.choices and seat.meant(line) == line:
                break
            table = seat.send(seat.meant(line))
        except InputError as error:
            where = _("input line {line} ({text}): {reason}")
            raise InputError(
                where.format(line=number, text=excerpt(line.strip()), reason=error)
            ) from None
        seat.file.save(table.record)
        if table.request == "quit":
            break
        if not table.question:
            said += _said(table)
            messages += table.messages
    table = seat.table
    if seat.call.json:
        seat.call.print_json({**table.as_json(), "messages": messages})
    elif table.question:
        options = " | ".join(choice.line for choice in table.choices)
        raise AmbiguousError(
            _("{question} Type: {options}").format(question=table.question, options=options)
        )
    else:
        seat.call.print([*said, *drawing.boards(table.game), table.prompt])


def _answer(seat: Seat, typed: str) -> None:
    before = seat.table.game
    if seat.file.has_changed():
        seat.table = Table(seat.file.load())
        show.warn(_("the record was changed elsewhere: retype your line"))
        line = ""
    else:
        line = seat.meant(typed)
    table = seat.send(line)
    try:
        seat.file.save(table.record)
    except LettrierError as error:
        show.warn(_("{error}; the game goes on, unsaved for now").format(error=error))
    if table.request == "show" or table.game != before:
        show.lines(["", *drawing.boards(table.game, before)])
    show.lines(_said(table))


def run_keyboard(seat: Seat) -> None:
    table = seat.table
    opening = _("“help” lists what can be typed. Every move is saved in {file}")
    show.lines(show.wrapped(opening.format(file=shown_path(seat.file.path))))
    agreed = show.wrapped(terms(table.game.setup)) if terms(table.game.setup) else []
    seat.call.print([*agreed, "", *drawing.boards(table.game), *_said(table)])
    try:
        while seat.table.request != "quit":
            show.lines(_prompt(seat.table))
            try:
                _answer(seat, show.ask())
            except LettrierError as error:
                seat.table = Table(seat.table.replayed)  # any question is dropped
                refusal = _("Refused: {reason}").format(reason=printable(str(error)))
                show.lines(show.wrapped(refusal, indent="  ", style="bad"))
    except EOFError:
        show.lines([""])
    seat.file.save(seat.table.record)
