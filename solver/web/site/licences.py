"""The licences and credits that a site must carry."""

from importlib.metadata import files
from pathlib import Path

from solver.lexicon.index.sources import SHIPPED_FOLDER
from solver.web.site.python import files_under
from solver.web.site.runtime import VERSION, Files


def _shipped_licences() -> list[Path]:
    """A checkout has them beside the word data; a wheel, among its metadata."""
    data = Path(SHIPPED_FOLDER)
    if beside := sorted(data.glob("LICENSE-*")):
        return [data.parent / "LICENSE", *beside]
    return [Path(file.locate()) for file in files("lettrier") or () if "licenses" in file.parts]


def licence_files() -> Files:
    found = files_under(Path(__file__).parent / "notices")
    found["credits.txt"] = found["credits.txt"].replace(b"{version}", VERSION.encode())
    found["word-data.txt"] = Path(SHIPPED_FOLDER, "README.md").read_bytes()
    for path in _shipped_licences():
        found[path.name.removesuffix(".txt") + ".txt"] = path.read_bytes()
    # The mark tells a browser the encoding, which a static host may not.
    return {f"licences/{name}": "\ufeff".encode() + text for name, text in found.items()}
