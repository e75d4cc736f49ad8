"""A round at the keyboard: each typed step joins the log, which is saved."""

import os

from solver import files
from solver.errors import InputError, LettrierError, printable
from solver.i18n import N_, _
from solver.letters import fold
from solver.loveletter.cards import edition_name
from solver.loveletter.game import ASSUMPTION, Game
from solver.loveletter.log import TITLE, meaning, steps
from solver.terminal import show
from solver.terminal.loveletter.views import situation_lines

# The words of Jarnac's prompt, for the same things.
_COMMANDS = {
    "undo": "< UNDO ANNULE ANNULER",
    "history": "HISTORY HISTORIQUE LOG JOURNAL",
    "show": "SHOW VOIR",
    "help": "? HELP AIDE",
    "quit": "QUIT EXIT QUITTE QUITTER",
}
COMMANDS = {word: meant for meant, words in _COMMANDS.items() for word in words.split()}
_GUIDE = (
    (N_("< or undo 3"), N_("take back the last line typed, or the last three")),
    (N_("history, show"), N_("all the steps; the odds")),
    (N_("quit or Ctrl-C"), N_("leave: the game is saved")),
)


def _show(game: Game) -> None:
    if game.table:
        show.lines(situation_lines(game.situation()))
    else:
        asked = _("Next: the players in turn order, as in “players me Léa Paul”.")
        edition = _("Edition: {edition}. To change it, type “edition zman” or “edition classic”.")
        show.lines([*show.wrapped(edition.format(edition=edition_name(game.edition.name))), asked])


def _command(typed: str) -> tuple[str | None, int]:
    """What a line commands, if it is not a step, and how many times."""
    folded = fold(typed).removeprefix("/")
    if set(folded) == {"<"}:
        return "undo", len(folded)
    word, *rest = folded.split() or [""]
    if COMMANDS.get(word) != "undo" or not rest:
        return COMMANDS.get(folded), 1
    count = " ".join(rest)[:9]
    if not count.isdecimal() or not int(count):
        raise InputError(_("undo takes a number of moves, as in “undo 3”"))
    return "undo", int(count)


def _undone(lines: list[str], count: int) -> list[str]:
    """Without the last lines that have a step."""
    if not (dropped := {*[at for at, line in enumerate(lines) if any(steps(line))][-count:]}):
        raise InputError(_("there is no step to undo"))
    return [line for at, line in enumerate(lines) if at not in dropped]


def _save(file: str, lines: list[str], game: Game) -> None:
    """The file names its format and its edition, so that it reads the same without options."""
    kept = [line for line in lines if line.strip() != TITLE]
    if not kept and not os.path.exists(file):
        return  # an empty log must not hide the last game from --resume
    named = any(meaning(words[0]) == "edition" for _where, words in steps("\n".join(kept)))
    edition = [] if named or not game.table else [f"edition {game.edition.name}"]
    try:
        files.write_text(file, "\n".join([TITLE, *edition, *kept, ""]))
    except LettrierError as error:
        show.warn(str(error))


def converse(lines: list[str], edition: str | None, file: str, examples: list[str]) -> None:
    """Adds typed steps to the log. A step that is refused changes nothing."""
    game = Game("\n".join(lines), edition)
    _save(file, lines, game)
    usage = _("Type each step as it happens, or “help”, “undo”, “history” or “quit”.")
    show.lines([*show.wrapped(usage), *show.aside(_(ASSUMPTION))])
    _show(game)
    while True:
        try:
            typed = show.ask().strip()
            command, count = _command(typed)
            if command == "undo" or (typed and not command):
                changed = _undone(lines, count) if command else [*lines, typed]
                game, lines = Game("\n".join(changed), edition, located=False), changed
                _save(file, lines, game)
        except EOFError:
            return
        except InputError as error:
            refusal = _("Refused: {reason}").format(reason=printable(str(error)))
            show.lines(show.wrapped(refusal, indent="  ", style="bad"))
            continue
        if command == "quit":
            return
        if command == "help":
            guide = show.table([[_(words), _(effect)] for words, effect in _GUIDE])
            show.lines([*examples, "", *guide])
        elif command == "history":
            show.lines(map(printable, lines or [_("Nothing has happened yet.")]))
        elif typed:
            _show(game)
