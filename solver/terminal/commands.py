"""Click's commands and groups, with lazy loading, translated help and the shared options."""

import gc
from collections.abc import Callable, Sequence
from copy import copy
from typing import Any

import click

from solver.decoding import choosing_encoding
from solver.i18n import N_, _
from solver.options import Option
from solver.settings import CHOICES, choice_name, choice_named
from solver.terminal.call import Call
from solver.terminal.placeholders import (
    translated_example,
    translated_parameter,
    translated_placeholders,
)

_SHARED_HELP = {
    "limit": N_("Show at most N results; 0 shows all."),
    "lexicon": N_("Play by a list that you have imported, or by a file of words."),
    "encoding": N_("The encoding of your files, if it is a rare one: mac-roman, cp850…"),
    "engine": N_("How searches run. The answers are the same."),
    "json": N_("Print one JSON object."),
    "lang": N_("Language of messages and help."),
}


class _Choice(click.Choice[str]):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if choice := choice_named(str(value), self.choices):
            return choice
        shown = click.Choice([choice_name(choice) for choice in self.choices])
        return shown.convert(value, param, ctx)  # which refuses it, and lists the choices


class Command(click.Command):
    """Its help, and that of its options, is marked with N_ and translated when it is shown."""

    def __init__(self, name: str, *, help: str, example: str, **settings: Any) -> None:
        super().__init__(name, help=help, **settings)
        for parameter in self.params:
            if isinstance(parameter.type, click.Choice):
                parameter.type = _Choice(parameter.type.choices)
        self.description = help
        self.example = example

    def _translated(self, ctx: click.Context) -> "Command":
        twin = copy(self)
        twin.help = _(self.description)
        twin.params = [translated_parameter(parameter, ctx) for parameter in self.params]
        return twin

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.BadParameter as error:
            if error.param:
                error.param = translated_parameter(error.param, ctx)
            raise

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        if option := super().get_help_option(ctx):  # which click keeps, in its first language
            option.help = _("Show this message and exit.")
        return option

    def get_short_help_str(self, limit: int = 45) -> str:
        return _(self.description).partition("\n")[0]

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        click.Command.format_help(self._translated(ctx), ctx, formatter)
        formatter.write_paragraph()
        formatter.write_heading(_("Example"))
        for line in _(self.example).splitlines():
            formatter.write(f"  {translated_example(line)}\n")


class Group(Command, click.Group):
    """`modules` names the module of `solver.terminal` that defines each subcommand.

    It is imported only when that subcommand is run or listed.
    """

    def __init__(self, name: str, *, modules: dict[str, str], **settings: Any) -> None:
        super().__init__(name, **settings)
        self._modules = modules

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._modules)

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [translated_placeholders(piece) for piece in super().collect_usage_pieces(ctx)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for name in [cmd_name] if cmd_name in self._modules else self._modules:
            # For an unknown name all are loaded, so that click can suggest the nearest.
            module = __import__(f"solver.terminal.{self._modules[name]}", fromlist=["_"])
            for found in vars(module).values():
                if isinstance(found, Command) and found.name == name:
                    self.commands[name] = found
        return self.commands.get(cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Lets --lang stand before a subcommand too, as in `lettrier jarnac --help --lang fr`."""
        for at, argument in enumerate(args):
            if argument == "--lang" or argument.startswith("--lang="):
                end = at + (2 if argument == "--lang" else 1)
                rest = args[:at] + args[end:]
                names_command = any(not word.startswith("-") for word in rest)
                return super().parse_args(ctx, rest + args[at:end] if names_command else rest)
            if not argument.startswith("-"):
                break
        return super().parse_args(ctx, args)


def _shared_option(name: str, hidden: bool, repeatable: bool) -> click.Option:
    settings: dict[str, Any] = {"help": _SHARED_HELP[name], "hidden": hidden}
    if name == "json":
        settings["is_flag"] = True
    elif name == "limit":
        settings.update(type=click.IntRange(min=0), metavar="N")
    elif name == "encoding":
        settings["metavar"] = "NAME"
    elif name == "lexicon":
        settings.update(metavar="NAME|FILE", multiple=repeatable, shell_complete=_complete_lexicon)
    else:
        settings["type"] = click.Choice(CHOICES[name])
    return click.Option([f"--{name}"], **settings)


def _complete_lexicon(_ctx: click.Context, _option: click.Parameter, typed: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    from solver.lexicon.index.sources import SHIPPED, installed_names

    names = [name for name in (SHIPPED, *installed_names()) if name.startswith(typed)]
    return [CompletionItem(name) for name in names] or [CompletionItem(typed, type="file")]


def _parameter(option: Option) -> click.Parameter:
    """What is not typed comes as None, or as no values at all."""
    settings: dict[str, Any] = {"metavar": option.metavar or None, "required": option.required}
    if option.positional:
        return click.Argument([option.name], nargs=-1 if option.joiner else 1, **settings)
    if option.kind is bool and option.is_habit:
        settings.update(default=None)
    elif option.kind is bool:
        settings.update(is_flag=True, flag_value=not option.default, default=None)
    elif option.choices and option.metavar:
        settings["shell_complete"] = click.Choice(option.choices).shell_complete
    else:
        kind = click.Choice(option.choices) if option.choices else option.kind
        settings.update(type=kind, multiple=bool(option.joiner))
    return click.Option([*option.flag_names, option.name], help=option.help, **settings)


def command(
    name: str,
    *,
    help: str,
    example: str,
    options: Sequence[Option] = (),
    lexicon: bool = True,
    lexicons: bool = False,
    limit: bool = False,
    reads_files: bool = True,
) -> Callable[[Callable[..., int]], Command]:
    """Makes a command of a function that takes a `Call` first, and returns the exit status.

    The values of `options` are in `call.asked`; those that only the terminal has are click's, and
    come as arguments. `lexicons` lets --lexicon be repeated. The other shared options are accepted
    by every command, and shown where they matter.
    """
    hidden = {
        "limit": not limit,
        "lexicon": not lexicon,
        "encoding": not reads_files,
        "engine": not lexicon,
    }
    names = [*(option.name for option in options), *_SHARED_HELP]

    def decorate(function: Callable[..., int]) -> Command:
        def callback(**values: Any) -> int:
            shared = {key: values.pop(key) for key in names}
            with choosing_encoding(shared.pop("encoding")):
                call = Call(shared, options, uses_lexicon=lexicon)
                if not gc.isenabled():  # it was off during the imports: see __main__.py
                    gc.freeze()
                    gc.enable()
                return function(call, **values)

        params = [
            *(_parameter(option) for option in options if not option.is_habit),
            *reversed(getattr(function, "__click_params__", [])),
            *(_parameter(option) for option in options if option.is_habit),
            *(_shared_option(key, hidden.get(key, False), lexicons) for key in _SHARED_HELP),
        ]
        return Command(name, help=help, example=example, callback=callback, params=params)

    return decorate
