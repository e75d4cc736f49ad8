"""The `lettrier` group, and the one place where errors become exit statuses."""

import gettext
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from solver import __version__, progress
from solver.errors import LettrierError, printable
from solver.i18n import DOMAIN, LANGUAGES, LOCALES, N_, _, language, locale_language
from solver.settings import habits
from solver.terminal import show, streams
from solver.terminal.commands import Group

root = Group(
    "lettrier",
    help=N_(
        "Lettrier finds the missed word, suggests a clue and settles a dispute, in French word "
        "games.\n\n"
        "Each command has its own help, as in “lettrier jarnac steal --help”."
    ),
    example="lettrier jarnac steal --reserve SN CARIES SORBETS",
    modules={
        "jarnac": "jarnac",
        "letterjam": "letterjam",
        "jackmot": "jackmot",
        "loveletter": "loveletter",
        "check": "check",
        "words": "words",
        "match": "words",
        "serve": "serve",
        "site": "site",
        "dict": "dictionary",
        "config": "config",
        "completion": "config",
    },
)
click.version_option(
    __version__, message="%(prog)s %(version)s", help=N_("Show the version and exit.")
)(root)


_BAD_INPUT = 2
# As a shell gives them for a program that a signal has ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def _language(arguments: list[str]) -> str:
    """Help and usage errors come before options are parsed, so --lang is looked for first."""
    for previous, argument in reversed(list(zip(["", *arguments], arguments, strict=False))):
        if previous == "--lang" or argument.startswith("--lang="):
            code = argument.removeprefix("--lang=").lower()
            if code in LANGUAGES:
                return code
    with suppress(LettrierError):  # the command reports it
        return str(habits({"lang": None}).get("lang") or locale_language())
    return locale_language()


@contextmanager
def _click_language(code: str) -> Iterator[None]:
    """Click asks gettext's default domain, which takes its language from the environment."""
    domain = gettext.textdomain()
    variable = os.environ.get("LANGUAGE", "")
    os.environ["LANGUAGE"] = code
    gettext.bindtextdomain(DOMAIN, LOCALES)
    gettext.textdomain(DOMAIN)
    try:
        yield
    finally:
        gettext.textdomain(domain)
        os.environ["LANGUAGE"] = variable


def _invoke(arguments: list[str]) -> int:
    """Stands in for click's `main`, which gives Ctrl-C and a closed pipe our status "refused"."""
    if instruction := os.environ.get("_LETTRIER_COMPLETE"):
        from click.shell_completion import shell_complete

        return shell_complete(root, {}, "lettrier", "_LETTRIER_COMPLETE", instruction)
    try:
        with root.make_context("lettrier", arguments, help_option_names=["-h", "--help"]) as call:
            status: int = root.invoke(call) or 0
    except click.exceptions.Exit as done:
        status = done.exit_code
    sys.stdout.flush()
    return status


def _fail(message: str) -> int:
    show.error(printable(message))
    return _BAD_INPUT


def _requoted(message: str) -> str:
    """Click quotes a name as Python does, in every language."""
    return re.sub(r"(?<!\S)'([^']*)'", lambda found: _("'{name}'").format(name=found[1]), message)


def _explained(error: click.ClickException) -> str:
    """On one line. A command line that is wrong in its very shape gets a pointer to its help."""
    message = _requoted(error.format_message().replace("\n\t", " "))
    is_missing = isinstance(error, click.MissingParameter)
    is_a_bad_value = isinstance(error, click.BadParameter) and not is_missing
    if is_a_bad_value or not isinstance(error, click.UsageError):
        return message
    command = error.ctx.command_path if error.ctx else "lettrier"
    sentence = message if message.endswith((".", "?", "?)")) else f"{message}."
    return _("{sentence} See “{command} --help”.").format(sentence=sentence, command=command)


def run(arguments: list[str]) -> int:
    """Runs a command line, and returns its exit status."""
    streams.prepare()
    progress.listener = show.progress_bar if sys.stderr.isatty() else None
    progress.warning_listener = show.warn
    code = _language(arguments)
    with language(code), _click_language(code):
        try:
            return _invoke(list(arguments))
        except click.exceptions.NoArgsIsHelpError as bare:
            click.echo(bare.format_message(), err=True)
            return _BAD_INPUT
        except click.ClickException as error:
            return _fail(_explained(error))
        except LettrierError as error:
            return _fail(str(error))
        except (KeyboardInterrupt, click.Abort):
            click.echo(err=True)
            return _INTERRUPTED
        except OSError as error:
            # Python would flush once more on its way out, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return _PIPE_CLOSED if isinstance(error, BrokenPipeError) else _fail(str(error))
        except MemoryError:
            return _fail(_("not enough memory"))
        except Exception as error:
            if os.environ.get("LETTRIER_DEBUG"):
                raise
            return _fail(
                _("unexpected {error}; LETTRIER_DEBUG=1 shows where").format(error=repr(error))
            )
