"""Programs keep working: what public_api.txt lists may grow, but never shrink or change.

After adding to the API, rewrite the list with `python -m tests.test_public_api`.
"""

import inspect

import click

import solver
from tests.conftest import ROOT
from tests.test_docs import commands

LISTED = ROOT / "tests" / "public_api.txt"
PACKAGES = (solver, solver.jarnac, solver.letterjam, solver.jackmot, solver.loveletter)


def parameters(name, function):
    yield f"{name}()"
    for place, parameter in enumerate(inspect.signature(function).parameters.values(), 1):
        where = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else place
        default = "" if parameter.default is parameter.empty else f" = {parameter.default!r}"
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
    for name, method in vars(solver.Lexicon).items():
        if inspect.isfunction(method) and not name.startswith("_"):
            yield from parameters(f"solver.Lexicon.{name}", method)


def command_line():
    for path, command in commands():
        yield path
        for option in command.params:
            if isinstance(option, click.Option) and not option.hidden:
                yield from (f"{path} {flag}" for flag in option.opts + option.secondary_opts)


def surface():
    from solver.web.app import ANSWERS

    return [*python_names(), *command_line(), *(f"POST api/{route}" for route in ANSWERS)]


def test_nothing_public_has_gone_or_changed():
    assert set(LISTED.read_text("utf-8").splitlines()) - set(surface()) == set()


def test_nothing_has_become_public_by_accident():
    assert set(surface()) - set(LISTED.read_text("utf-8").splitlines()) == set()


if __name__ == "__main__":
    LISTED.write_text("".join(f"{line}\n" for line in surface()), "utf-8")
