"""`lettrier site`: what it writes, what it replaces, and what it refuses."""

import ast
import json
import re
import shutil
from pathlib import Path

import pytest

import solver
from solver.errors import LettrierError
from solver.web.site import python, runtime
from solver.web.site.build import Site, _public_name
from solver.web.site.folder import site_folder, write
from tests.released.pinning import PINS, hold_types
from tests.released.test_json import typed
from tests.released.test_stored import STORED


def paths(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_its_json_and_the_listing_that_older_phones_read(site):
    listing = json.loads((site.folder / "build.json").read_bytes())
    hold_types(PINS / "site_json.txt", typed("site", site.json) | typed("build.json", listing))
    sizes = {path: size for path, size, _checksum in listing["files"]}
    assert sizes == {path: (site.folder / path).stat().st_size for path in sizes}
    assert sum(sizes.values()) == sum(site.json["bytes"].values())
    assert site.json["bytes"]["app"] <= 18e6
    assert max(sizes.values()) < 1e6


def test_it_carries_every_licence_that_its_credits_name(site):
    licences = site.folder / "licences"
    credits, data = ((licences / n).read_text("utf-8") for n in ("credits.txt", "word-data.txt"))
    named = {*re.findall(r"[\w.-]+\.txt", credits), *re.findall(r"LICENSE-[\w.-]+\.txt", data)}
    assert (
        {"LICENSE.txt", "LICENSE-MPL-2.0.txt", "python.txt", "zstd.txt"} < named < paths(licences)
    )
    assert f"Pyodide {runtime.PYODIDE.version}" in credits
    offline = next(site.folder.glob("app/*/licences.txt")).read_text("utf-8-sig")
    assert all(path.read_text("utf-8-sig") in offline for path in licences.iterdir())


@pytest.mark.parametrize(
    ("file", "name"), [("Niort.txt", "niort"), ("python.txt", "club"), ("camera.csv", "club")]
)
def test_a_list_never_takes_the_name_of_another_folder(tmp_path, file, name):
    (tmp_path / file).touch()
    assert _public_name(solver.Lexicon(tmp_path / file)) == name


def modules_imported_by(source):
    """Within functions too, where an import may run for only a few words."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def test_a_phone_has_all_that_our_code_imports_from_the_standard_library():
    sources = [text for name, text in python._our_package().items() if name.endswith(".py")]
    imported = {name.replace(".", "/") for text in sources for name in modules_imported_by(text)}
    files = [name + ending for name in imported for ending in (".py", "/__init__.py")]
    assert "html" in imported  # for the definitions of BLANC and LIVRE
    assert [name for name in files if name.startswith(python._UNUSED)] == []


def test_a_site_is_replaced_and_what_its_owner_added_stays(tmp_path):
    """The earlier one is of the first format."""
    shutil.copy(STORED / "site-build.json", tmp_path / "build.json")
    old, new, added = "0" * 16, "1" * 16, {"CNAME", ".git/HEAD", "data/scores.csv"}
    for name in (*added, f"app/{old}/main.js", f"data/{old}.bin", f"data/{new}.bin"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("old")
    files = dict.fromkeys([f"app/{new}/main.js", f"data/{new}.bin", "build.json"], b"new")
    write(Site(new, files), site_folder(str(tmp_path)))
    assert paths(tmp_path) == added | set(files)
    assert {name: (tmp_path / name).read_bytes() for name in files} == files


@pytest.mark.parametrize("name", ["notes.txt", "index.html", "build.json"])
def test_a_folder_that_it_did_not_make_is_left_alone(lettrier, tmp_path, name):
    (tmp_path / name).write_text("{}")
    assert lettrier("site", tmp_path).refuses("not a site that Lettrier made")
    assert lettrier("site", tmp_path / name).refuses(name)
    assert (paths(tmp_path), (tmp_path / name).read_text()) == ({name}, "{}")


def test_without_npm_one_line_says_what_to_do(lettrier, tmp_path, monkeypatch):
    monkeypatch.setenv("LETTRIER_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert lettrier("site", tmp_path / "site").refuses("install Node.js", "--runtime")
    (tmp_path / "npm").write_text("#!/bin/sh\necho 'no network' >&2\nexit 1\n")
    (tmp_path / "npm").chmod(0o755)
    assert lettrier("site", tmp_path / "site").refuses("could not fetch", "no network")
    assert not (tmp_path / "site").exists()


def test_on_windows_npm_is_the_one_that_can_be_run(tmp_path, monkeypatch):
    for name in ("npm", "npm.cmd"):
        (tmp_path / name).write_text(f"#!/bin/sh\necho 'ran {name}' >&2\nexit 1\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("LETTRIER_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("platform.system", lambda: "Windows")
    with pytest.raises(LettrierError, match=r"ran npm\.cmd"):
        runtime.runtime_files(None)


def test_a_runtime_at_hand_is_checked(site, lettrier, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    copy = Path(shutil.copytree(runtime.cached_runtime(), tmp_path / "copy"))
    assert runtime.runtime_files(str(copy)) == runtime.runtime_files(None)
    (copy / "pyodide.asm.wasm").write_bytes(b"\0asm")
    assert lettrier("site", tmp_path / "site", "--runtime", copy).refuses("asm.wasm is damaged")
    assert lettrier("site", tmp_path / "site", "--runtime", tmp_path).refuses("pyodide.mjs")
