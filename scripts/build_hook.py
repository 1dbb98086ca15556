"""The build hook. It puts the browser client in the package, and in a wheel the compiled engine."""

import os
import runpy
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

CLIENT = "src/ranchtable/server/client"
SWITCH = "RANCHTABLE_COMPILE"


# Its number of type parameters differs between hatchling releases.
class Build(BuildHookInterface):  # type: ignore[type-arg]
    """Works in a temporary copy, so a checkout's node_modules and sources are left as they are."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        wish = os.environ.get(SWITCH, "")
        if wish not in ("", "require", "off"):
            sys.exit(f"{SWITCH} may be require or off, not {wish!r}.")
        root, self._copy = Path(self.root), Path(mkdtemp(prefix="ranchtable-"))
        skipped = shutil.ignore_patterns("node_modules", "__pycache__", "client")
        for folder in ("web", "src", "docs/rules"):  # The client takes its texts from the last two.
            shutil.copytree(root / folder, self._copy / folder, ignore=skipped)
        if version != "editable" and wish != "off":
            self._compile(build_data, is_required=wish == "require")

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

    def _compile(self, build_data: dict[str, Any], is_required: bool) -> None:
        source, script = self._copy / "src", Path(self.root, "scripts", "compiling.py")
        command = [sys.executable, str(script), str(source)]
        done = subprocess.run(
            command, capture_output=True, text=True, errors="replace", check=False
        )
        if done.returncode:
            cause = (done.stdout + done.stderr).strip()[-2000:]
            if is_required:
                shutil.rmtree(self._copy, ignore_errors=True)
                sys.exit(f"{cause}\nThe engine could not be compiled, and {SWITCH} requires it.")
            print(f"{cause}\nThe engine is not compiled, so it will be slower.", file=sys.stderr)
            return
        # The modules are stubs around one shared library, which lies beside the package.
        for library in (*source.glob("*__mypyc.*"), *(source / "ranchtable").rglob("*")):
            if library.name.endswith(tuple(EXTENSION_SUFFIXES)):
                build_data["force_include"][str(library)] = library.relative_to(source).as_posix()
        build_data["pure_python"], build_data["infer_tag"] = False, True
