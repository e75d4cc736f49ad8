"""A wheel must install one top-level name, with its data, and the licences of that data."""

import sys
import zipfile

names = zipfile.ZipFile(sys.argv[1]).namelist()
top_level = {name.partition("/")[0] for name in names if ".dist-info/" not in name}
needed = (
    "py.typed",
    # lazy_loader reads these stubs when a package is imported.
    "solver/__init__.pyi",
    "jackmot/__init__.pyi",
    "jarnac/__init__.pyi",
    "letterjam/__init__.pyi",
    "loveletter/__init__.pyi",
    "fr.index",
    "words.txt.gz",
    "lettrier.mo",
    "MPL-2.0.txt",
    "BY-SA-4.0.txt",
    "LGPL-LR.txt",
    "index.html",
)
missing = [file for file in needed if not any(name.endswith(file) for name in names)]
if top_level != {"solver"} or missing:
    sys.exit(f"top-level names: {sorted(top_level)}; missing: {missing}")
