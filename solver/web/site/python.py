"""The Python that a phone runs: our package and the standard library, as bytecode if possible."""

import io
import json
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from solver import progress
from solver.i18n import _
from solver.web.site.on_demand import DECODER, SPREADSHEETS
from solver.web.site.runtime import Files

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parent.parent
_NOT_ON_A_PHONE = (
    "solver/terminal/",
    "solver/dictionaries/",
    "solver/photo/reader.onnx",
    "solver/web/page/",
    "solver/web/site/",
)
_ENTRY = [
    f"solver/web/site/{name}.py"
    for name in ("__init__", "generated", "on_demand", "own_list", "phone")
]
_CODECS_OF_THE_DECODER = ("encodings/cp8", "encodings/iso", "encodings/mac")
_XML = "xml/"  # only spreadsheets need it
# Large parts of the standard library that neither Pyodide's start nor any game reaches.
_UNUSED = (
    "_pydecimal.py",
    "_pyio.py",
    "_pyrepl/",
    "argparse.py",
    "doctest.py",
    "email/",
    "ftplib.py",
    "html/parser.py",
    "http/",
    "imaplib.py",
    "logging/config.py",
    "logging/handlers.py",
    "mailbox.py",
    "multiprocessing/",
    "optparse.py",
    "pdb.py",
    "pickletools.py",
    "pydoc.py",
    "smtplib.py",
    "sqlite3/",
    "tarfile.py",
    "unittest/",
    "wsgiref/",
    "xmlrpc/",
)


def files_under(folder: Path, prefix: str = "") -> Files:
    found = (path for path in sorted(folder.rglob("*")) if "__pycache__" not in path.parts)
    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes()
        for path in found
        if path.is_file() and not path.name.startswith(".")
    }


def _our_package() -> Files:
    return {
        name: content
        for name, content in files_under(_PACKAGE, "solver/").items()
        if name in _ENTRY or not (name.startswith(_NOT_ON_A_PHONE) or name.endswith(".po"))
    }


def _installed_package(name: str) -> Files:
    """A dependency's Python and data, without the machine code that was built for this computer."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name)
    files = files_under(Path(spec.origin).parent, f"{name}/")
    return {path: files[path] for path in files if path.endswith((".py", ".bin"))}


def _standard_library(archive: bytes) -> Files:
    with ZipFile(io.BytesIO(archive)) as library:
        names = (name for name in library.namelist() if not name.startswith(_UNUSED))
        return {name: library.read(name) for name in names if not name.endswith("/")}


def _precompiled(runtime: Files, ours: Files, library: Files) -> tuple[Files, Files]:
    """Bytecode suits one version of Python, so Pyodide itself makes it, under Node.js."""
    with TemporaryDirectory() as work:
        for folder, files in (("runtime", runtime), ("ours", ours), ("library", library)):
            for name, content in files.items():
                Path(work, folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(work, folder, name).write_bytes(content)
        node = shutil.which("node") or "node"
        command = [node, _HERE / "precompile.mjs", work, _HERE / "precompile.py"]
        try:
            subprocess.run(list(map(str, command)), capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            progress.warn(_("no recent Node.js could prepare the code: the site will start slowly"))
            return ours, library
        return files_under(Path(work, "ours")), files_under(Path(work, "library"))


def _zipped(files: Files) -> bytes:
    """Not compressed: it shrinks better whole."""
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return content.getvalue()


def _bundled(files: Files) -> bytes:
    """A line that gives each file's size, then their contents. `worker.js` unpacks it."""
    sizes = json.dumps([[name, len(content)] for name, content in files.items()])
    return b"".join([sizes.encode(), b"\n", *files.values()])


def python_files(runtime: Files) -> Files:
    """All that the worker starts with."""
    whole = _standard_library(runtime["python_stdlib.zip"])
    later = (*_CODECS_OF_THE_DECODER, _XML)
    library = {name: whole[name] for name in whole if not name.startswith(later)}
    ours = _our_package() | _installed_package("lazy_loader")
    ours, library = _precompiled(runtime, ours, library)
    no_packages = json.loads(runtime["pyodide-lock.json"]) | {"packages": {}}
    return runtime | {
        "pyodide-lock.json": json.dumps(no_packages).encode(),
        "python_stdlib.zip": _zipped(library),
        "solver": _bundled(ours),
    }


def on_demand_files(runtime: Files) -> Files:
    """What the worker is given only when a player's file needs it: see on_demand.py."""
    library = _standard_library(runtime["python_stdlib.zip"])
    codecs = {name: library[name] for name in library if name.startswith(_CODECS_OF_THE_DECODER)}
    xml = {name: library[name] for name in library if name.startswith(_XML)}
    return {
        DECODER: _zipped(_installed_package("chardet") | codecs),
        SPREADSHEETS: _zipped(
            _installed_package("openpyxl") | _installed_package("et_xmlfile") | xml
        ),
    }
