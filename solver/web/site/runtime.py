"""Pyodide, from its makers' npm package: fetched once, and checked at each build."""

import hashlib
import os
import platform
import shutil
import subprocess
import tarfile
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from solver import progress
from solver.errors import InputError, LettrierError, excerpt
from solver.files import cannot_read, shown_path, write_atomically
from solver.folders import cache_folder
from solver.i18n import _

VERSION = "314.0.8"
SHA_256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
_PATIENCE_SECONDS = 600

Files = dict[str, bytes]
"""Contents, by a relative path with forward slashes."""


def _checked(files: Files, origin: str) -> Files:
    for name, content in files.items():
        if hashlib.sha256(content).hexdigest() != SHA_256[name]:
            said = _("{origin}: {file} is damaged, or is not that of Pyodide {version}")
            raise InputError(said.format(origin=origin, file=name, version=VERSION))
    return files


def _from_folder(folder: str) -> Files:
    try:
        files = {name: Path(folder, name).read_bytes() for name in SHA_256}
    except OSError as error:
        raise cannot_read(error.filename or folder, error) from None
    return _checked(files, shown_path(folder))


def _from_npm() -> Files:
    # On Windows, "npm" may name a shell script, which cannot be run.
    npm = shutil.which("npm.cmd" if platform.system() == "Windows" else "npm")
    if not npm:
        said = _("npm is needed: install Node.js, or give --runtime a copy of Pyodide {version}")
        raise LettrierError(said.format(version=VERSION))
    command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--prefer-offline"]
    with progress.task(_("Fetching Pyodide, this time only")), TemporaryDirectory() as folder:
        try:
            done = subprocess.run(
                command, cwd=folder, capture_output=True, timeout=_PATIENCE_SECONDS
            )
            if not done.returncode:
                with tarfile.open(Path(folder, f"pyodide-{VERSION}.tgz")) as archive:
                    members = {name: archive.extractfile(f"package/{name}") for name in SHA_256}
                    return _checked({n: m.read() if m else b"" for n, m in members.items()}, "npm")
            why = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        except (OSError, EOFError, KeyError, tarfile.TarError, subprocess.TimeoutExpired) as error:
            why = str(error)
    said = _("npm could not fetch Pyodide {version} ({why}): try again, or use --runtime")
    raise LettrierError(said.format(version=VERSION, why=excerpt(why, 80)))


def cached_runtime() -> str:
    return os.path.join(cache_folder(), f"pyodide-{VERSION}")


def runtime_files(copy: str | None) -> Files:
    """From the folder `copy`; without one, from the cache, or else from npm."""
    if copy is not None:
        return _from_folder(os.path.expanduser(copy))
    with suppress(InputError):
        return _from_folder(cached_runtime())
    files = _from_npm()
    with suppress(LettrierError, OSError):  # the build does not need the cache
        os.makedirs(cached_runtime(), exist_ok=True)
        for name, content in files.items():
            write_atomically(os.path.join(cached_runtime(), name), [content])
    return files
