"""Keeps compiled engines, each under a hash of everything that it was made from."""

import os
import platform
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

MOST_KEPT = 8
# The layers above the engine. Imports point one way, so no change in them can reach it.
ABOVE = ("cli", "server", "tables", "lab", "wire")
COMPILER_SETTINGS = ("ARCHFLAGS", "CC", "CFLAGS", "CPPFLAGS", "LDFLAGS", "LDSHARED", "MYPYPATH")


def cached(build: Callable[[], list[Path]], script: Path, source: Path, cache: Path) -> list[Path]:
    """The files that `build` makes in `source` with this script, from the cache if it has them."""
    archive = cache / f"engine-{fingerprint(script, source)}.zip"
    with suppress(OSError, BadZipFile), ZipFile(archive) as kept:
        if kept.testzip() is None:
            os.utime(archive)
            return [Path(kept.extract(name, source)) for name in kept.namelist()]
    files = build()
    with suppress(OSError):  # A build does not fail for want of a cache.
        _keep(files, source, archive)
    return files


def fingerprint(script: Path, source: Path) -> str:
    """A plain module counts too, since its types shape the code that is compiled beside it."""
    package = source / "ranchtable"
    modules = (m for m in package.rglob("*.py") if m.relative_to(package).parts[0] not in ABOVE)
    texts = sorted((path.relative_to(source).as_posix(), path.read_bytes()) for path in modules)
    return sha256(repr((script.read_bytes(), texts, _tools())).encode()).hexdigest()


def _tools() -> list[object]:
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cl"
    return [
        sys.version,
        platform.libc_ver(),
        sysconfig.get_platform(),
        sysconfig.get_config_vars("EXT_SUFFIX", *COMPILER_SETTINGS),
        [os.environ.get(name) for name in COMPILER_SETTINGS],
        [version(name) for name in ("mypy", "setuptools")],
        subprocess.getoutput(f"{compiler} --version"),
    ]


def _keep(files: list[Path], source: Path, archive: Path) -> None:
    """Another build may be reading or writing, so the archive appears whole or not at all."""
    archive.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=archive.parent) as folder:
        with ZipFile(draft := Path(folder, archive.name), "w") as written:
            for file in files:
                written.write(file, file.relative_to(source))
        draft.replace(archive)
    by_last_use = sorted(archive.parent.glob("engine-*.zip"), key=lambda path: path.stat().st_mtime)
    for old in by_last_use[:-MOST_KEPT]:
        old.unlink()
