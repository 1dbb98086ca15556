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
READY_CLIENT = "RANCHTABLE_CLIENT"  # The folder of a client that is built by somebody else.
CACHE = "RANCHTABLE_CACHE"  # A folder in which compiled engines are kept for later builds.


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

        client = Path(os.environ.get(READY_CLIENT) or self._build_client()).resolve()
        if version != "editable":
            build_data["force_include"][str(client)] = CLIENT.removeprefix("src/")
        elif client != (root / CLIENT).resolve():
            shutil.rmtree(root / CLIENT, ignore_errors=True)
            shutil.copytree(client, root / CLIENT)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._copy, ignore_errors=True)

    def _script(self, name: str) -> dict[str, Any]:
        return runpy.run_path(str(Path(self.root, "scripts", name)))

    def _build_client(self) -> Path:
        npm = self._script("npm.py")["npm"]
        npm("ci", "--omit=dev", folder=self._copy / "web")
        npm("run", "build", folder=self._copy / "web")
        return self._copy / CLIENT

    def _compile(self, build_data: dict[str, Any], is_required: bool) -> None:
        source, script = self._copy / "src", Path(self.root, "scripts", "compiling.py")
        command = [sys.executable, str(script), str(source)]

        def build() -> list[Path]:
            subprocess.run(command, capture_output=True, text=True, errors="replace", check=True)
            # The modules are stubs around one shared library, which lies beside the package.
            found = (*source.glob("*__mypyc.*"), *(source / "ranchtable").rglob("*"))
            return [path for path in found if path.name.endswith(tuple(EXTENSION_SUFFIXES))]

        try:
            if cache := os.environ.get(CACHE):
                libraries = self._script("caching.py")["cached"](build, script, source, Path(cache))
            else:
                libraries = build()
        except subprocess.CalledProcessError as error:
            cause = (error.stdout + error.stderr).strip()[-2000:]
            if is_required:
                shutil.rmtree(self._copy, ignore_errors=True)
                sys.exit(f"{cause}\nThe engine could not be compiled, and {SWITCH} requires it.")
            print(f"{cause}\nThe engine is not compiled, so it will be slower.", file=sys.stderr)
            return
        for library in libraries:
            build_data["force_include"][str(library)] = library.relative_to(source).as_posix()
        build_data["pure_python"], build_data["infer_tag"] = False, True
