"""Run by Pyodide at build time: replaces by bytecode our package, and what it imports.

The rest of the standard library stays as source, which is smaller.
"""

import py_compile
import sys
from importlib import import_module
from pathlib import Path


def replace(source: Path, folder: Path) -> None:
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    shown = str(source.relative_to(folder))
    level = 0 if "pyodide" in shown else 2  # no docstrings, but for Pyodide, which reads its own
    py_compile.compile(
        str(source),
        cfile=f"{source}c",
        dfile=shown,
        doraise=True,
        optimize=level,
        invalidation_mode=unchecked,
    )
    source.unlink()


def main(ours: Path, library: Path) -> None:
    for source in sorted(ours.rglob("*.py")):
        replace(source, ours)
    sys.path.insert(0, str(ours))
    generated = import_module("solver.web.site.generated")
    generated.reuse()
    import_module("solver.web.site.phone")
    routes = import_module("solver.web.routes")
    for route in routes.ROUTES:
        routes.function_of(route)
    generated.save()
    files = (str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
    for name in sorted({file.partition(".zip/")[2] for file in files}):
        if (library / name).is_file():
            replace(library / name, library)


if __name__ == "__main__":
    main(Path("/build/ours"), Path("/build/library"))
