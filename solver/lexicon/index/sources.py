"""Where lexicons are: the shipped data, and the imported lists."""

import os
from collections.abc import Mapping

from solver.folders import data_folder
from solver.lazy import uncollected
from solver.lexicon.index import store
from solver.lexicon.index.image import Image, Sections

SHIPPED = "fr"
_LONGEST_NAME = 40  # the refusal of a name states this limit
_PACKAGE = os.path.abspath(os.path.join(__file__, "..", "..", ".."))
SHIPPED_FOLDER = os.path.join(_PACKAGE, "dictionaries")
if not os.path.isdir(SHIPPED_FOLDER):  # a checkout keeps it beside the package
    SHIPPED_FOLDER = os.path.join(os.path.dirname(_PACKAGE), "dictionaries")

TABLES = ("attested", "aside", "conjugations", "senses")
"""The data files that are sections as they stand."""
DATA_FILES = (
    *(f"{name}.txt.gz" for name in ("words", "added", *TABLES)),
    *(f"{name}.tsv.gz" for name in ("frequencies", "votes", "families", "register", "usage")),
)

in_use: dict[str, Image] = {}
"""By name: the shipped lexicon once it is loaded, and any that was handed over."""


def is_name(name: str) -> bool:
    """Whether this can name an imported lexicon: never a path, nor one of Windows's devices."""
    device = name.lower().rstrip("0123456789") in ("con", "prn", "aux", "nul", "com", "lpt")
    plain = name.replace("-", "").replace("_", "").isalnum()
    return plain and name[0].isalnum() and len(name) <= _LONGEST_NAME and not device


def installed_path(name: str) -> str:
    return os.path.join(data_folder(), "lexicons", f"{name.lower()}.txt")


def installed_names() -> list[str]:
    folder = os.path.dirname(installed_path(SHIPPED))
    files = os.listdir(folder) if os.path.isdir(folder) else []
    names = (file.removesuffix(".txt") for file in files if file.endswith(".txt"))
    return sorted(name for name in names if is_name(name))


def shipped_fingerprint() -> str:
    """A short text that changes whenever any of the data files does."""
    total = 0
    for name in DATA_FILES:
        path = os.path.join(SHIPPED_FOLDER, name)
        total += int(store.gzip_fingerprint(path), 16) + os.path.getsize(path)
    return f"{total:x}"


def shipped_sections() -> Sections:
    from solver.lexicon.index.shipped import compile_shipped

    return compile_shipped(SHIPPED_FOLDER)


def write_shipped(path: str) -> None:
    """Compiles the shipped lexicon into a file, which a wheel then carries."""
    with uncollected(), open(path, "wb") as file:
        file.writelines(store.file_chunks(shipped_sections(), shipped_fingerprint()))


def load_shipped() -> Image:
    """The shipped lexicon: the wheel's compiled file if it is usable, or else one in the cache."""
    if SHIPPED not in in_use:
        fingerprint = shipped_fingerprint()
        ready = store.prebuilt(os.path.join(SHIPPED_FOLDER, SHIPPED + store.SUFFIX), fingerprint)
        image = ready or store.load(SHIPPED, fingerprint, shipped_sections)
        for name in (*TABLES, "names"):
            image.files[name] = os.path.join(SHIPPED_FOLDER, f"{name}.txt.gz")
        in_use.setdefault(SHIPPED, image)
    return in_use[SHIPPED]


def hand_over(parts: Mapping[str, bytes] | str, name: str = SHIPPED) -> None:
    """From now on the lexicon of this name is read from these `parts`, and from nowhere else."""
    from solver.lexicon.index.parts import Parts

    in_use[name] = Parts(name, parts)
