"""`lettrier config` and `lettrier completion`: what is set up once."""

import os
from typing import NamedTuple

import click

from solver.errors import InputError, printable
from solver.folders import cache_folder, data_folder
from solver.i18n import N_, _
from solver.settings import CHOICES, choice_name, store_setting, stored_settings
from solver.shapes import json_of
from solver.terminal import show
from solver.terminal.call import Call, shown_setting
from solver.terminal.commands import command


class Configuration(NamedTuple):
    """For each key, what is stored and what its variable says; None where nothing is set."""

    settings: dict[str, str | None]
    environment: dict[str, str | None]
    data_folder: str
    cache_folder: str


class Completion(NamedTuple):
    shell: str
    script: str


def _lasting_lexicon(name: str) -> str:
    """A name that will mean the same from any folder, once the lexicon is known to open."""
    from solver.lexicon.user.source import Source

    source = Source(name)
    if source.path is None or source.is_installed:
        return source.name
    source.load()
    return os.path.abspath(source.path)


@command(
    "config",
    help=N_(
        "Show or store your usual settings.\n\n"
        "KEY is lang, lexicon, engine, rules, vocabulary or family. Each takes the values of the "
        "option that has its name, and family takes yes or no.\n\n"
        "A stored setting gives way to an environment variable, such as LETTRIER_RULES, and both "
        "give way to an option."
    ),
    example=N_("lettrier config rules competition\nlettrier config rules --unset"),
    lexicon=False,
    reads_files=False,
)
@click.argument("key", required=False, type=click.Choice(list(CHOICES)), metavar="[KEY]")
@click.argument("value", required=False)
@click.option("--unset", is_flag=True, help=N_("Go back to the default."))
def config(call: Call, key: str | None, value: str | None, unset: bool) -> int:
    if unset and (key is None or value is not None):
        raise InputError(_("--unset takes a key and no value"))
    if key and (unset or value is not None):
        store_setting(key, _lasting_lexicon(value) if key == "lexicon" and value else value)
    stored = stored_settings()
    keys = [key] if key else list(CHOICES)
    variables = {name: os.environ.get(f"LETTRIER_{name.upper()}") or None for name in keys}
    if call.json:
        configuration = Configuration(
            settings={name: stored.get(name) for name in keys},
            environment=variables,
            data_folder=data_folder(),
            cache_folder=cache_folder(),
        )
        call.print_json(json_of(configuration))
        return 0
    rows = []
    for name in keys:
        note = ""
        if override := variables[name]:
            note = _("overridden by {variable}").format(
                variable=printable(f"LETTRIER_{name.upper()}={override}")
            )
        shown = shown_setting(name, stored.get(name) or _("(default)"))
        rows.append([choice_name(name), shown, note])
    lines = show.table(rows, indent="")
    if key is None:
        lines.append(_("Data: {folder}").format(folder=printable(data_folder())))
        lines.append(_("Cache: {folder}").format(folder=printable(cache_folder())))
    call.print(lines)
    return 0


@command(
    "completion",
    help=N_("Print the script that lets the Tab key complete commands."),
    example='eval "$(lettrier completion bash)"',
    lexicon=False,
    reads_files=False,
)
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(call: Call, shell: str) -> int:
    from click.shell_completion import BashComplete, FishComplete, ZshComplete

    completer = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}[shell]
    root = click.get_current_context().find_root().command
    script = completer(root, {}, "lettrier", "_LETTRIER_COMPLETE").source()
    if call.json:
        call.print_json(json_of(Completion(shell, script)))
    else:
        call.print([script])
    return 0
