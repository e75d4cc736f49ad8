"""The docs' examples run, their links hold, and the generated reference is current.

In a `console` block, each `$ lettrier` command must print what follows it, where `...` stands for
anything; `$ cat FILE` makes that file. A page's blocks share a folder. `pycon` blocks are doctests.
"""

import doctest
import re
import runpy
import shlex
from pathlib import Path

import click
import pytest

from solver.terminal.root import root
from tests.conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
CLOSE_ENOUGH = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def name_of(page):
    return page.relative_to(ROOT).as_posix().removeprefix("docs/")


def pages_with(kind):
    return [pytest.param(page, id=name_of(page)) for page in PAGES if blocks(page, kind)]


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def commands(group=root, path="lettrier"):
    for name in group.list_commands(None):
        found = group.get_command(None, name)
        yield f"{path} {name}", found
        if isinstance(found, click.Group):
            yield from commands(found, f"{path} {name}")


@pytest.mark.parametrize("page", pages_with("console"))
def test_commands_print_what_is_shown(page, lettrier, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for step in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        typed, _, shown = step.replace("\\\n", "").partition("\n")
        program, *arguments = shlex.split(typed, comments=True)
        if program == "cat" and not Path(arguments[0]).exists():
            Path(arguments[0]).write_text(shown, "utf-8")
            continue
        if program == "cat":
            printed = Path(arguments[0]).read_text("utf-8")
        else:
            assert program == "lettrier"
            outcome = lettrier(*arguments)
            printed = outcome.err + outcome.out
            assert outcome.status < 2 or re.search("^Err", shown, re.MULTILINE), printed
        shown, printed = (text.replace("\xa0", " ") for text in (shown, printed))
        assert doctest.OutputChecker().check_output(shown, printed, CLOSE_ENOUGH), (
            f"$ {typed}\n{printed}"
        )


@pytest.mark.parametrize("page", pages_with("pycon"))
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, None, 0
    )
    assert doctest.DocTestRunner(optionflags=CLOSE_ENOUGH).run(examples).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(page, link)] == []


@pytest.fixture(scope="module")
def generated():
    """The pages that .ci/reference.py would write now, by their paths."""
    return runpy.run_path(str(ROOT / ".ci" / "reference.py"))["pages"]()


def test_the_generated_reference_is_current(generated):
    stale = [page.name for page, text in generated.items() if page.read_text("utf-8") != text]
    assert stale == [], "run python .ci/reference.py"


def test_every_command_is_explained_outside_the_generated_reference(generated):
    text = "".join(page.read_text("utf-8") for page in PAGES if page not in generated)
    assert [path for path, _ in commands() if path not in text] == []


@pytest.mark.parametrize("path", [path for path, _ in commands()])
def test_every_help_has_an_example_and_is_french_on_request(path, lettrier):
    english = lettrier(*path.split()[1:], "--help").out
    french = lettrier(*path.split()[1:], "--help", "--lang", "fr").out
    assert "Example:" in english
    assert path in english.partition("Example:")[2]
    assert "Exemple" in french
    assert "Show this message" not in french
