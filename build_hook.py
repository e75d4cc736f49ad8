"""Puts in the wheel what users should not wait for: the French catalogue, and the index."""

import os
import runpy
import subprocess
import sys
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_WRITE_INDEX = """
import sys
sys.path.insert(0, sys.argv[1])
from solver.lexicon.index.sources import write_shipped
write_shipped(sys.argv[2])
"""


class WheelHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        script = os.path.join(self.root, "solver", "locales", "catalogue.py")
        runpy.run_path(script)["compile_catalogue"]()
        self._folder = TemporaryDirectory()
        if version != "editable":  # whose data may change: it is built in the cache, on first use
            index = os.path.join(self._folder.name, "fr.index")
            subprocess.run([sys.executable, "-Bc", _WRITE_INDEX, self.root, index], check=True)
            build_data["force_include"][index] = "solver/dictionaries/fr.index"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
