"""The licences and credits that a site must carry."""

from codecs import BOM_UTF8
from importlib.metadata import files
from pathlib import Path

from solver.lexicon.index.sources import SHIPPED_FOLDER
from solver.web.site.python import files_under
from solver.web.site.runtime import ONNX_RUNTIME, PYODIDE, Files


def _licences_of(distribution: str) -> list[Path]:
    """The licence files of an installed package. An older one has no folder for them."""
    installed = files(distribution) or ()
    found = (file for file in installed if "licenses" in file.parts or file.stem == "LICENCE")
    return [Path(file.locate()) for file in found]


def _shipped_licences() -> list[Path]:
    """A checkout has them beside the word data; a wheel, among its metadata."""
    data = Path(SHIPPED_FOLDER)
    if beside := sorted(data.glob("LICENSE-*")):
        return [data.parent / "LICENSE", *beside]
    return _licences_of("lettrier")


def licence_files() -> Files:
    """Each starts with a mark that tells a browser its encoding, which a static host may not."""
    found = files_under(Path(__file__).parent / "notices")
    template = found["credits.txt"].decode()
    credits = template.format(version=PYODIDE.version, onnx_runtime=ONNX_RUNTIME)
    found["credits.txt"] = credits.encode()
    found["word-data.txt"] = Path(SHIPPED_FOLDER, "README.md").read_bytes()
    for path in _shipped_licences():
        found[path.name.removesuffix(".txt") + ".txt"] = path.read_bytes()
    for dependency in ("chardet", "et-xmlfile", "lazy-loader", "openpyxl"):
        found[f"{dependency}.txt"] = b"\n".join(map(Path.read_bytes, _licences_of(dependency)))
    return {f"licences/{name}": BOM_UTF8 + text for name, text in found.items()}


def all_in_one(licences: Files) -> bytes:
    """The credits, then each file that they name: a phone keeps this one, and shows it offline."""
    texts = {Path(path).name: text.removeprefix(BOM_UTF8) for path, text in licences.items()}
    credits = texts.pop("credits.txt")
    titled = (f"######## {name} ########\n\n".encode() + text for name, text in texts.items())
    return BOM_UTF8 + b"\n\n".join([credits, *titled])
