"""Writes the pages of docs/reference that come from the code: run it after a public change."""

import ast
import inspect
import re
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

import click

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

import solver  # noqa: E402
from solver.terminal.commands import Command  # noqa: E402
from solver.terminal.root import root  # noqa: E402

PINS = ROOT / "tests" / "released" / "pins"
NOTICE = "<!-- Written by .ci/reference.py. Change the code, and run that again. -->"
PACKAGES = (solver, solver.jarnac, solver.letterjam, solver.jackmot, solver.loveletter)
SHARED_OPTIONS = ("--json", "--lang", "--lexicon", "--engine", "--encoding", "--limit")
WIDTH = 100
JSON_TYPES = {"str": "text", "int": "integer", "float": "number", "bool": "boolean"}


def commands(group: click.Group, path: str) -> Iterator[tuple[str, Command]]:
    context = click.Context(group)
    for name in group.list_commands(context):
        found = group.get_command(context, name)
        if isinstance(found, click.Group):
            yield from commands(found, f"{path} {name}")
        elif isinstance(found, Command):
            yield f"{path} {name}", found


def option_rows(command: Command) -> Iterator[str]:
    context = click.Context(command)
    for option in command.params:
        if not isinstance(option, click.Option) or option.opts[0] in SHARED_OPTIONS:
            continue
        if record := option.get_help_record(context):
            typed = record[0].replace("|", r"\|")
            required = " This option is required." if option.required else ""
            yield f"| `{typed}` | {escaped(option.help or '')}{required} |"


def help_paragraph(text: str) -> str:
    """Click keeps the lines of a paragraph that starts with a backspace."""
    if text.startswith("\b"):
        return f"```text{text[1:]}\n```"
    return escaped(text)


def escaped(text: str) -> str:
    """Help is plain text, where these signs are no markup."""
    return re.sub(r"([*_<|])", r"\\\1", text)


def commands_page() -> Iterator[str]:
    yield "# Commands"
    yield (
        "This page has each command's own options, as `--help` gives them. The options that all "
        "commands share are in [Running a command](command-line.md)."
    )
    for path, command in commands(root, "lettrier"):
        arguments = command.collect_usage_pieces(click.Context(command))[1:]
        yield f"## `{' '.join([path, *arguments])}`"
        yield from map(help_paragraph, command.description.split("\n\n"))
        yield f"```sh\n{command.example}\n```"
        if rows := list(option_rows(command)):
            yield "\n".join(["| Option | Meaning |", "|---|---|", *rows])


def signature(name: str, function: Any) -> str:
    """Its types are as the source writes them, which is the same under every version of Python."""
    node = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    assert isinstance(node, ast.FunctionDef)
    arguments = [*node.args.args, *node.args.kwonlyargs, node.args.kwarg]
    types = {argument.arg: type_of(argument.annotation) for argument in arguments if argument}
    parts = []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.name == "self":
            continue
        if parameter.kind is parameter.KEYWORD_ONLY and "*" not in parts:
            parts.append("*")
        stars = "**" if parameter.kind is parameter.VAR_KEYWORD else ""
        default = "" if parameter.default is parameter.empty else f" = {parameter.default!r}"
        parts.append(f"{stars}{parameter.name}: {types[parameter.name]}{default}")
    line = f"{name}({', '.join(parts)}) -> {type_of(node.returns)}"
    if len(line) > WIDTH:
        listed = "".join(f"    {part},\n" for part in parts)
        line = f"{name}(\n{listed}) -> {type_of(node.returns)}"
    return line.replace("'", '"')


def type_of(annotation: ast.expr | None) -> str:
    """Without the quotes around a name that is imported late."""
    return ast.unparse(annotation).replace("'", "") if annotation else ""


def described(found: Any) -> list[str]:
    """Its docstring. One that a dataclass made up, from its fields, says nothing."""
    text = inspect.cleandoc(found.__doc__ or "")
    return [text] if text and not text.startswith(f"{found.__name__}(") else []


def promised_attributes() -> dict[str, list[str]]:
    """For each public class, the attributes that the tests of released programs hold."""
    attributes = defaultdict(set)
    for line in (PINS / "results.txt").read_text("utf-8").splitlines():
        path = line.split()[0]
        owner, _dot, attribute = path.rpartition(".")
        if "[" not in path:
            attributes[f"solver.{owner}"].add(attribute)
    return {owner: sorted(names) for owner, names in attributes.items()}


def package_section(package: ModuleType) -> Iterator[str]:
    yield f"## `{package.__name__}`"
    yield described(package)[0].partition("\n")[0]
    attributes = promised_attributes()
    public = {name: getattr(package, name) for name in sorted(package.__all__)}
    for name, found in public.items():
        if callable(found) and not inspect.isclass(found):
            yield f"### `{name}`"
            yield f"```python\n{signature(name, found)}\n```"
            yield from described(found)
    for name, found in public.items():
        if inspect.isclass(found):
            yield f"### class `{name}`"
            yield from described(found)
            if names := attributes.get(f"{package.__name__}.{name}"):
                yield textwrap.fill("It has " + ", ".join(f"`{n}`" for n in names) + ".", WIDTH)
        if found is solver.Lexicon:
            yield from methods(found)


def methods(kind: type) -> Iterator[str]:
    for name, method in inspect.getmembers(kind, inspect.isfunction):
        if not name.startswith("_"):
            yield f"#### `{kind.__name__}.{name}`"
            yield f"```python\n{signature(name, method)}\n```"
            yield from described(method)


def python_page() -> Iterator[str]:
    yield "# The Python API"
    yield (
        "These are all the public names. [The reference](README.md) says what is promised of them, "
        "and has a page of examples for each game."
    )
    for package in PACKAGES:
        yield from package_section(package)


def json_keys() -> dict[str, dict[str, dict[str, list[str]]]]:
    """For each command, each object of its answer, and each key there: the types that it takes."""
    found: dict[str, dict[str, dict[str, list[str]]]] = defaultdict(lambda: defaultdict(dict))
    for line in (PINS / "command_json.txt").read_text("utf-8").splitlines():
        command, _colon, rest = line.partition(": ")
        path, _space, kind = rest.rpartition(" ")
        parent, _dot, key = path.rpartition(".")
        found[command][parent].setdefault(key, []).append(JSON_TYPES.get(kind, kind))
    return found


def type_text(key: str, types: dict[str, list[str]]) -> str:
    """A list says what it holds, as in "list of text"."""
    items = f"{key}[]"
    kinds = [
        f"list of {type_text(items, types)}" if kind == "list" and items in types else kind
        for kind in sorted(types[key], key=lambda kind: kind == "null")
    ]
    return " or ".join(kinds)


def json_page() -> Iterator[str]:
    yield "# JSON keys"
    yield (
        "These are the keys that the tests see each command print under `--json`, with their "
        "types. `a[]` is an item of the list `a`, and `*` stands for any key. The "
        "[page of each game](README.md#the-pages) says what the keys mean."
    )
    for command, objects in json_keys().items():
        yield f"## `lettrier {command}`"
        rows = ["| In | Keys |", "|---|---|"]
        for parent, types in sorted(objects.items()):
            keys = [f"`{key}` {type_text(key, types)}" for key in types if not key.endswith("[]")]
            place = f"`{parent}`" if parent else "The answer"
            rows.append(f"| {place} | {'; '.join(keys)} |")
        yield "\n".join(rows)


def pages() -> dict[Path, str]:
    parts = {"commands.md": commands_page(), "python.md": python_page(), "json.md": json_page()}
    folder = ROOT / "docs" / "reference"
    return {folder / name: "\n\n".join([NOTICE, *page]) + "\n" for name, page in parts.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8", newline="\n")
