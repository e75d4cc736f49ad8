"""Pyodide and onnxruntime-web, from their makers' npm packages: fetched once, then checked."""

import hashlib
import os
import platform
import shutil
import subprocess
import tarfile
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from solver import progress
from solver.errors import InputError, LettrierError, excerpt
from solver.files import cannot_read, shown_path, write_atomically
from solver.folders import cache_folder
from solver.i18n import _
from solver.photo import MODEL

_PATIENCE_SECONDS = 600

Files = dict[str, bytes]
"""Contents, by a relative path with forward slashes."""


class Package(NamedTuple):
    title: str
    version: str
    folder: str  # in its archive, of the files that we take
    sha_256: dict[str, str]

    @property
    def name(self) -> str:
        return self.title.lower()

    def __str__(self) -> str:
        return f"{self.title} {self.version}"


PYODIDE = Package(
    title="Pyodide",
    version="314.0.8",
    folder="package",
    sha_256={
        "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
        "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
        "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
        "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
        "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    },
)
ONNX_RUNTIME = Package(
    title="onnxruntime-web",
    version="1.31.1",
    folder="package/dist",
    sha_256={
        "ort.wasm.bundle.min.mjs": (
            "51bd7168175767324ab0acfcfc4ca94a096a3826e3ebac9ccc4f195eb865f8dd"
        ),
        "ort-wasm-simd-threaded.wasm": (
            "4b884c203b0fa48d057be3332c65513ff85aa3c5bddd6946acc0fab7ecda001d"
        ),
    },
)


class _NoNpmError(Exception):
    """This computer has no npm."""


class _NotFetchedError(Exception):
    """Its message is npm's reason."""


def _checked(package: Package, files: Files, origin: str) -> Files:
    for name, content in files.items():
        if hashlib.sha256(content).hexdigest() != package.sha_256[name]:
            said = _("{origin}: {file} is damaged, or is not that of {package}")
            raise InputError(said.format(origin=origin, file=name, package=package))
    return files


def _from_folder(package: Package, folder: str) -> Files:
    try:
        files = {name: Path(folder, name).read_bytes() for name in package.sha_256}
    except OSError as error:
        raise cannot_read(error.filename or folder, error) from None
    return _checked(package, files, shown_path(folder))


def _from_archive(package: Package, path: Path) -> Files:
    with tarfile.open(path) as archive:
        files = {}
        for name in package.sha_256:
            member = archive.extractfile(f"{package.folder}/{name}")
            files[name] = member.read() if member else b""
        return files


def _from_npm(package: Package) -> Files:
    # On Windows, "npm" may name a shell script, which cannot be run.
    npm = shutil.which("npm.cmd" if platform.system() == "Windows" else "npm")
    if not npm:
        raise _NoNpmError
    wanted = f"{package.name}@{package.version}"
    command = [npm, "pack", wanted, "--ignore-scripts", "--prefer-offline"]
    title = _("Fetching {package}, this time only").format(package=package.title)
    with progress.task(title), TemporaryDirectory() as folder:
        try:
            done = subprocess.run(
                command, cwd=folder, capture_output=True, timeout=_PATIENCE_SECONDS
            )
            if not done.returncode:
                archive = Path(folder, f"{package.name}-{package.version}.tgz")
                return _checked(package, _from_archive(package, archive), "npm")
            why = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        except (OSError, EOFError, KeyError, tarfile.TarError, subprocess.TimeoutExpired) as error:
            why = str(error)
    raise _NotFetchedError(excerpt(why, 80))


def cached_runtime(package: Package = PYODIDE) -> str:
    return os.path.join(cache_folder(), f"{package.name}-{package.version}")


def _from_cache_or_npm(package: Package) -> Files:
    cached = cached_runtime(package)
    with suppress(InputError):
        return _from_folder(package, cached)
    files = _from_npm(package)
    with suppress(LettrierError, OSError):  # the build does not need the cache
        os.makedirs(cached, exist_ok=True)
        for name, content in files.items():
            write_atomically(os.path.join(cached, name), [content])
    return files


def runtime_files(copy: str | None) -> Files:
    """Pyodide, from the folder `copy`; without one, from the cache, or else from npm."""
    if copy is not None:
        return _from_folder(PYODIDE, os.path.expanduser(copy))
    try:
        return _from_cache_or_npm(PYODIDE)
    except _NoNpmError:
        said = _("npm is needed: install Node.js, or give --runtime a copy of Pyodide {version}")
        raise LettrierError(said.format(version=PYODIDE.version)) from None
    except _NotFetchedError as why:
        said = _("npm could not fetch Pyodide {version} ({why}): try again, or use --runtime")
        raise LettrierError(said.format(version=PYODIDE.version, why=why)) from None


def camera_files() -> Files:
    """The tile reader and its runtime. Nothing if that cannot be had: a site can do without."""
    try:
        files = _from_cache_or_npm(ONNX_RUNTIME) | {"reader.onnx": Path(MODEL).read_bytes()}
    except _NoNpmError:
        progress.warn(_("the site will have no camera: that needs npm, which comes with Node.js"))
        return {}
    except _NotFetchedError as why:
        said = _("the site will have no camera: npm could not fetch {package} ({why})")
        progress.warn(said.format(package=ONNX_RUNTIME, why=why))
        return {}
    return {f"camera/{name}": content for name, content in files.items()}
