"""Python's public names and signatures, the commands and their options, and the routes."""

import inspect
import re
from enum import Enum

import click

import solver
from tests.released.pinning import PINS, hold
from tests.released.test_results import CLASSES, READ, SESSION
from tests.test_docs import commands

PACKAGES = (solver, solver.jarnac, solver.letterjam, solver.jackmot, solver.loveletter)


def parameters(name, function):
    yield f"{name}()"
    for place, parameter in enumerate(inspect.signature(function).parameters.values(), 1):
        where = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else place
        value = parameter.default
        value = value.value if isinstance(value, Enum) else value
        default = "" if value is parameter.empty else f" = {value!r}"
        if parameter.name != "self":
            yield f"{name}({where}: {parameter.name}{default})"


def python_names():
    for package in PACKAGES:
        for name in package.__all__:
            found, path = getattr(package, name), f"{package.__name__}.{name}"
            if inspect.isfunction(found) or found is solver.jarnac.Setup:
                yield from parameters(path, found)
            else:
                yield path
    for name, method in inspect.getmembers(solver.Lexicon):
        if inspect.isfunction(method) and not name.startswith("_"):
            yield from parameters(f"solver.Lexicon.{name}", method)


def methods():
    """Those of the results that `READ` calls, and a session's `send`."""
    for kind, read in READ.items():
        names = [name.removesuffix("()") for name in read.split() if re.fullmatch(r"\w+\(\)", name)]
        if read.startswith(SESSION):
            names.append("send")
        for name in names:
            yield from parameters(f"solver.{kind}.{name}", getattr(CLASSES[kind], name))


def moves():
    """Programs build these, to give them to `jarnac.after`."""
    for name in ("Draw", "Exchange", "Lay", "Theft", "Pass", "End"):
        yield from parameters(f"solver.jarnac.{name}", getattr(solver.jarnac, name))


def usage(path, option):
    """How an option is typed, and what holds without it."""
    flag = f"{path} {max(option.opts, key=len)}"
    yield f"{flag} takes {'no value' if option.is_flag else 'a value'}"
    if not option.required:
        yield f"{flag} is optional"
    if option.multiple:
        yield f"{flag} can be repeated"
    for choice in getattr(option.type, "choices", ()):
        yield f"{flag} accepts {choice}"
    if isinstance(option.default, int | str) and option.default not in (False, ""):
        yield f"{flag} defaults to {option.default}"


def command_line():
    for path, command in commands():
        yield path
        for option in command.params:
            if isinstance(option, click.Option) and not option.hidden:
                yield from (f"{path} {flag}" for flag in option.opts + option.secondary_opts)
                yield from usage(path, option)


def test_the_public_surface_only_grows(server, documented_routes):
    routes = [f"POST api/{r}" for r in documented_routes if server.ask(r).status in (200, 400)]
    hold(PINS / "public_api.txt", [*python_names(), *methods(), *moves(), *command_line(), *routes])
