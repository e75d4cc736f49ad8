"""Puts the compiled French catalogue in the wheel, since users have no msgfmt."""

import os
import runpy
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CatalogueHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        script = os.path.join(self.root, "solver", "locales", "catalogue.py")
        runpy.run_path(script)["compile_catalogue"]()
