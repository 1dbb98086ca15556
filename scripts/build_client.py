"""The build hook that puts the browser client in the package."""

import runpy
import shutil
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

CLIENT = "src/ranchtable/server/client"


# Its number of type parameters differs between hatchling releases.
class BuildClient(BuildHookInterface):  # type: ignore[type-arg]
    """Builds in a temporary copy, so a checkout's own node_modules are neither used nor touched."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root, self._copy = Path(self.root), Path(mkdtemp(prefix="ranchtable-"))
        skipped = shutil.ignore_patterns("node_modules", "__pycache__", "client")
        for folder in ("web", "src", "docs/rules"):  # The client takes its texts from the last two.
            shutil.copytree(root / folder, self._copy / folder, ignore=skipped)
        npm = runpy.run_path(str(root / "scripts" / "npm.py"))["npm"]
        npm("ci", "--omit=dev", folder=self._copy / "web")
        npm("run", "build", folder=self._copy / "web")
        if version == "editable":
            shutil.rmtree(root / CLIENT, ignore_errors=True)
            shutil.copytree(self._copy / CLIENT, root / CLIENT)
        else:
            build_data["force_include"][str(self._copy / CLIENT)] = CLIENT.removeprefix("src/")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._copy, ignore_errors=True)
